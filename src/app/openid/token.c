#include "app/openid/token.h"

#include "base/json_reader.h"

#include <cjose/cjose.h>
#include <stdlib.h>

static bool has_three_parts(const char *text) {
    for (int dots = 0; dots < 2; dots++) {
        text += jose_base64_span(text);
        if (*text++ != '.') {
            return false;
        }
    }
    return text[jose_base64_span(text)] == '\0';
}

/* The JSON object that the part at `text` encodes, or NULL. */
static cJSON *read_part(const char *text) {
    uint8_t *bytes;
    size_t length;
    if (!cjose_base64url_decode(text, jose_base64_span(text), &bytes, &length, NULL)) {
        return NULL;
    }
    Error unsaid; /* it may quote the token */
    cJSON *json = json_read((const char *)bytes, length, &unsaid);
    free(bytes);
    if (!cJSON_IsObject(json)) {
        cJSON_Delete(json);
        return NULL;
    }
    return json;
}

static bool read_parts(Token *token, Error *error) {
    if (strnlen(token->text, MAX_ID_TOKEN + 1) > MAX_ID_TOKEN) {
        return FAIL(error, ERROR_UNAUTHORIZED, "the ID token is longer than %d bytes",
                    MAX_ID_TOKEN);
    }
    if (!has_three_parts(token->text)) {
        return FAIL(error, ERROR_UNAUTHORIZED,
                    "the ID token is not a JWT, which has three base64url parts with dots between "
                    "them; an access token will not do");
    }
    token->header = read_part(token->text);
    token->payload = read_part(strchr(token->text, '.') + 1);
    return (token->header && token->payload) ||
           FAIL(error, ERROR_UNAUTHORIZED, "the ID token's %s is not a valid JSON object",
                token->header ? "payload" : "header");
}

static bool names_algorithm(const Token *token, Algorithm algorithm) {
    return jose_has(token->header, "alg", jose_algorithm_name(algorithm));
}

static bool read_header(Token *token, const Provider *provider, Error *error) {
    bool is_es256 = !provider->is_google && names_algorithm(token, ALGORITHM_ES256);
    token->algorithm = is_es256 ? ALGORITHM_ES256 : ALGORITHM_RS256;
    if (!names_algorithm(token, token->algorithm)) {
        return FAIL(error, ERROR_UNAUTHORIZED, "the ID token's algorithm must be %s",
                    provider->is_google ? "RS256" : "RS256 or ES256");
    }
    if (jose_member(token->header, "crit")) {
        return FAIL(error, ERROR_UNAUTHORIZED,
                    "the ID token demands extensions (crit), and the service knows none");
    }
    token->key_id = jose_text(token->header, "kid");
    return true;
}

bool token_read(const char *text, const Provider *provider, Token *token, Error *error) {
    *token = (Token){.text = text};
    return read_parts(token, error) && read_header(token, provider, error);
}

bool token_check_signature(const Token *token, const Key *key, Error *error) {
    if (token->algorithm != key->algorithm) {
        return FAIL(error, ERROR_UNAUTHORIZED, "the ID token's algorithm does not fit its key");
    }
    return keys_verify(key, token->text) ||
           FAIL(error, ERROR_UNAUTHORIZED, "the ID token's signature is wrong");
}

void token_free(Token *token) {
    cJSON_Delete(token->header);
    cJSON_Delete(token->payload);
}
