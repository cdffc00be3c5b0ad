/* What every target has: libFuzzer's entry points, and checks that end the run when they fail. */
#ifndef TESTS_FUZZ_SUPPORT_FUZZ_H
#define TESTS_FUZZ_SUPPORT_FUZZ_H

#include <regex.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

_Noreturn void fuzz_fail(const char *file, int line, const char *what);

/* The input up to its first NUL, in a block with no room to spare. The caller frees it. */
char *fuzz_text(const uint8_t *data, size_t size);
/* Cuts the first line off `*rest`. It is empty when none is left. */
char *take_line(char **rest);

/* In any letter case. A target has one grammar, which is compiled on first use. */
bool fits_grammar(const char *text, const char *grammar, regmatch_t *groups, size_t count);
/* Whether every character is printable ASCII or white space. */
bool is_plain_ascii(const char *text);
/* As the C library judges it. */
bool is_utf8(const char *text, size_t length);
/* A refusal is words in valid UTF-8, which fitted in their `capacity`. */
void require_reason(const char *message, size_t capacity);

#define REQUIRE_REASON(array) require_reason((array), sizeof(array))

#endif
