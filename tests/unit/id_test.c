#include "support/engine.h"

#include "base/id.h"

#include <uuid.h>

static void assert_read_as_by_libuuid(const char *text) {
    uuid_t uuid;
    Id id = {0}, expected = {0};
    if (uuid_parse(text, uuid) == 0) {
        uuid_unparse_lower(uuid, expected.text);
    }
    assert_int_equal(id_parse(text, &id), id_is_set(&expected));
    assert_string_equal(id.text, expected.text);
}

static void any_byte_in_any_place_is_read_as_by_libuuid(void **state) {
    (void)state;
    for (size_t place = 0; place < sizeof(Id); place++) {
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            char text[sizeof(Id) + 1] = "0123ABCD-4567-489e-aF01-23456789abcd";
            text[place] = (char)byte;
            assert_read_as_by_libuuid(text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_byte_in_any_place_is_read_as_by_libuuid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
