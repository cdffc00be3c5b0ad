#include "base/json_writer.h"

#include "base/text.h"

#include <assert.h>

/* A game is some 200 values, so small that calling strlen and memcpy would cost more than copying
 * them. So room for one is made without measuring it, and its bytes are copied in place. */
enum { LONGEST_KEY = 64, SHORT_VALUE = 128 };

static char *put_word(char *at, const char *word) {
    for (const char *end = at + LONGEST_KEY; *word && at < end;) {
        *at++ = *word++;
    }
    assert(*word == '\0');
    return at;
}

/* Gives the place for a short value. */
static inline char *begin_value(Json *json, const char *key) {
    char *at = buffer_begin_adding(json->out, sizeof ",\"\":\"\"" + LONGEST_KEY + SHORT_VALUE);
    if (json->needs_comma) {
        *at++ = ',';
    }
    json->needs_comma = true;
    if (key) {
        *at++ = '"';
        at = put_word(at, key);
        *at++ = '"';
        *at++ = ':';
    }
    return at;
}

static void add_word(Json *json, const char *key, const char *word) {
    buffer_end_adding(json->out, put_word(begin_value(json, key), word));
}

static void open_container(Json *json, const char *key, const char *bracket) {
    add_word(json, key, bracket);
    json->needs_comma = false;
}

static void close_container(Json *json, char bracket) {
    buffer_add_char(json->out, bracket);
    json->needs_comma = true;
}

void json_object(Json *json, const char *key) {
    open_container(json, key, "{");
}

void json_end_object(Json *json) {
    close_container(json, '}');
}

void json_array(Json *json, const char *key) {
    open_container(json, key, "[");
}

void json_end_array(Json *json) {
    close_container(json, ']');
}

void json_null(Json *json, const char *key) {
    add_word(json, key, "null");
}

void json_bool(Json *json, const char *key, bool value) {
    add_word(json, key, value ? "true" : "false");
}

void json_integer(Json *json, const char *key, int64_t value) {
    buffer_end_adding(json->out, text_put_integer(begin_value(json, key), value));
}

void json_positive(Json *json, const char *key, int64_t value) {
    if (value > 0) {
        json_integer(json, key, value);
    } else {
        json_null(json, key);
    }
}

static bool is_plain(char c) {
    return (unsigned char)c >= ' ' && (unsigned char)c < 0x7F && c != '"' && c != '\\';
}

/* Returns the bytes that it used. */
static size_t add_special(Buffer *out, const char *text) {
    uint32_t character;
    size_t size = text_decode_next(text, &character);
    if (size == 0) {
        buffer_add(out, "\uFFFD");
        return 1;
    }
    /* Some readers of event streams end a line at the last three. */
    bool is_control = character < ' ' || character == 0x7F || character == 0x85 ||
                      character == 0x2028 || character == 0x2029;
    if (is_control) {
        buffer_printf(out, "\\u%04x", (unsigned)character);
    } else {
        buffer_add(out, size == 1 ? "\\" : "");
        buffer_add_bytes(out, text, size);
    }
    return size;
}

static void add_escaped(Buffer *out, const char *text) {
    while (*text) {
        if (is_plain(*text)) {
            buffer_add_char(out, *text++);
        } else {
            text += add_special(out, text);
        }
    }
}

void json_string(Json *json, const char *key, const char *value) {
    if (!value) {
        json_null(json, key);
        return;
    }
    char *at = begin_value(json, key);
    *at++ = '"';
    for (const char *end = at + SHORT_VALUE; is_plain(*value) && at < end;) {
        *at++ = *value++;
    }
    buffer_end_adding(json->out, at);
    add_escaped(json->out, value);
    buffer_add_char(json->out, '"');
}

void json_optional(Json *json, const char *key, const char *value) {
    json_string(json, key, value && *value ? value : NULL);
}

void json_time(Json *json, const char *key, Millis time) {
    char text[TIME_TEXT];
    json_string(json, key, clock_format(time, text));
}
