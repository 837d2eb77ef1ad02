// The grid is stretched so that every centre and corner has whole coordinates, which keeps lines
// straight and makes each test exact. Columns of hexes are turned into rows.
#include "core/tactics/grid/sight.h"

struct outline {
    int count, row_height;
    struct cell corners[7]; // from the centre, turning from x toward y, and the first again
};

static const struct outline square = {4, 2, {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
static const struct outline hexagon = {
    6, 3, {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}}};

static struct cell turned(enum grid_kind kind, struct cell cell) {
    return has_hex_columns(kind) ? (struct cell){cell.y, cell.x} : cell;
}

static struct cell centre_of(enum grid_kind kind, const struct outline *outline, struct cell cell) {
    struct cell place = turned(kind, cell);
    return (struct cell){2 * place.x + half_shift(kind, cell), outline->row_height * place.y};
}

// Goes from cell to cell, leaving each by the edge that the line crosses. A corner right on the
// line counts as on its left if `hair` is 1, and on its right if 0.
static bool is_clear(enum grid_kind kind, const struct grid *map, const bool *opaque,
                     struct cell from, struct cell to, int hair) {
    const struct outline *outline = kind < GRID_HEX_ODD_ROWS ? &square : &hexagon;
    const struct cell *corners = outline->corners;
    struct cell start = centre_of(kind, outline, from);
    struct cell end = centre_of(kind, outline, to);
    struct cell line = {end.x - start.x, end.y - start.y};
    for (struct cell at = start; !cell_equal(at, end);) {
        struct cell cell =
            turned(kind, (struct cell){floor_div(at.x, 2), at.y / outline->row_height});
        if (!cell_equal(at, start) && grid_contains(map, cell) && opaque[grid_at(map, cell)])
            return false;
        int offset = line.x * (at.y - start.y) - line.y * (at.x - start.x) + hair;
        int edge = 0;
        while (edge < outline->count - 1 &&
               (offset + line.x * corners[edge].y - line.y * corners[edge].x > 0 ||
                offset + line.x * corners[edge + 1].y - line.y * corners[edge + 1].x <= 0))
            edge++;
        at.x += corners[edge].x + corners[edge + 1].x;
        at.y += corners[edge].y + corners[edge + 1].y;
    }
    return true;
}

bool in_sight(enum grid_kind kind, const struct grid *map, const bool *opaque, struct cell from,
              struct cell to) {
    return is_clear(kind, map, opaque, from, to, 0) || is_clear(kind, map, opaque, from, to, 1);
}
