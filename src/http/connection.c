/* A client's socket: who is at its other end, and its deadline. A deadline is not moved by
 * progress, since a byte a second would defeat an idle timeout. */
#include "http/internal.h"

#include "base/alloc.h"

enum { IDLE_TIME = 75000 };

static Address peer_of(const Connection *connection) {
    return address_of_socket(
        MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr);
}

void connection_name_client(Connection *connection, const Address *client) {
    Address network = address_network(client);
    address_format(client, connection->address);
    address_format(&network, connection->network);
}

void connection_name_peer(Connection *connection) {
    Address peer = peer_of(connection);
    connection_name_client(connection, &peer);
}

Connection *connection_new(Shard *shard, struct MHD_Connection *handle) {
    Connection *connection = alloc_zeroed(sizeof *connection);
    Loop *loop = shard->loop;
    connection->loop = loop;
    connection->shard = shard;
    connection->handle = handle;
    connection->socket =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Address peer = peer_of(connection);
    connection->is_proxy = address_list_has(&loop->site->proxies, &peer);
    connection_name_client(connection, &peer);
    if (loop->site->tls.is_on) {
        handshake_begin(connection);
    }
    connection_allow(connection, loop->site->request_time);
    LIST_INSERT_HEAD(&loop->connections, connection, link);
    if (loop->draining) { /* libmicrohttpd 1.0 may announce it after the others were drained */
        connection_drain(connection);
    }
    return connection;
}

void connection_free(Connection *connection) {
    LIST_REMOVE(connection, link);
    free(connection);
}

void connection_allow(Connection *connection, Millis time) {
    connection->deadline = connection->loop->now + time;
    loop_sweep_by(connection->loop, connection->deadline);
}

void connection_rest(Connection *connection) {
    connection->exchange = NULL;
    connection_allow(connection, IDLE_TIME);
    if (connection->loop->draining) {
        connection_drain(connection);
    }
}

/* libmicrohttpd 0.9.75 frees a stream that has ended only on its next visit, which no event brings,
 * and is deaf to a socket on which it is stuck. It does see to one that has its own timeout. */
void connection_ensure_end(Connection *connection) {
    MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
}

void connection_drop(Connection *connection) {
    shutdown(connection->socket, SHUT_RDWR);
    connection_ensure_end(connection);
    connection->deadline = NEVER;
    if (connection->exchange) {
        exchange_hang_up(connection->exchange);
    }
}

void connection_reset(Connection *connection) {
    struct linger at_once = {.l_onoff = 1};
    setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
    connection_drop(connection);
}

void connection_resume(Connection *connection) {
    connection->shard->has_work = true;
    MHD_resume_connection(connection->handle);
}

void connection_drain(Connection *connection) {
    if (connection->exchange) {
        exchange_wake(connection->exchange);
    } else {
        shutdown(connection->socket, SHUT_RD); /* a request that has arrived is still read */
    }
}

static Millis wake_time(const Exchange *exchange) {
    return exchange && exchange->suspended && !exchange->lent ? exchange->shared.wake_at : NEVER;
}

Millis connection_sweep(Connection *connection) {
    Millis now = connection->loop->now;
    if (now >= connection->deadline) {
        connection_drop(connection);
    } else if (now >= wake_time(connection->exchange)) {
        exchange_wake(connection->exchange);
    }
    return clock_earlier(connection->deadline, wake_time(connection->exchange));
}
