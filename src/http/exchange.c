/* Takes a complete request through its handler to the reply. The connection is suspended whenever
 * there is nothing to send, which also keeps libmicrohttpd from freeing a lent exchange. */
#include "http/internal.h"

#include <sys/epoll.h>

bool http_is_draining(const HttpExchange *exchange) {
    return ((const Exchange *)exchange)->loop->draining;
}

bool http_is_internal(const HttpExchange *exchange) {
    return ((const Exchange *)exchange)->loop->site->is_internal;
}

static void watch_for_hangup(Exchange *exchange) {
    struct epoll_event event = {.events = EPOLLRDHUP | EPOLLONESHOT,
                                .data.ptr = exchange->connection};
    epoll_ctl(exchange->loop->parked, EPOLL_CTL_ADD, exchange->connection->socket, &event);
    HttpStats *stats = exchange->loop->site->stats;
    exchange->wait_count = exchange->shared.reply.streaming ? &stats->streams : &stats->long_polls;
    ++*exchange->wait_count;
}

void exchange_stop_watching(Exchange *exchange) {
    if (exchange->wait_count) {
        epoll_ctl(exchange->loop->parked, EPOLL_CTL_DEL, exchange->connection->socket, NULL);
        --*exchange->wait_count;
    }
}

static void begin_wait(Exchange *exchange) {
    loop_sweep_by(exchange->loop, exchange->shared.wake_at);
    if (exchange->shared.droppable && !exchange->wait_count) {
        watch_for_hangup(exchange);
    }
    if (exchange->status) {
        buffer_free(&exchange->shared.reply.headers); /* a stream's, which have been sent */
    }
}

/* It is sent even if there is no room, since it may tell of a change that has been made. */
static void take_output(Exchange *exchange) {
    Buffer *body = &exchange->shared.reply.body;
    if (body->length == 0) {
        buffer_free(body);
    }
    budget_release(exchange);
    exchange->head_ready = true;
    exchange->outgoing = *body;
    exchange->sent = 0;
    *body = (Buffer){0};
    budget_make_room(exchange);
}

/* Called only when all earlier output has gone, so a client that does not read holds no more
 * than one piece of it. */
static void advance(Exchange *exchange) {
    exchange->woken = false;
    HttpVerdict verdict = exchange->loop->site->handler.advance(exchange->state);
    exchange->lent = verdict == HTTP_LENT;
    exchange->answered = verdict == HTTP_ANSWER;
    if (verdict == HTTP_WAIT) {
        begin_wait(exchange);
    }
    if (exchange->answered || (verdict == HTTP_WAIT && exchange->shared.reply.streaming)) {
        take_output(exchange);
    }
}

static void suspend(Exchange *exchange) {
    exchange->suspended = true;
    exchange->connection->deadline = NEVER;
    if (!exchange->lent) {
        loop_sweep_by(exchange->loop, exchange->shared.wake_at);
    }
    MHD_suspend_connection(exchange->connection->handle);
}

static void resume(Exchange *exchange) {
    exchange->suspended = false;
    connection_resume(exchange->connection);
}

static bool has_output(const Exchange *exchange) {
    return exchange->answered || exchange->outgoing.length > 0 ||
           (exchange->head_ready && !exchange->status);
}

void exchange_wake(Exchange *exchange) {
    exchange->woken = true;
    if (exchange->lent || !exchange->suspended) {
        return;
    }
    if (!exchange->hung_up) {
        advance(exchange);
    }
    if (exchange->hung_up || has_output(exchange)) {
        resume(exchange);
    }
}

void exchange_hang_up(Exchange *exchange) {
    exchange->hung_up = true;
    exchange_wake(exchange);
}

bool exchange_await_output(Exchange *exchange) {
    if (exchange->woken && !has_output(exchange)) {
        advance(exchange);
    }
    if (!has_output(exchange)) {
        suspend(exchange);
    }
    return !exchange->suspended;
}

enum MHD_Result exchange_serve(Exchange *exchange) {
    if (exchange->hung_up) {
        return MHD_NO;
    }
    if (!exchange->state) {
        const HttpHandler *handler = &exchange->loop->site->handler;
        exchange->state = handler->begin(handler->context, &exchange->shared);
        advance(exchange);
    }
    if (exchange->head_ready) {
        return response_queue(exchange);
    }
    suspend(exchange);
    return MHD_YES;
}
