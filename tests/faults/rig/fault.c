/* Makes the Nth statement fail. */
#include "rig.h"

#include <sqlite3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

STAND_IN(sqlite3_step);
ORIGINAL(sqlite3_step);
STAND_IN(sqlite3_exec);
ORIGINAL(sqlite3_exec);

static struct {
    atomic_long first, code, count;
    atomic_long statements; /* since the plan was made */
} fault;

void fault_plan(const char *plan) {
    char *rest;
    fault.count = fault.statements = 0;
    fault.first = strtol(plan, &rest, 10);
    fault.code = strtol(rest, &rest, 10);
    fault.count = strtol(rest, NULL, 10);
}

bool fault_has_struck(void) {
    return fault.count > 0 && fault.statements >= fault.first;
}

/* For what happens before the service listens, and for the other commands. */
__attribute__((constructor)) static void plan_from_environment(void) {
    const char *plan = getenv("RIG_FAULT");
    fault_plan(plan ? plan : "");
}

static bool strikes(sqlite3 *handle, const char *sql) {
    if (sqlite3_get_autocommit(handle)) {
        dice_rewind();
    }
    long past_first = ++fault.statements - fault.first;
    if (past_first < 0 || past_first >= fault.count) {
        return false;
    }
    fprintf(stderr, "rig: failing %.60s\n", sql);
    if (fault.code == SQLITE_FULL) { /* as SQLite may, so a later statement would commit alone */
        real_sqlite3_exec(handle, "ROLLBACK", NULL, NULL, NULL);
    }
    return true;
}

/* Each row is a step, so a query also fails part of the way through. */
int rigged_sqlite3_step(sqlite3_stmt *statement) {
    return strikes(sqlite3_db_handle(statement), sqlite3_sql(statement))
               ? (int)fault.code
               : real_sqlite3_step(statement);
}

int rigged_sqlite3_exec(sqlite3 *handle, const char *sql,
                        int (*reader)(void *, int, char **, char **), void *argument,
                        char **message) {
    return strikes(handle, sql) ? (int)fault.code
                                : real_sqlite3_exec(handle, sql, reader, argument, message);
}
