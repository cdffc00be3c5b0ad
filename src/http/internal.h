/* What the files of this module share. The server accepts sockets and deals them out to loops; a
 * loop is a thread that runs libmicrohttpd daemons; a connection has one exchange at a time.
 * Everything here belongs to the loop's thread unless it says otherwise. */
#ifndef HTTP_INTERNAL_H
#define HTTP_INTERNAL_H

#include "base/log.h"
#include "http/address.h"
#include "http/http.h"

#include <microhttpd.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/queue.h>
#include <sys/socket.h>

typedef struct Loop Loop;
typedef struct Exchange Exchange;
typedef struct Overflow Overflow;

enum { REQUEST_ID_TEXT = 65 };

/* An exchange that holds no more bytes than this is outside the budget. */
enum { SMALL_EXCHANGE = 8 * 1024 };

typedef struct {
    size_t spent;
    TAILQ_HEAD(, Exchange) holders; /* the oldest first */
} Budget;

typedef struct {
    uint64_t seed, count;
} RequestIds;

typedef struct {
    bool is_on;
    Buffer chain, key; /* PEM */
} Tls;

/* What a server's loops have in common. Only the stats change once they run. */
typedef struct {
    HttpHandler handler;
    Millis request_time;
    AddressList proxies;
    Tls tls;
    bool is_internal;
    bool answers_once; /* on each connection */
    HttpStats *stats;
} Site;

typedef struct Shard {
    Loop *loop;
    struct MHD_Daemon *daemon;
    int connections;
    int unannounced; /* of those, how many the daemon has been given but has not yet told us of */
    bool has_work;
    Millis busy_since; /* NEVER while it has nothing left to do */
    SLIST_ENTRY(Shard) link;
} Shard;

enum { HANDSHAKE_NONE, HANDSHAKE_RUNNING, HANDSHAKE_PARKED };

typedef struct Connection {
    Loop *loop;
    Shard *shard;
    struct MHD_Connection *handle;
    int socket;
    char address[ADDRESS_TEXT]; /* of the current request's client */
    char network[ADDRESS_TEXT]; /* what that client's rate is counted by */
    bool is_proxy;
    uint8_t handshake;
    size_t tls_allowance; /* bytes that GnuTLS may still read */
    Millis deadline;      /* for the client to do its part; the socket is shut after it */
    Exchange *exchange;
    LIST_ENTRY(Connection) link;
} Connection;

struct Exchange {
    HttpExchange shared; /* first, so that the handler's pointer is also ours */
    Connection *connection;
    Loop *loop;

    /* The request. */
    char method[16];
    char id[REQUEST_ID_TEXT];
    int64_t started_micros;
    bool is_chunked;
    size_t received;
    bool was_left_unread; /* when body_is_stuck last looked, and nothing has been read since */

    /* With the handler. */
    void *state; /* the handler's, once it has begun */
    bool lent, woken, suspended, answered, hung_up;
    atomic_int *wait_count; /* of streams or of long polls, while a hangup is watched for */

    /* The reply. */
    bool head_ready;
    unsigned status; /* once the head is queued */
    bool is_last;    /* the connection closes after it */
    Buffer outgoing;
    size_t sent;

    /* In the budget. */
    size_t reserved, charge;
    bool pinned; /* libmicrohttpd sends straight from `outgoing` */
    TAILQ_ENTRY(Exchange) holder_link;

    /* Under the mailbox's lock. */
    bool posted, given_back;
    TAILQ_ENTRY(Exchange) mailbox_link;

    char target[];
};

typedef struct Arrival {
    int socket;
    struct sockaddr_storage address;
    socklen_t address_length;
    STAILQ_ENTRY(Arrival) link;
} Arrival;

typedef struct {
    pthread_mutex_t lock;
    int bell; /* an eventfd */
    bool rung;
    STAILQ_HEAD(, Arrival) arrivals;
    TAILQ_HEAD(, Exchange) exchanges;
} Mailbox;

struct Loop {
    Site *site;
    int number;
    pthread_t thread;
    int events; /* an epoll of the daemons, the mailbox's bell and `parked` */
    int parked; /* an epoll of suspended sockets, for hangups and for handshakes to go on */
    SLIST_HEAD(, Shard) shards;
    LIST_HEAD(, Connection) connections;
    int peak_connections; /* of the server, since this loop last returned memory */
    Millis now;           /* as of this turn, which is near enough for deadlines */
    Millis next_sweep;
    Millis drain_deadline; /* NEVER until the loop drains */
    Budget budget;
    LogBatch log;
    RequestIds ids;

    /* For any thread. */
    Mailbox mailbox;
    atomic_bool draining;
};

/* ---- listener.c ---- */

/* A socket, or -1. */
int listener_open(const HttpOptions *options, Error *error);
void listener_name_url(int listener, bool is_secure, Buffer *url);

/* ---- loop.c ---- */

Loop *loop_start(Site *site, int number);
void loop_sweep_by(Loop *loop, Millis time);
/* These three are for other threads. */
void loop_adopt(Loop *loop, const Arrival *arrival);
void loop_drain(Loop *loop);
void loop_join(Loop *loop);

