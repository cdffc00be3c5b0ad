#include "store/store.h"

#include "base/alloc.h"
#include "base/bell.h"
#include "base/limiter.h"
#include "base/log.h"
#include "base/random.h"
#include "base/thread.h"
#include "store/jobs.h"
#include "store/location.h"
#include "store/relay.h"

#include <unistd.h>

/* A remote batch is smaller, as it holds its rows against other writers for many round trips. */
enum { LOCAL_BATCH = 256, REMOTE_BATCH = 16 };
enum { BATCH_ATTEMPTS = 4, MAX_ATTEMPTS = 12, LOSSES_BEFORE_ALONE = 2 };
enum { LONGEST_BACKOFF_MICROS = 8000 };

/* After a failure to connect, jobs fail at once for this long, and do not queue up for it. */
static const Millis REST = 250;
/* A full disk fails every write, so each kind of failure is logged at most this often. */
static const Millis LOG_INTERVAL = MINUTES(1);

/* A thread with a connection, which serves one of the queues. */
typedef struct {
    Store *store;
    Db *db;
    bool writes;
    pthread_t thread;
} Worker;

struct Store {
    char *location;
    const Driver *driver;
    Hub *hub;
    Relay *relay; /* for a remote database */

    JobQueue reads, writes;
    Worker *workers;
    int worker_count;

    pthread_mutex_t readers_lock;
    SLIST_HEAD(, Db) idle_readers; /* for store_read: as many as have been needed at once */

    _Atomic Millis resting_until;
    atomic_bool is_away;
    Limiter *reports;
    struct {
        _Atomic uint64_t reads, writes, commits, retries, failures, writing_micros, waiting;
    } counts;
};

static void announce(void *argument, Topic topic) {
    Store *store = argument;
    hub_publish(store->hub, topic);
    if (store->relay) {
        relay_send(store->relay, topic);
    }
}

/* ---- Transactions ---- */

/* An outage is logged as it starts and ends, and not for every job in between. */
static bool ensure_connection(Store *store, Db *db) {
    if (db_is_alive(db)) {
        return true;
    }
    if (clock_steady() >= store->resting_until && !db_connect(db)) {
        store->resting_until = clock_steady() + REST;
        if (!atomic_exchange(&store->is_away, true)) {
            log_line("database: %s", db->failure);
        }
    }
    if (db->link && atomic_exchange(&store->is_away, false)) {
        log_line("database: connected again");
    }
    return db->link != NULL;
}

static DbStatus attempt(Store *store, Db *db, StoreJob *jobs, bool writes, Entry entry) {
    if (!ensure_connection(store, db)) {
        return DB_UNAVAILABLE;
    }
    db_begin(db, writes);
    if (db->has_rivals) {
        db->driver->enter(db, entry);
    }
    for (StoreJob *job = jobs; job && db->status == DB_OK; job = job->next) {
        job->work(db, job->argument);
    }
    return db_end(db);
}

static bool is_worth_logging(Store *store, DbStatus status) {
    char kind[] = {(char)('0' + status), '\0'};
    return limiter_take(store->reports, kind, clock_steady()) == 0;
}

static DbStatus report(Store *store, const Db *db, DbStatus status) {
    if (status != DB_OK) {
        store->counts.failures++;
        if (db->link && is_worth_logging(store, status)) {
            log_line("database: %s", db->failure);
        }
    }
    return status;
}

static void finish(Worker *worker, StoreJob *jobs, DbStatus status) {
    Store *store = worker->store;
    report(store, worker->db, status);
    if (worker->writes && status == DB_OK) {
        store->counts.commits++;
    }
    HeldRings rings;
    bell_hold_rings(&rings);
    for (StoreJob *next; jobs; jobs = next) {
        next = jobs->next;
        ++*(worker->writes ? &store->counts.writes : &store->counts.reads);
        store->counts.waiting--;
        jobs->done(jobs->argument, status);
    }
    bell_release_rings(&rings);
}

static bool is_worth_rerunning(DbStatus status) {
    return status == DB_RETRY || status == DB_CONSTRAINT || status == DB_BLOCKED;
}

/* The first rerun usually sees the winner. A write that loses again wants a row that is in constant
 * demand, such as a busy key's stream, and might lose for ever if it did not run alone. Being
 * blocked does not count: one stalled node would then hold up every write. */
static DbStatus attempt_often(Worker *worker, StoreJob *jobs, int attempts) {
    Entry entry = ENTRY_QUICK;
    for (int failed = 0, lost = 0;; failed++) {
        DbStatus status = attempt(worker->store, worker->db, jobs, worker->writes, entry);
        if (!is_worth_rerunning(status) || failed + 1 == attempts) {
            return status;
        }
        worker->store->counts.retries++;
        lost += status == DB_RETRY;
        entry = lost < LOSSES_BEFORE_ALONE ? ENTRY_PATIENT : ENTRY_ALONE;
        if (status == DB_BLOCKED) { /* or two that blocked each other would do so again */
            usleep((unsigned)(random_u64() % LONGEST_BACKOFF_MICROS));
        }
    }
}

