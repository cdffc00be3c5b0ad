#include "render/grid.h"

Cell grid_cell(MerelsPoint point) {
    return (Cell){merels_point_file(point), GRID_SIZE - 1 - merels_point_rank(point)};
}

Span grid_span(int line) {
    MerelsMask points = merels_line(line);
    MerelsPoint first = merels_mask_pop(&points);
    merels_mask_pop(&points);
    return (Span){grid_cell(first), grid_cell(merels_mask_pop(&points))};
}