/* ---- mailbox.c ---- */

void mailbox_open(Mailbox *mailbox);
void mailbox_close(Mailbox *mailbox);
/* These two are for any thread. */
void mailbox_ring(Mailbox *mailbox);
void mailbox_post_arrival(Mailbox *mailbox, const Arrival *arrival);
/* Before taking, so that whatever is posted later rings again. */
void mailbox_hush(Mailbox *mailbox);
/* NULL when there is none. An arrival is the taker's to free. */
Arrival *mailbox_take_arrival(Mailbox *mailbox);
Exchange *mailbox_take_exchange(Mailbox *mailbox);
void mailbox_forget(Mailbox *mailbox, Exchange *exchange);

/* ---- shard.c ---- */

void shards_add(Loop *loop, const Arrival *arrival);
/* Runs those that have work, and returns whether any has more to do at once. */
bool shards_run(Loop *loop);
void shards_stop(Loop *loop);

/* ---- connection.c ---- */

Connection *connection_new(Shard *shard, struct MHD_Connection *handle);
void connection_free(Connection *connection);
void connection_name_client(Connection *connection, const Address *client);
/* Takes the other end of the socket for the client. */
void connection_name_peer(Connection *connection);
void connection_allow(Connection *connection, Millis time);
/* Waits for the next request. */
void connection_rest(Connection *connection);
/* Acts on whatever is overdue, and returns when to look again. */
Millis connection_sweep(Connection *connection);
void connection_drain(Connection *connection);
/* For one that has been closed or shut. */
void connection_ensure_end(Connection *connection);
void connection_drop(Connection *connection);
/* Drops it, and what the kernel has yet to send. */
void connection_reset(Connection *connection);
void connection_resume(Connection *connection);

/* ---- overflow.c: for the thread that accepts ---- */

/* `site` and `body` must outlive it. */
Overflow *overflow_start(const Site *site, const char *body);
void overflow_take(Overflow *overflow, const Arrival *arrival);
void overflow_stop(Overflow *overflow);

/* ---- tls.c and handshake.c ---- */

/* Leaves it off if the options name no files. Either way, it is then the caller's to free. */
bool tls_load(Tls *tls, const HttpOptions *options, Error *error);
void tls_free(Tls *tls);
void handshake_begin(Connection *connection);
void handshake_resume(Connection *connection);
/* Part of a request has come through. Harmless without TLS. */
void handshake_note_progress(Connection *connection);

/* ---- forwarding.c ---- */

/* For a trusted proxy's connection, once a request's head is in. */
void forwarding_name_client(Connection *connection);

/* ---- request.c: libmicrohttpd's callbacks ---- */

void *request_on_target(void *unused, const char *target, struct MHD_Connection *handle);
enum MHD_Result request_on_data(void *unused, struct MHD_Connection *handle, const char *url,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **state);
void request_on_end(void *unused, struct MHD_Connection *handle, void **state,
                    enum MHD_RequestTerminationCode reason);

/* ---- body.c ---- */

/* Once the head is in. False, with a fault, if the body should not even be read. */
bool body_check_framing(Exchange *exchange);
/* False once there has been too much even to drop. */
bool body_receive(Exchange *exchange, const char *data, size_t size);
/* Whether chunks have been waiting, and none has been read, since this was last asked. */
bool body_is_stuck(Exchange *exchange);

/* ---- budget.c ---- */

/* One of these follows each change in what an exchange holds. */
void budget_recount(Exchange *exchange);
/* Evicts older exchanges as need be, and returns whether that was enough. */
bool budget_make_room(Exchange *exchange);
/* The same for a request, which is refused if it was not. */
bool budget_admit(Exchange *exchange);
/* Keeps its output from eviction, unless that is large and the budget is half spent. */
bool budget_pin(Exchange *exchange);
/* Frees the request's body and the unsent output. */
void budget_release(Exchange *exchange);

/* ---- request_id.c ---- */

void request_id_next(RequestIds *ids, char id[REQUEST_ID_TEXT]);
/* Leaves `id` as it is unless `given` is short, and harmless in a header and in the log. */
void request_id_adopt(const char *given, char id[REQUEST_ID_TEXT]);

/* ---- exchange.c ---- */

/* Queues the reply to a complete request, or suspends the connection until there is one. */
enum MHD_Result exchange_serve(Exchange *exchange);
/* For a stream: true if it has more to send or has ended, and otherwise suspends it. */
bool exchange_await_output(Exchange *exchange);
void exchange_wake(Exchange *exchange);
void exchange_hang_up(Exchange *exchange);
void exchange_stop_watching(Exchange *exchange);

/* ---- response.c ---- */

enum MHD_Result response_queue(Exchange *exchange);

/* ---- reply.c ---- */

typedef struct {
    const char *name, *value;
} ReplyHeader;

/* Start from a zeroed header. */
bool reply_next_header(const HttpReply *reply, ReplyHeader *header);

#endif