/* Group commit: one sync for all. If a job spoils the batch, each is run again by itself. */
static void run_batch(Worker *worker, StoreJob *jobs) {
    DbStatus status = jobs->next ? attempt_often(worker, jobs, BATCH_ATTEMPTS) : DB_RETRY;
    if (status == DB_OK || status == DB_UNAVAILABLE) {
        finish(worker, jobs, status);
        return;
    }
    for (StoreJob *next; jobs; jobs = next) {
        next = jobs->next;
        jobs->next = NULL;
        finish(worker, jobs, attempt_often(worker, jobs, MAX_ATTEMPTS));
    }
}

static void *run_batches(void *argument) {
    Worker *worker = argument;
    Store *store = worker->store;
    JobQueue *queue = worker->writes ? &store->writes : &store->reads;
    int most = store->driver->is_remote ? REMOTE_BATCH : LOCAL_BATCH;
    for (StoreJob *batch; (batch = jobs_take(queue, most));) {
        int64_t started = clock_steady_micros();
        run_batch(worker, batch);
        if (worker->writes) {
            store->counts.writing_micros += clock_steady_micros() - started;
        }
    }
    return NULL;
}

void store_write(Store *store, StoreJob *job) {
    store->counts.waiting++;
    jobs_add(&store->writes, job);
}

/* ---- Reading ---- */

bool store_is_remote(const Store *store) {
    return store->driver->is_remote;
}

void store_read_remotely(Store *store, StoreJob *job) {
    store->counts.waiting++;
    jobs_add(&store->reads, job);
}

static Db *borrow_reader(Store *store) {
    pthread_mutex_lock(&store->readers_lock);
    Db *db = SLIST_FIRST(&store->idle_readers);
    if (db) {
        SLIST_REMOVE_HEAD(&store->idle_readers, idle);
    }
    pthread_mutex_unlock(&store->readers_lock);
    return db ? db : db_new(store->driver, store->location);
}

DbStatus store_read(Store *store, StoreWork work, void *argument) {
    Db *db = borrow_reader(store);
    StoreJob job = {.work = work, .argument = argument};
    DbStatus status = report(store, db, attempt(store, db, &job, false, ENTRY_QUICK));
    store->counts.reads++;
    pthread_mutex_lock(&store->readers_lock);
    SLIST_INSERT_HEAD(&store->idle_readers, db, idle);
    pthread_mutex_unlock(&store->readers_lock);
    return status;
}

StoreStats store_stats(Store *store) {
    return (StoreStats){
        .reads = store->counts.reads,
        .writes = store->counts.writes,
        .commits = store->counts.commits,
        .retries = store->counts.retries,
        .failures = store->counts.failures,
        .writing_micros = store->counts.writing_micros,
        .waiting = store->counts.waiting,
    };
}

/* ---- Opening and closing ---- */

/* SQLite has room for one writer, and its reads are too quick to be worth a thread. */
static void start_workers(Store *store, Db *first, int connections) {
    int writers = store->driver->is_remote ? connections : 1;
    store->worker_count = store->driver->is_remote ? 2 * writers : writers;
    store->workers = alloc_zeroed(store->worker_count * sizeof(Worker));
    for (int i = 0; i < store->worker_count; i++) {
        Worker *worker = &store->workers[i];
        worker->store = store;
        worker->db = i == 0 ? first : db_new(store->driver, store->location);
        worker->db->announcer = (Announcer){announce, store};
        worker->writes = i < writers;
        worker->thread = thread_start(worker->writes ? "writer" : "reader", run_batches, worker);
    }
}

Store *store_open(StoreOptions options, Hub *hub, Error *error) {
    char *location = alloc_checked(strdup(options.location));
    Db *first = location_open(location, error);
    if (!first) {
        free(location);
        return NULL;
    }
    Store *store = alloc_zeroed(sizeof *store);
    store->location = location;
    store->driver = first->driver;
    store->hub = hub;
    store->reports = limiter_new(1, LOG_INTERVAL, 1);
    store->relay = store->driver->is_remote ? relay_start(location, hub) : NULL;
    pthread_mutex_init(&store->readers_lock, NULL);
    jobs_init(&store->reads);
    jobs_init(&store->writes);
    start_workers(store, first, options.connections > 0 ? options.connections : 1);
    return store;
}

void store_close(Store *store) {
    jobs_close(&store->reads);
    jobs_close(&store->writes);
    for (int i = 0; i < store->worker_count; i++) {
        pthread_join(store->workers[i].thread, NULL);
    }
    for (Db *db; (db = SLIST_FIRST(&store->idle_readers)); db_free(db)) {
        SLIST_REMOVE_HEAD(&store->idle_readers, idle);
    }
    for (int i = 0; i < store->worker_count; i++) {
        db_free(store->workers[i].db);
    }
    if (store->relay) {
        relay_stop(store->relay);
    }
    jobs_destroy(&store->reads);
    jobs_destroy(&store->writes);
    pthread_mutex_destroy(&store->readers_lock);
    limiter_free(store->reports);
    free(store->workers);
    free(store->location);
    free(store);
}
