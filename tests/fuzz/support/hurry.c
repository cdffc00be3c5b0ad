/* The linker sends every search here, to be cut short: it is the readers that are on trial. */
#include "board.h"
#include "fuzz.h"

enum { FEW_NODES = 50 };

typedef bool Choose(MerelsSearcher *searcher, const MerelsQuery *query, MerelsChoice *choice);
typedef bool Analyse(MerelsSearcher *searcher, const MerelsQuery *query, MerelsAnalysis *analysis);

Choose real_choose __asm__("__real_merels_choose"), hurried_choose __asm__("__wrap_merels_choose");
Analyse real_analyse __asm__("__real_merels_analyse"), hurried_analyse
    __asm__("__wrap_merels_analyse");

static MerelsQuery hurried(MerelsQuery query) {
    REQUIRE(is_meaningful(query.position));
    query.nodes = FEW_NODES;
    return query;
}

bool hurried_choose(MerelsSearcher *searcher, const MerelsQuery *query, MerelsChoice *choice) {
    MerelsQuery brief = hurried(*query);
    return real_choose(searcher, &brief, choice);
}

bool hurried_analyse(MerelsSearcher *searcher, const MerelsQuery *query, MerelsAnalysis *analysis) {
    MerelsQuery brief = hurried(*query);
    return real_analyse(searcher, &brief, analysis);
}
