/* The least that libmicrohttpd can do to send the bytes that /healthz sends: one reply made in
 * advance, and no routing, deadlines or log. It is the yardstick for the service's own HTTP layer.
 * It has as many threads as the service has by default. */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* As in the service. The library clears a connection's memory after each request, so its default
 * of 32 KiB would flatter the comparison. */
enum { CONNECTION_MEMORY = 12 * 1024 + 768, MAX_THREADS = 16 };

static struct MHD_Response *make_reply(void) {
    static const char BODY[] = "{\"status\":\"ok\"}\n";
    struct MHD_Response *reply =
        MHD_create_response_from_buffer(strlen(BODY), (void *)BODY, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(reply, "Content-Type", "application/json");
    MHD_add_response_header(reply, "Cache-Control", "no-cache");
    MHD_add_response_header(reply, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(reply, "X-Request-Id", "0123456789abcdef");
    return reply;
}

/* A reply queued on the first call would close the connection. */
static enum MHD_Result answer(void *reply, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **state) {
    (void)url, (void)method, (void)version, (void)data;
    if (!*state || *size > 0) {
        *state = reply;
        *size = 0;
        return MHD_YES;
    }
    return MHD_queue_response(connection, MHD_HTTP_OK, reply);
}

/* The library's own threads stall when exactly 128 sockets are ready. */
static void *serve(void *daemon) {
    struct pollfd ready = {.fd = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                           .events = POLLIN};
    while (MHD_run(daemon) == MHD_YES) {
        MHD_UNSIGNED_LONG_LONG timeout;
        if (MHD_get_timeout(daemon, &timeout) == MHD_NO) {
            poll(&ready, 1, -1);
        }
    }
    return NULL;
}

/* Threads share the port, which is a free one if it is 0. Returns the port. */
static uint16_t start_thread(uint16_t port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    /* clang-format off */
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_EPOLL, port, NULL, NULL, answer, make_reply(),
        MHD_OPTION_SOCK_ADDR, &address,
        MHD_OPTION_LISTENING_ADDRESS_REUSE, 1U,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_END);
    /* clang-format on */
    if (!daemon) {
        fputs("bare: cannot listen\n", stderr);
        exit(EXIT_FAILURE);
    }
    port = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    pthread_create(&(pthread_t){0}, NULL, serve, daemon);
    return port;
}

int main(void) {
    cpu_set_t cores;
    int threads = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    uint16_t port = start_thread(0);
    for (int i = 1; i < threads && i < MAX_THREADS; i++) {
        start_thread(port);
    }
    fprintf(stderr, "listening on http://127.0.0.1:%d\n", port);
    pause();
}
