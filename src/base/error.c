#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

/* A quotation may hold any bytes, and "%.40s" may cut it in the middle of a character. */
static void replace_stray_bytes(char *text) {
    for (size_t size; *text; text += size ? size : 1) {
        uint32_t character;
        size = text_decode_next(text, &character);
        *text = (char)(size ? *text : '?');
    }
}

void error_set(Error *error, ErrorCode code, const char *format, ...) {
    /* Formatted aside, since an argument may be the detail that this one replaces. */
    char detail[2 * sizeof error->detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    replace_stray_bytes(detail);
    *error = (Error){.code = code};
    TEXT_COPY(error->detail, detail);
}
