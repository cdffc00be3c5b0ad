#include "base/page.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

int page_add(Page *page, int64_t number, const char *key) {
    if (page->count == page->limit) {
        page->has_more = true;
        return -1;
    }
    page->last.number = number;
    TEXT_COPY(page->last.key, key);
    return page->count++;
}

char *cursor_format(Cursor cursor, char text[CURSOR_TEXT]) {
    snprintf(text, CURSOR_TEXT, "%" PRId64 "_%s", cursor.number, cursor.key);
    return text;
}

bool cursor_parse(const char *text, Cursor *cursor) {
    static const char KEY_CHARACTERS[] = "-0123456789abcdefABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *mark = strchr(text, '_');
    if (!mark || strlen(text) >= CURSOR_TEXT || strlen(mark + 1) >= sizeof cursor->key) {
        return false;
    }
    const char *key = mark + 1;
    char number[CURSOR_TEXT];
    text_copy(number, (size_t)(key - text), text);
    TEXT_COPY(cursor->key, key);
    return text_to_integer(number, INT64_MIN, INT64_MAX, &cursor->number) &&
           strspn(key, KEY_CHARACTERS) == strlen(key);
}
