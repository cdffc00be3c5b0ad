#include "entrant.h"

#include "brain.h"
#include "words.h"

#include <stdio.h>
#include <string.h>

#define PROGRAM_PREFIX "uci:"

enum { MAX_NAME = 100 };

static bool read_small(const char *name, const char *text, int most, int *value,
                       MerelsError *error) {
    uint64_t number = 0;
    bool is_valid = words_number(name, text, 1, most, &number, error);
    *value = (int)number;
    return is_valid;
}

static bool read_setting(char *value, MerelsQuery *query, MerelsError *error) {
    const char *name = words_trim(strsep(&value, "="));
    value = value ? words_trim(value) : NULL;
    if (!value && merels_level_parse(name, &query->level)) {
        return true;
    }
    if (value && words_equal(name, "strength")) {
        return read_small(name, value, MERELS_MAX_STRENGTH, &query->strength, error);
    }
    if (value && words_equal(name, "depth")) {
        return read_small(name, value, BRAIN_MAX_DEPTH, &query->depth, error);
    }
    if (value && words_equal(name, "nodes")) {
        return words_number(name, value, 1, BRAIN_MAX_NODES, &query->nodes, error);
    }
    return merels_refuse(
        error, "'%.40s' is not a level, strength=N, nodes=N, depth=N or uci:COMMAND", name);
}

bool entrant_parse(const char *text, Entrant *entrant, MerelsError *error) {
    entrant->name = text;
    if (strncmp(text, PROGRAM_PREFIX, strlen(PROGRAM_PREFIX)) == 0) {
        entrant->command = text + strlen(PROGRAM_PREFIX);
        return *entrant->command || merels_refuse(error, "a command must follow " PROGRAM_PREFIX);
    }
    char settings[MAX_NAME + 1];
    if (snprintf(settings, sizeof settings, "%s", text) > MAX_NAME) {
        return merels_refuse(error, "a level and its limits take at most %d characters", MAX_NAME);
    }
    MerelsQuery *query = &entrant->query;
    query->level = MERELS_HARD;
    for (char *rest = settings; rest;) {
        if (!read_setting(strsep(&rest, ","), query, error)) {
            return false;
        }
    }
    return !query->strength || query->level == MERELS_HARD ||
           merels_refuse(error, "only the hard level has strengths");
}

bool entrant_check_options(const char *options, MerelsError *error) {
    for (const char *at = options, *comma; at; at = comma ? comma + 1 : NULL) {
        comma = strchr(at, ',');
        size_t name = strcspn(at, "=,");
        if (name == 0 || at[name] != '=') {
            return merels_refuse(error, "options are NAME=VALUE with commas between, not '%.40s'",
                                 at);
        }
    }
    return true;
}
