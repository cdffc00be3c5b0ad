/* Bytes that grow. A zeroed Buffer is empty; `data` ends with a NUL once anything is added. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stddef.h>
#include <string.h>

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

/* Makes room for `extra` more bytes and the NUL. */
void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* As mempcpy, which GCC does not inline under -std=c11, even to copy one byte. */
static inline char *put_bytes(char *at, const void *bytes, size_t length) {
    return (char *)memcpy(at, bytes, length) + length;
}

/* Gives the place to write up to `most` bytes. Say where they ended before any other call. */
static inline char *buffer_begin_adding(Buffer *buffer, size_t most) {
    if (!buffer->data || buffer->capacity - buffer->length <= most) {
        buffer_reserve(buffer, most);
    }
    return buffer->data + buffer->length;
}

static inline void buffer_end_adding(Buffer *buffer, char *end) {
    buffer->length = (size_t)(end - buffer->data);
    *end = '\0';
}

static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length) {
    buffer_end_adding(buffer, put_bytes(buffer_begin_adding(buffer, length), bytes, length));
}

static inline void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

static inline void buffer_add_char(Buffer *buffer, char c) {
    buffer_add_bytes(buffer, &c, 1);
}

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

#endif
