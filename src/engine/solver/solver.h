/* What the parts of the solver share. docs/tables.md explains the method.
 *
 * Within a row, the columns are the subsets of its free points, so they form a cube with one axis
 * for each point. The six lowest axes number the bits of a 64-bit word, and the rest, "high",
 * number the words. A move of the column's side is then a mask and a shift of whole words. */
#ifndef MERELS_SOLVER_H
#define MERELS_SOLVER_H

#include "engine/tables/format.h"

#include <stdatomic.h>
#include <string.h>

enum { LOW_AXES = 6, MAX_CUBE_WORDS = 1 << (MERELS_POINTS - LOW_AXES) };

static inline uint32_t cube_words(int axes) {
    if (axes < LOW_AXES) {
        __builtin_unreachable(); /* nine men leave fifteen points free */
    }
    return 1U << (axes - LOW_AXES);
}

/* The bits of a word at which a low axis is occupied. */
static const uint64_t AXIS_BITS[LOW_AXES] = {
    0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
    0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
};

/* A table in memory keeps only its own columns, packed. Those of one word of the cube lie side by
 * side, as a span. */
typedef struct {
    uint32_t column : 28;
    uint32_t low_men : 4; /* which picks its bits in the word; above LOW_AXES, it has none */
} Span;

typedef struct {
    uint32_t row : 27;
    uint32_t symmetry : 4;     /* one that takes the men to their row */
    uint32_t is_symmetric : 1; /* there are others */
} Class;

/* Look-ups that every thread reads. */
typedef struct {
    Index index;
    Points neighbours[MERELS_POINTS];
    Points lines[MERELS_LINES];
    uint64_t bits_with_men[16];     /* the bits of a word that have so many low axes occupied */
    Span *spans[MAX_MEN + 1];       /* by the column's men, and word */
    uint16_t *word_of[MAX_MEN + 1]; /* by the column's men, and column; for the moving phase */
    Class *classes[MAX_MEN + 1];    /* by men, and their rank */
} Atlas;

/* A plane has one bit for each slot. */
typedef struct {
    TableName name;
    Shape shape;
    uint64_t *wins, *losses;
    uint8_t *distances; /* a byte for each slot, while a table of the moving phase is being made */
} Table;

typedef struct Solver {
    const MerelsSolve *request;
    Atlas atlas;
    int threads;
    struct Workspace *workspaces; /* one for each thread */
    Table moving[MAX_MEN + 1][MAX_MEN + 1];
    double work_done, work_found, work_in_all;
    MerelsError *error;
} Solver;

/* ---- atlas.c ---- */

bool merels_atlas_init(Atlas *atlas, int most_men);
void merels_atlas_release(Atlas *atlas);

static inline Class atlas_class(const Atlas *atlas, int count, Points men) {
    return atlas->classes[count][index_rank(&atlas->index, count, men)];
}

/* One word of the cube, from a row of a plane. */
static inline uint64_t span_read(const Atlas *atlas, const uint64_t *row, Span span) {
    uint32_t packed;
    memcpy(&packed, (const char *)row + span.column / 8, sizeof packed);
    return bits_deposit(atlas->index.bmi2, packed >> span.column % 8,
                        atlas->bits_with_men[span.low_men]);
}

static inline void span_set(const Atlas *atlas, uint64_t *row, Span span, uint64_t bits) {
    uint64_t packed = bits_extract(atlas->index.bmi2, bits, atlas->bits_with_men[span.low_men]);
    unsigned shift = span.column % 64;
    row[span.column / 64] |= packed << shift;
    if (shift > 32) { /* a span has at most 20 columns, and its row has 32 to spare */
        row[span.column / 64 + 1] |= packed >> (64 - shift);
    }
}

/* ---- memory.c ---- */

/* Zeroed, and on huge pages where the system has them. NULL, with the error set, if short. */
void *merels_solver_allocate(Solver *solver, size_t size);
void merels_solver_release(void *memory, size_t size);
bool merels_table_allocate(Solver *solver, Table *table, TableName name);
void merels_table_release(Table *table);

static inline size_t plane_size(Shape shape) {
    return shape_slots(shape) / 8;
}

static inline uint64_t *plane_row(uint64_t *plane, Shape shape, uint32_t row) {
    return plane + (size_t)row * shape.row_words;
}

/* ---- crew.c ---- */

typedef void CrewTask(void *argument, uint32_t item, struct Workspace *workspace);

bool merels_crew_hire(Solver *solver);
void merels_crew_dismiss(Solver *solver);
/* Runs the task for each item below `count`, on all threads, and waits for them. */
void merels_crew_run(Solver *solver, uint32_t count, CrewTask *task, void *argument);

/* ---- storage.c ---- */

bool merels_table_write(Solver *solver, const Table *table);
/* Checks every block. It fills the table's planes too, if it has any. */
MerelsTableStatus merels_table_read(Solver *solver, Table *table);

/* ---- plan.c ---- */

/* Refuses a solve that the machine has no room for. */
bool merels_plan_check(Solver *solver, const TableList *tables);
/* In units that take about the same time, whatever the step. */
double merels_plan_pair_work(int more, int fewer);
double merels_plan_layer_work(int ply, int light_men);
/* Reports that `work` more than `work_done` is behind us. */
void merels_plan_report(const Solver *solver, const char *step, double work);

/* ---- moving.c and placing.c ---- */

/* Solves and writes both tables of so many men, given all those with a man fewer. */
bool merels_solve_pair(Solver *solver, int more, int fewer);
/* Solves and writes every ply before an even one, given its tables by light's men and dark's. Those
 * are released on the way. */
bool merels_solve_placing(Solver *solver, int ply, Table given[][MAX_MEN + 1]);

#endif
