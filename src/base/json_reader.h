/* The one way in for JSON. cJSON alone accepts trailing junk, repeated keys, invalid UTF-8, NULs
 * and infinite numbers, and cannot say what is wrong, so the text is checked before it gets there.
 * Look members up with cJSON_GetObjectItemCaseSensitive, and read numbers from `valuedouble`. */
#ifndef BASE_JSON_READER_H
#define BASE_JSON_READER_H

#include "base/error.h"

#include <cJSON.h>

/* The longest game has some 13,000 moves. */
enum { JSON_MAX_DEPTH = 16, JSON_MAX_MEMBERS = 256, JSON_MAX_VALUES = 20000 };

/* The caller frees the result with cJSON_Delete. NULL comes with an error. */
cJSON *json_read(const char *text, size_t length, Error *error);
/* Nothing but white space, after any byte order mark. */
bool json_is_blank(const char *text, size_t length);

#endif
