/* Whole cubes, for the placing phase's turns that change the row: a capture of one of its men, or
 * its placing one. The new row's cube has the same positions, but under a symmetry, so its axes
 * must be permuted. */
#ifndef MERELS_SOLVER_CUBE_H
#define MERELS_SOLVER_CUBE_H

#include "row.h"

/* One word of a cube in two lanes, saying what moving to each position would gain the mover. Both
 * lanes combine by "or" over a choice of moves, so one vector operation serves for both. */
typedef uint64_t Cell __attribute__((vector_size(16)));

enum { LANE_WINS, LANE_HOLDS }; /* the mover wins; the mover at least draws */

typedef struct {
    Cell source[MAX_CUBE_WORDS];
    uint32_t from[MAX_CUBE_WORDS], to[MAX_CUBE_WORDS];
} CubeScratch;

/* A neighbouring row: its men, which differ from this row's by one, and its class. */
typedef struct {
    Points men;
    Class class;
} Neighbour;

/* From what the side to move can gain, to what moving there gains the other; and back. */
static inline Cell cell_for_opponent(Cell cell) {
    return ~(Cell){cell[LANE_HOLDS], cell[LANE_WINS]};
}

static inline Cell cell_of(uint64_t bits) {
    return (Cell){bits, bits};
}

Neighbour merels_cube_neighbour(const Atlas *atlas, Points men);
/* Wherever the column's side has so many men, the side to move has lost. */
void merels_cube_mark_lost(const Atlas *atlas, int column_men, uint32_t words, Cell *cube);
/* Adds a row of a table to a cube. */
void merels_cube_unpack(const Atlas *atlas, const Table *table, uint32_t row, uint32_t words,
                        Cell *cube);
void merels_cube_pack(const Atlas *atlas, const Cell *cube, uint32_t words, Table *table,
                      uint32_t row);
/* Adds a neighbour's cube to this row's, wherever the point that they differ by is empty. */
void merels_cube_import(const Atlas *atlas, const Row *row, Neighbour neighbour, const Cell *source,
                        CubeScratch *scratch, Cell *cube);

#endif
