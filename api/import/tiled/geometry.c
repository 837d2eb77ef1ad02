#include "api/import/tiled/geometry.h"

#include <math.h>

enum { LARGEST_TILE = 1 << 20 };

static bool is_second(struct element map, const char *key, const char *first, const char *second) {
    const char *given = element_text(map, key, first);
    if (strcmp(given, first) != 0 && strcmp(given, second) != 0)
        refuse_in(map, INVALID_REQUEST, "has \"%s\" \"%.64s\", not %s or %s.", key, given, first,
                  second);
    return strcmp(given, second) == 0;
}

static enum tiled_orientation read_orientation(struct element map) {
    static const char *const names[] = {"orthogonal", "isometric", "hexagonal"};
    const char *given = element_text(map, "orientation", names[0]);
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(given, names[i]) == 0)
            return (enum tiled_orientation)i;
    refuse_in(map, INVALID_REQUEST, "%s Orthogonal, isometric and hexagonal maps can be read.",
              strcmp(given, "staggered") == 0
                  ? "is staggered isometric, and no grid here has the neighbours of its cells."
                  : new_text(element_work(map), "has the orientation \"%.64s\".", given));
}

struct tiled_geometry read_tiled_geometry(struct element map) {
    struct tiled_geometry geometry = {.orientation = read_orientation(map)};
    bool hexagonal = geometry.orientation == TILED_HEXAGONAL;
    geometry.tile_width = element_int(map, "tilewidth", hexagonal ? 2 : 1, LARGEST_TILE);
    geometry.tile_height = element_int(map, "tileheight", hexagonal ? 2 : 1, LARGEST_TILE);
    if (hexagonal) {
        geometry.hex_side = element_int_or(map, "hexsidelength", 0, LARGEST_TILE, 0);
        geometry.shifts_columns = is_second(map, "staggeraxis", "y", "x");
        geometry.shifts_even = is_second(map, "staggerindex", "odd", "even");
    }
    return geometry;
}

const char *tiled_grid_name(const struct tiled_geometry *geometry, struct box box) {
    static const char *const names[2][2] = {{"hex_odd_rows", "hex_even_rows"},
                                            {"hex_odd_columns", "hex_even_columns"}};
    if (geometry->orientation != TILED_HEXAGONAL)
        return "square";
    bool odd_cut = (geometry->shifts_columns ? box.left : box.top) % 2 != 0;
    return names[geometry->shifts_columns][geometry->shifts_even != odd_cut];
}

struct pixel project_position(const struct tiled_geometry *geometry, struct pixel position) {
    if (geometry->orientation != TILED_ISOMETRIC)
        return position;
    // A cell is one tile height long on both of its axes.
    return (struct pixel){(position.x - position.y) * geometry->tile_width /
                              (2 * geometry->tile_height),
                          (position.x + position.y) / 2};
}

// The hexagon that holds a point, where rows are shifted. Tiled rounds sizes down to even.
static struct pixel hexagon_at(struct pixel point, int width, int height, int side,
                               bool shifts_even) {
    width &= ~1;
    height &= ~1;
    int row_step = (height - side) / 2 + side;
    struct pixel nearest = {0};
    double least = INFINITY;
    for (int below = 0; below < 2; below++) {
        double row = floor((point.y - height / 2.0) / row_step) + below;
        double left = (fmod(row, 2) == 0) == shifts_even ? width / 2.0 : 0;
        double column = floor((point.x - left) / width);
        // Measured along the slanted sides: a squashed hexagon is not all that is nearest to it.
        double distance = fabs(point.x - left - (column + 0.5) * width) * (height - side) / width +
                          fabs(point.y - row * row_step - height / 2.0);
        if (distance < least) {
            least = distance;
            nearest = (struct pixel){column, row};
        }
    }
    return nearest;
}

static struct pixel transposed(struct pixel point) {
    return (struct pixel){point.y, point.x};
}

struct pixel screen_to_cells(const struct tiled_geometry *geometry, struct pixel point) {
    int width = geometry->tile_width;
    int height = geometry->tile_height;
    struct pixel scaled = {point.x / width, point.y / height};
    if (geometry->orientation == TILED_ORTHOGONAL)
        return scaled;
    if (geometry->orientation == TILED_ISOMETRIC)
        return (struct pixel){scaled.y + scaled.x, scaled.y - scaled.x};
    if (geometry->shifts_columns)
        return transposed(hexagon_at(transposed(point), height, width, geometry->hex_side,
                                     geometry->shifts_even));
    return hexagon_at(point, width, height, geometry->hex_side, geometry->shifts_even);
}
