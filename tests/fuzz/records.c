/* A file of games. */
#include "support/board.h"
#include "support/fuzz.h"
#include "tests/unit/support/naive.h"

static void require_legal_game(const MerelsRecord *record) {
    MerelsPosition position = record->start;
    REQUIRE(is_meaningful(position));
    REQUIRE(record->rules.draw_plies >= MERELS_MIN_DRAW_PLIES &&
            record->rules.draw_plies <= MERELS_MAX_DRAW_PLIES);
    for (int i = 0; i < record->count; i++) {
        MerelsMoveList legal;
        merels_moves(position, record->rules, &legal);
        REQUIRE(has_move(&legal, record->moves[i]));
        position = naive_play(position, record->moves[i]);
    }
    MerelsOutcome outcome = naive_outcome(position, record->rules);
    REQUIRE(outcome.ending == MERELS_ONGOING ||
            (record->finished && record->winner == outcome.winner));
}

static void require_same_text(const char *text, const char *again) {
    REQUIRE(is_utf8(text, strlen(text)) && strcmp(text, again) == 0);
}

static void require_same_record(const MerelsRecord *a, const MerelsRecord *b) {
    require_same_text(a->event, b->event);
    require_same_text(a->site, b->site);
    require_same_text(a->date, b->date);
    require_same_text(a->round, b->round);
    require_same_text(a->termination, b->termination);
    require_same_text(a->players[MERELS_LIGHT], b->players[MERELS_LIGHT]);
    require_same_text(a->players[MERELS_DARK], b->players[MERELS_DARK]);
    REQUIRE(a->rules.draw_plies == b->rules.draw_plies && a->rules.flying == b->rules.flying);
    REQUIRE(same_position(a->start, b->start));
    REQUIRE(a->finished == b->finished && a->winner == b->winner);
    REQUIRE(a->count == b->count && memcmp(a->moves, b->moves, a->count * sizeof *a->moves) == 0);
}

static void require_round_trip(const MerelsRecord *record) {
    size_t length = merels_record_format(record, NULL, 0);
    char *text = malloc(length + 1);
    REQUIRE(merels_record_format(record, text, length + 1) == length);
    MerelsRecord again;
    REQUIRE(merels_record_parse(text, length, MERELS_ONLY_GAME, &again, NULL, NULL));
    require_same_record(record, &again);
    free(text);
}

/* Returns how many games the file holds. */
static int check_game(const uint8_t *data, size_t size, int game) {
    MerelsRecord record;
    MerelsError error = {""};
    int games;
    if (merels_record_parse(data, size, game, &record, &games, &error)) {
        REQUIRE(game == MERELS_ONLY_GAME ? games == 1 : games >= game);
        require_legal_game(&record);
        require_round_trip(&record);
    } else {
        REQUIRE_REASON(error.message);
    }
    return games;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int games = check_game(data, size, MERELS_ONLY_GAME);
    REQUIRE(games == 1 || check_game(data, size, 1 + (int)size % (games + 1)) == games);
    return 0;
}
