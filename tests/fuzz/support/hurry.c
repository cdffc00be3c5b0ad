/* The linker sends every search here, to be cut short: it is the readers that are on trial. */
#include "board.h"
#include "fuzz.h"

#include "tests/support/stand_in.h"

enum { FEW_NODES = 50 };

STAND_IN(merels_choose);
ORIGINAL(merels_choose);
STAND_IN(merels_analyse);
ORIGINAL(merels_analyse);

static MerelsQuery hurried(MerelsQuery query) {
    REQUIRE(is_meaningful(query.position));
    query.nodes = FEW_NODES;
    return query;
}

bool rigged_merels_choose(MerelsSearcher *searcher, const MerelsQuery *query,
                          MerelsChoice *choice) {
    MerelsQuery brief = hurried(*query);
    return real_merels_choose(searcher, &brief, choice);
}

bool rigged_merels_analyse(MerelsSearcher *searcher, const MerelsQuery *query,
                           MerelsAnalysis *analysis) {
    MerelsQuery brief = hurried(*query);
    return real_merels_analyse(searcher, &brief, analysis);
}
