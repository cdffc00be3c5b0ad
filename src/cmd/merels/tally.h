/* The results of paired games, and what can be concluded from them. */
#ifndef MERELS_CMD_TALLY_H
#define MERELS_CMD_TALLY_H

#include "player.h"

/* For the first player, and also its half points. */
typedef enum { LOST, DRAWN, WON, GAME_RESULTS } GameResult;
enum { PAIR_RESULTS = 2 * WON + 1 };

typedef struct {
    long games[2][GAME_RESULTS]; /* where the first player had the opening's move, and the rest */
    long pairs[PAIR_RESULTS];    /* by half points */
    long forfeits[2];            /* by player, as are the efforts */
    Effort efforts[2];
} Tally;

/* A sequential test of "the first player is `low` Elo better" against "`high` Elo better". */
typedef struct {
    bool is_wanted;
    double low, high;
} Sprt;

enum { SPRT_MAX_ELO = 1000 };

/* Reads "LOW,HIGH". */
bool sprt_parse(const char *text, Sprt *sprt);

void tally_add(Tally *tally, const Tally *more);
bool tally_is_decisive(const Tally *tally, Sprt sprt);
void tally_print(const Tally *tally, const Entrant entrants[2], Sprt sprt);

#endif
