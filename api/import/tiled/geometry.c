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
    static const char *const names[] = {"orthogonal", "isometric", "hexagonal", "staggered"};
    const char *given = element_text(map, "orientation", names[0]);
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(given, names[i]) == 0)
            return (enum tiled_orientation)i;
    refuse_in(map, INVALID_REQUEST,
              "has the orientation \"%.64s\". Orthogonal, isometric, staggered and hexagonal maps "
              "can be read.",
              given);
}

// The version of the format may be "1.10" for Tiled 1.10.0 or a later one.
static bool is_before_1_10_1(struct element map) {
    const char *text = element_text(map, "tiledversion", element_text(map, "version", "2"));
    const long wanted[] = {1, 10, 1};
    for (int i = 0; i < COUNT_OF(wanted) && *text; i++) {
        char *end;
        long number = strtol(text, &end, 10);
        if (number != wanted[i])
            return number < wanted[i];
        text = end + (*end == '.');
    }
    return false;
}

// Each slant takes a whole number of pixels. Tiled once rounded the size down to even before that.
static void round_as_tiled(struct tiled_geometry *geometry, struct element map) {
    int *across = geometry->shifts_columns ? &geometry->tile_height : &geometry->tile_width;
    int *along = geometry->shifts_columns ? &geometry->tile_width : &geometry->tile_height;
    *across &= ~1;
    *along &= is_before_1_10_1(map) ? ~1 : ~0;
    *along = (*along - geometry->hex_side) / 2 * 2 + geometry->hex_side;
}

struct tiled_geometry read_tiled_geometry(struct element map) {
    struct tiled_geometry geometry = {.orientation = read_orientation(map)};
    bool shifts = geometry.orientation >= TILED_HEXAGONAL;
    geometry.tile_width = element_int(map, "tilewidth", shifts ? 2 : 1, LARGEST_TILE);
    geometry.tile_height = element_int(map, "tileheight", shifts ? 2 : 1, LARGEST_TILE);
    if (geometry.orientation == TILED_HEXAGONAL)
        geometry.hex_side = element_int_or(map, "hexsidelength", 0, LARGEST_TILE, 0);
    if (shifts) {
        geometry.shifts_columns = is_second(map, "staggeraxis", "y", "x");
        geometry.shifts_even = is_second(map, "staggerindex", "odd", "even");
        round_as_tiled(&geometry, map);
    }
    return geometry;
}

enum grid_kind tiled_shifts(const struct tiled_geometry *geometry, struct box box) {
    if (geometry->orientation < TILED_HEXAGONAL)
        return GRID_SQUARE;
    bool odd_cut = (geometry->shifts_columns ? box.left : box.top) % 2 != 0;
    bool even = geometry->shifts_even != odd_cut;
    if (geometry->shifts_columns)
        return even ? GRID_HEX_EVEN_COLUMNS : GRID_HEX_ODD_COLUMNS;
    return even ? GRID_HEX_EVEN_ROWS : GRID_HEX_ODD_ROWS;
}

struct pixel project_position(const struct tiled_geometry *geometry, struct pixel position) {
    if (geometry->orientation != TILED_ISOMETRIC)
        return position;
    // A cell is one tile height long on both of its axes.
    return (struct pixel){(position.x - position.y) * geometry->tile_width /
                              (2 * geometry->tile_height),
                          (position.x + position.y) / 2};
}

// The hexagon that holds a point, where rows are shifted. With no side it is a diamond.
static struct pixel hexagon_at(struct pixel point, int width, int height, int side,
                               bool shifts_even) {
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

struct pixel cell_centre(const struct tiled_geometry *geometry, struct cell cell) {
    double width = geometry->tile_width;
    double height = geometry->tile_height;
    if (geometry->orientation == TILED_ISOMETRIC)
        return project_position(geometry,
                                (struct pixel){(cell.x + 0.5) * height, (cell.y + 0.5) * height});
    enum grid_kind shifts = tiled_shifts(geometry, (struct box){0});
    double shift = half_shift(shifts, cell) / 2.0;
    if (has_hex_columns(shifts))
        return (struct pixel){(cell.x * (width + geometry->hex_side) + width) / 2,
                              (cell.y + 0.5 + shift) * height};
    double row_step = shifts == GRID_SQUARE ? height : (height + geometry->hex_side) / 2;
    return (struct pixel){(cell.x + 0.5 + shift) * width, cell.y * row_step + height / 2};
}
