/* A position string. */
#include "support/board.h"
#include "support/fuzz.h"

#include <ctype.h>

#define DASH "\\s*-\\s*"
#define STRING                                                                                     \
    "^\\s*([ldo]{24})" DASH "([ld])" DASH "0*([0-9])" DASH "0*([0-9])" DASH "([0-9]+)\\s*$"

enum { CELLS = 1, TURN, HANDS, COUNTER = HANDS + 2, GROUPS, SURELY_FITS = 150 };

static bool by_grammar(const char *text, MerelsPosition *position) {
    regmatch_t groups[GROUPS];
    if (!fits_grammar(text, STRING, groups, GROUPS)) {
        return false;
    }
    long counter = strtol(text + groups[COUNTER].rm_so, NULL, 10);
    *position = (MerelsPosition){.turn = tolower(text[groups[TURN].rm_so]) == 'd',
                                 .quiet_plies = (uint16_t)counter};
    for (int side = 0; side < 2; side++) {
        position->hand[side] = (uint8_t)(text[groups[HANDS + side].rm_so] - '0');
        for (int point = 0; point < MERELS_POINTS; point++) {
            bool owns = tolower(text[groups[CELLS].rm_so + point]) == "ld"[side];
            position->men[side] |= (MerelsMask)owns << point;
        }
    }
    return counter <= UINT16_MAX && is_meaningful(*position);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    MerelsPosition position, expected;
    bool accepted = read_position(text, &position);
    if (is_plain_ascii(text) && !strchr(text, '/') && size < SURELY_FITS) {
        REQUIRE(accepted == by_grammar(text, &expected));
        REQUIRE(!accepted || same_position(position, expected));
    }
    free(text);
    return 0;
}
