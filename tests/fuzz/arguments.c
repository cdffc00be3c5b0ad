/* What is given to `merels`: arguments, a line each, and a file of positions. No command is run. */
#include "support/board.h"
#include "support/fuzz.h"

#include "cmd/merels/command.h"
#include "cmd/merels/lines.h"
#include "cmd/merels/tally.h"

enum { MAX_ARGUMENTS = 16 };

static int require_operands(const Arguments *arguments) {
    for (int i = 0; i < MAX_OPERANDS; i++) {
        REQUIRE(!arguments->operands[i] == !arguments->command->operands[i]);
    }
    return EXIT_SUCCESS;
}

static void check_command(Command command, int count, char **words) {
    command.run = require_operands;
    int status = command_run(&command, count, words);
    REQUIRE(status == EXIT_SUCCESS || status == EXIT_USAGE);
}

static void check_entrant(const char *word) {
    Entrant entrant = {0};
    MerelsError error;
    if (entrant_parse(word, &entrant, &error) && entrant_check_options(word, &error)) {
        REQUIRE(entrant.query.nodes <= BRAIN_MAX_NODES && entrant.query.depth <= BRAIN_MAX_DEPTH);
        REQUIRE(!entrant.query.strength || entrant.query.level == MERELS_HARD);
    } else {
        REQUIRE_REASON(error.message);
    }
}

static void check_values(const char *word) {
    Sprt sprt;
    MerelsRules rules = MERELS_CLASSIC;
    REQUIRE(!sprt_parse(word, &sprt) || (sprt.low < sprt.high && sprt.high - sprt.low <= 2000));
    command_read_rules(&MATCH_COMMAND, NULL, word, &rules);
    REQUIRE(
        rules.draw_plies == MERELS_NO_DRAW_LIMIT ||
        (rules.draw_plies >= MERELS_MIN_DRAW_PLIES && rules.draw_plies <= MERELS_MAX_DRAW_PLIES));
    check_entrant(word);
}

static void check_openings(const uint8_t *data, size_t size) {
    Lines lines = {.in = fmemopen((void *)data, size, "r")};
    MerelsPosition position;
    MerelsError error;
    for (bool is_valid; lines_next_position(&lines, &position, &is_valid, &error);) {
        if (is_valid) {
            REQUIRE(is_meaningful(position));
        } else {
            REQUIRE_REASON(error.message);
        }
    }
    fclose(lines.in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size), *arguments[MAX_ARGUMENTS];
    int count = 0;
    for (char *rest = text; *rest && count < MAX_ARGUMENTS; count++) {
        arguments[count] = take_line(&rest);
        check_values(arguments[count]);
    }
    check_command(MATCH_COMMAND, count, arguments);
    check_command(ANALYSE_COMMAND, count, arguments);
    check_openings(data, size);
    free(text);
    return 0;
}
