#include "game/label.h"

#include "base/text.h"

static bool is_plain_text(const char *text) {
    for (size_t size; *text; text += size) {
        uint32_t character;
        size = text_decode_next(text, &character);
        if (size == 0 || character < ' ' || character == 0x7F) {
            return false;
        }
    }
    return true;
}

bool label_parse(const char *text, const char *what, Label *label, Error *error) {
    if (!*text || strlen(text) > MAX_LABEL || !is_plain_text(text)) {
        return FAIL(error, ERROR_INVALID_REQUEST,
                    "%s must be 1 to %d bytes of UTF-8, with no control characters", what,
                    MAX_LABEL);
    }
    TEXT_COPY(label->text, text);
    return true;
}
