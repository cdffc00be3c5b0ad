#include "tally.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define DEVIATIONS_FOR_95 1.96
#define SPRT_BOUND 2.944 /* ln(0.95 / 0.05): each wrong verdict has a chance of 5% */

typedef struct {
    double mean, variance; /* of the score, as a share; the variance is that of the mean */
} Estimate;

bool sprt_parse(const char *text, Sprt *sprt) {
    char *comma, *end;
    *sprt = (Sprt){.is_wanted = true, .low = strtod(text, &comma)};
    if (comma == text || *comma != ',') {
        return false;
    }
    sprt->high = strtod(comma + 1, &end);
    return end > comma + 1 && !*end && -SPRT_MAX_ELO <= sprt->low && sprt->low < sprt->high &&
           sprt->high <= SPRT_MAX_ELO;
}

static void add_effort(Effort *effort, Effort more) {
    effort->cpu_seconds += more.cpu_seconds;
    effort->moves += more.moves;
    effort->depth_sum += more.depth_sum;
    effort->depths += more.depths;
}

void tally_add(Tally *tally, const Tally *more) {
    for (int i = 0; i < 2; i++) {
        for (int result = 0; result < GAME_RESULTS; result++) {
            tally->games[i][result] += more->games[i][result];
        }
        tally->forfeits[i] += more->forfeits[i];
        add_effort(&tally->efforts[i], more->efforts[i]);
    }
    for (int points = 0; points < PAIR_RESULTS; points++) {
        tally->pairs[points] += more->pairs[points];
    }
}

/* The games of a pair share an opening, so the pair is the sample. The spread starts with one
 * imagined pair half the range away, or a few equal results would look like certainty. */
static Estimate estimate(const Tally *tally) {
    double count = 0, sum = 0, squares = 0;
    for (int points = 0; points < PAIR_RESULTS; points++) {
        double score = points / (PAIR_RESULTS - 1.0), pairs = (double)tally->pairs[points];
        count += pairs;
        sum += pairs * score;
        squares += pairs * score * score;
    }
    double spread = squares - sum * sum / count + 0.25;
    return (Estimate){sum / count, spread / count / count};
}

static double elo_of(double score) {
    return score <= 0 ? -INFINITY : score >= 1 ? INFINITY : 400 * log10(score / (1 - score));
}

static double score_of(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

/* In the normal approximation. */
static double log_likelihood_ratio(const Tally *tally, Sprt sprt) {
    Estimate score = estimate(tally);
    double low = score_of(sprt.low), high = score_of(sprt.high);
    return (high - low) * (2 * score.mean - low - high) / (2 * score.variance);
}

bool tally_is_decisive(const Tally *tally, Sprt sprt) {
    return sprt.is_wanted && fabs(log_likelihood_ratio(tally, sprt)) >= SPRT_BOUND;
}

static void print_player(const char *role, const char *name, Effort effort, long forfeits) {
    printf("%-10s %s\n%-10s %ld moves", role, name, "", effort.moves);
    if (effort.moves > 0) {
        printf(", %.2f ms of CPU a move", 1000 * effort.cpu_seconds / (double)effort.moves);
    }
    if (effort.depths > 0) {
        printf(", depth %.1f", (double)effort.depth_sum / (double)effort.depths);
    }
    printf(", %ld forfeits\n", forfeits);
}

static void print_games(const char *name, const long games[GAME_RESULTS]) {
    printf("%-10s %ld: %ld won, %ld drawn, %ld lost\n", name,
           games[WON] + games[DRAWN] + games[LOST], games[WON], games[DRAWN], games[LOST]);
}

static void print_score(const Tally *tally) {
    const long *pairs = tally->pairs;
    Estimate score = estimate(tally);
    double margin = DEVIATIONS_FOR_95 * sqrt(score.variance);
    double low = fmax(score.mean - margin, 0), high = fmin(score.mean + margin, 1);
    printf("pairs      %ld %ld %ld %ld %ld (with 0, 0.5, 1, 1.5 and 2 points)\n", pairs[0],
           pairs[1], pairs[2], pairs[3], pairs[4]);
    printf("score      %.1f%% (%.1f to %.1f)\n", 100 * score.mean, 100 * low, 100 * high);
    printf("elo        %+.0f (%+.0f to %+.0f)\n", elo_of(score.mean), elo_of(low), elo_of(high));
}

static void print_sprt(const Tally *tally, Sprt sprt) {
    double ratio = log_likelihood_ratio(tally, sprt);
    const char *verdict = ratio > 0 ? "passed" : "failed";
    printf("sprt       %s (%+g against %+g Elo: log-likelihood ratio %+.2f, bound %.2f)\n",
           tally_is_decisive(tally, sprt) ? verdict : "undecided", sprt.high, sprt.low, ratio,
           SPRT_BOUND);
}

void tally_print(const Tally *tally, const Entrant entrants[2], Sprt sprt) {
    print_player("first", entrants[0].name, tally->efforts[0], tally->forfeits[0]);
    print_player("second", entrants[1].name, tally->efforts[1], tally->forfeits[1]);
    long games[GAME_RESULTS];
    for (int result = 0; result < GAME_RESULTS; result++) {
        games[result] = tally->games[0][result] + tally->games[1][result];
    }
    print_games("games", games);
    print_games("  starting", tally->games[0]);
    print_games("  replying", tally->games[1]);
    print_score(tally);
    if (sprt.is_wanted) {
        print_sprt(tally, sprt);
    }
}
