#include "fuzz.h"

#include <iconv.h>
#include <stdio.h>

/* The runner closes a target's own stderr, but not the sanitizer's. */
void print_report(const char *line) __asm__("__sanitizer_report_error_summary");

void fuzz_fail(const char *file, int line, const char *what) {
    char report[1000];
    snprintf(report, sizeof report, "%s:%d: not so: %s", file, line, what);
    print_report(report);
    abort();
}

char *fuzz_text(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    REQUIRE(text);
    return text;
}

bool fits_grammar(const char *text, const char *grammar, regmatch_t *groups, size_t count) {
    static regex_t compiled;
    REQUIRE(compiled.re_nsub > 0 || regcomp(&compiled, grammar, REG_EXTENDED | REG_ICASE) == 0);
    return regexec(&compiled, text, count, groups, 0) == 0;
}

bool is_plain_ascii(const char *text) {
    while ((*text >= ' ' && *text <= '~') || (*text >= '\t' && *text <= '\r')) {
        text++;
    }
    return *text == '\0';
}

bool is_utf8(const char *text, size_t length) {
    static iconv_t converter;
    converter = converter ? converter : iconv_open("UTF-16LE", "UTF-8");
    size_t room = 2 * length + 1;
    char *converted = malloc(room), *out = converted, *in = (char *)text;
    iconv(converter, &in, &length, &out, &room);
    free(converted);
    return length == 0;
}

void require_reason(const char *message, size_t capacity) {
    size_t length = strnlen(message, capacity);
    if (length >= capacity - 1 || !strchr(message, ' ') || !is_utf8(message, length)) {
        fuzz_fail(__FILE__, __LINE__, message);
    }
}

char *take_line(char **rest) {
    char *line = *rest, *end = strchrnul(line, '\n');
    *rest = end + (*end != '\0');
    *end = '\0';
    return line;
}
