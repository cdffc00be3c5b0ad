#include "game/name.h"

#include "base/alloc.h"
#include "base/text.h"

typedef enum { VISIBLE, SPACE, INVISIBLE, CONTROL } Kind;

/* The first range that holds a character decides. Joiners are invisible but allowed, since emoji
 * and several scripts need them. */
static const struct {
    uint32_t first, last;
    Kind kind;
} RANGES[] = {
    {0x0000, 0x001F, CONTROL},   {0x0020, 0x0020, SPACE},       {0x007F, 0x009F, CONTROL},
    {0x00A0, 0x00A0, SPACE},     {0x00AD, 0x00AD, INVISIBLE},   {0x0300, 0x036F, INVISIBLE},
    {0x061C, 0x061C, INVISIBLE}, {0x115F, 0x1160, INVISIBLE},   {0x1680, 0x1680, SPACE},
    {0x180B, 0x180F, INVISIBLE}, {0x2000, 0x200B, SPACE},       {0x200C, 0x200F, INVISIBLE},
    {0x2028, 0x202E, CONTROL},   {0x202F, 0x202F, SPACE},       {0x205F, 0x205F, SPACE},
    {0x2060, 0x2065, INVISIBLE}, {0x2066, 0x206F, CONTROL},     {0x2800, 0x2800, INVISIBLE},
    {0x3000, 0x3000, SPACE},     {0x3164, 0x3164, INVISIBLE},   {0xFE00, 0xFE0F, INVISIBLE},
    {0xFEFF, 0xFEFF, SPACE},     {0xFFA0, 0xFFA0, INVISIBLE},   {0xFFF9, 0xFFFB, CONTROL},
    {0xFFFE, 0xFFFF, CONTROL},   {0xE0000, 0xE0FFF, INVISIBLE},
};

static Kind kind_of(uint32_t character) {
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        if (character >= RANGES[i].first && character <= RANGES[i].last) {
            return RANGES[i].kind;
        }
    }
    return VISIBLE;
}

bool name_parse(const char *text, Name *name, Error *error) {
    const char *start = NULL;
    const char *end = NULL;
    bool can_be_seen = false;
    for (size_t size, count = 0; *text; text += size, count += start != NULL) {
        uint32_t character = 0;
        size = text_decode_next(text, &character);
        Kind kind = size ? kind_of(character) : CONTROL;
        if (kind == CONTROL) {
            return FAIL(error, ERROR_INVALID_REQUEST,
                        "a name cannot hold a control character or a line break (U+%04X)",
                        (unsigned)character);
        }
        if (kind != SPACE && count >= MAX_NAME_CHARACTERS) {
            return FAIL(error, ERROR_INVALID_REQUEST, "a name may have at most %d characters",
                        MAX_NAME_CHARACTERS);
        }
        if (kind != SPACE) {
            start = start ? start : text;
            end = text + size;
        }
        can_be_seen |= kind == VISIBLE;
    }
    if (!can_be_seen) {
        return FAIL(error, ERROR_INVALID_REQUEST, "a name cannot be empty or invisible");
    }
    text_copy(name->text, (size_t)(end - start) + 1, start);
    return true;
}

Name name_from_record(const char *text) {
    Name name = {""};
    size_t used = 0;
    uint32_t character;
    for (size_t size;
         *text && (size = text_decode_next(text, &character)) && used + size < sizeof name.text;
         text += size) {
        bool is_kept = kind_of(character) != CONTROL || strchr("\n\r\t", *text);
        memcpy(name.text + used, is_kept ? text : " ", is_kept ? size : 1);
        used += is_kept ? size : 1;
    }
    return name;
}
