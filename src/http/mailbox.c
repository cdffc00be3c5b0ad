/* Where other threads leave a loop its new sockets, and the exchanges to wake. */
#include "http/internal.h"

#include "base/alloc.h"
#include "base/bell.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

void mailbox_open(Mailbox *mailbox) {
    mailbox->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    pthread_mutex_init(&mailbox->lock, NULL);
    STAILQ_INIT(&mailbox->arrivals);
    TAILQ_INIT(&mailbox->exchanges);
}

void mailbox_close(Mailbox *mailbox) {
    if (mailbox->rung) { /* the ring may still be on its way */
        poll(&(struct pollfd){.fd = mailbox->bell, .events = POLLIN}, 1, -1);
        mailbox_hush(mailbox);
    }
    close(mailbox->bell);
    pthread_mutex_destroy(&mailbox->lock);
}

/* ---- For any thread ---- */

/* Unlocked first, or the loop would wake only to wait for the lock. */
static void ring_and_unlock(Mailbox *mailbox) {
    int bell = mailbox->bell;
    bool was_rung = mailbox->rung;
    mailbox->rung = true;
    pthread_mutex_unlock(&mailbox->lock);
    if (!was_rung) {
        bell_ring(bell);
    }
}

void mailbox_ring(Mailbox *mailbox) {
    pthread_mutex_lock(&mailbox->lock);
    ring_and_unlock(mailbox);
}

void mailbox_post_arrival(Mailbox *mailbox, const Arrival *arrival) {
    Arrival *copy = alloc_zeroed(sizeof *copy);
    *copy = *arrival;
    pthread_mutex_lock(&mailbox->lock);
    STAILQ_INSERT_TAIL(&mailbox->arrivals, copy, link);
    ring_and_unlock(mailbox);
}

static void post_exchange(Exchange *exchange, bool given_back) {
    Mailbox *mailbox = &exchange->loop->mailbox;
    pthread_mutex_lock(&mailbox->lock);
    exchange->given_back |= given_back;
    if (!exchange->posted) {
        exchange->posted = true;
        TAILQ_INSERT_TAIL(&mailbox->exchanges, exchange, mailbox_link);
    }
    ring_and_unlock(mailbox);
}

void http_wake(HttpExchange *exchange) {
    post_exchange((Exchange *)exchange, false);
}

void http_give_back(HttpExchange *exchange) {
    post_exchange((Exchange *)exchange, true);
}

/* ---- For the loop ---- */

void mailbox_hush(Mailbox *mailbox) {
    eventfd_t rings;
    pthread_mutex_lock(&mailbox->lock);
    eventfd_read(mailbox->bell, &rings);
    mailbox->rung = false;
    pthread_mutex_unlock(&mailbox->lock);
}

Arrival *mailbox_take_arrival(Mailbox *mailbox) {
    pthread_mutex_lock(&mailbox->lock);
    Arrival *arrival = STAILQ_FIRST(&mailbox->arrivals);
    if (arrival) {
        STAILQ_REMOVE_HEAD(&mailbox->arrivals, link);
    }
    pthread_mutex_unlock(&mailbox->lock);
    return arrival;
}

Exchange *mailbox_take_exchange(Mailbox *mailbox) {
    pthread_mutex_lock(&mailbox->lock);
    Exchange *exchange = TAILQ_FIRST(&mailbox->exchanges);
    if (exchange) {
        TAILQ_REMOVE(&mailbox->exchanges, exchange, mailbox_link);
        exchange->lent &= !exchange->given_back;
        exchange->posted = exchange->given_back = false;
    }
    pthread_mutex_unlock(&mailbox->lock);
    return exchange;
}

void mailbox_forget(Mailbox *mailbox, Exchange *exchange) {
    pthread_mutex_lock(&mailbox->lock);
    if (exchange->posted) {
        TAILQ_REMOVE(&mailbox->exchanges, exchange, mailbox_link);
    }
    pthread_mutex_unlock(&mailbox->lock);
}
