#include "http/url.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The byte that a %XX at `text` stands for, or -1. */
static int escaped_byte(const char *text) {
    if (text[0] != '%' || !isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2])) {
        return -1;
    }
    return (int)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
}

bool url_check(const char *target, Error *error) {
    for (const char *at = target; (at = strchr(at, '%')); at++) {
        int byte = escaped_byte(at);
        if (byte < 0) {
            return FAIL(error, ERROR_INVALID_REQUEST,
                        "a %% in a URL must be followed by two hex digits; write a %% as %%25");
        }
        if (byte == 0) {
            return FAIL(error, ERROR_INVALID_REQUEST, "a URL cannot hold a NUL (%%00)");
        }
    }
    return true;
}

static bool decode(const char *text, size_t length, bool plus_is_space, UrlValue *value) {
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        if (used == sizeof value->text - 1) {
            return false;
        }
        int byte = i + 2 < length ? escaped_byte(text + i) : -1;
        if (byte > 0) {
            i += 2;
        } else {
            byte = plus_is_space && text[i] == '+' ? ' ' : (unsigned char)text[i];
        }
        value->text[used++] = (char)byte;
    }
    value->text[used] = '\0';
    return true;
}

static bool is_end(const char *path) {
    return path[*path == '/'] == '\0';
}

static bool match_literal(const char *path, const char *literal) {
    size_t length = strlen(literal);
    return strncmp(path, literal, length) == 0 && is_end(path + length);
}

bool url_match(const char *path, const char *pattern, UrlValue *parameter) {
    while (*pattern && *pattern != '{' && *path == *pattern) {
        path++, pattern++;
    }
    if (*pattern != '{') {
        return *pattern == '\0' && is_end(path);
    }
    const char *rest = strchr(pattern, '}') + 1;
    size_t segment = strcspn(path, "/");
    size_t suffix = strcspn(rest, "/");
    return segment > suffix && match_literal(path + segment - suffix, rest) &&
           decode(path, segment - suffix, false, parameter);
}

UrlLookup url_query(const char *query, const char *name, UrlValue *value) {
    size_t name_length = strlen(name);
    while (*query) {
        size_t length = strcspn(query, "&");
        if (strcspn(query, "=&") == name_length && strncmp(query, name, name_length) == 0) {
            size_t skip = name_length + (length > name_length);
            return decode(query + skip, length - skip, true, value) ? URL_PRESENT : URL_TOO_LONG;
        }
        query += length + (query[length] == '&');
    }
    return URL_ABSENT;
}
