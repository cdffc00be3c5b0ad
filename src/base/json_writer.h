/* Writes JSON straight into a buffer, where a cJSON tree would cost hundreds of allocations a
 * game. `key` names the member, or is NULL inside an array and at the top; keys are the
 * program's own, of at most 64 bytes, and are not escaped. Strings may hold anything. */
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include "base/buffer.h"
#include "base/clock.h"

#include <stdbool.h>

#define JSON_MAX_INTEGER INT64_C(9007199254740991) /* the largest that JavaScript holds exactly */

typedef struct {
    Buffer *out;
    bool needs_comma;
} Json;

void json_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_array(Json *json, const char *key);
void json_end_array(Json *json);
void json_null(Json *json, const char *key);
void json_bool(Json *json, const char *key, bool value);
void json_integer(Json *json, const char *key, int64_t value);
/* Zero is written as null. */
void json_positive(Json *json, const char *key, int64_t value);
/* NULL is written as null. */
void json_string(Json *json, const char *key, const char *value);
/* An empty string is written as null too. */
void json_optional(Json *json, const char *key, const char *value);
void json_time(Json *json, const char *key, Millis time);

#endif
