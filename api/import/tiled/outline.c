#include "api/import/tiled/outline.h"

#include <math.h>

enum { WIDEST_UNIT = 3 }; // in cells

static const double DEGREE = 3.14159265358979323846 / 180;

struct bounds {
    struct pixel low, high;
};

static struct bounds bounds_of(const struct pixel *points, int count) {
    struct bounds bounds = {points[0], points[0]};
    for (int i = 1; i < count; i++) {
        bounds.low =
            (struct pixel){fmin(bounds.low.x, points[i].x), fmin(bounds.low.y, points[i].y)};
        bounds.high =
            (struct pixel){fmax(bounds.high.x, points[i].x), fmax(bounds.high.y, points[i].y)};
    }
    return bounds;
}

static struct outline rectangle(struct work *work, struct pixel centre, struct pixel size) {
    struct outline outline = {centre, NEW_ARRAY(work, struct pixel, 4), .count = 4};
    for (int i = 0; i < 4; i++)
        outline.corners[i] = (struct pixel){centre.x + (i == 1 || i == 2 ? size.x : -size.x) / 2,
                                            centre.y + (i >= 2 ? size.y : -size.y) / 2};
    return outline;
}

static double tile_size(struct tileset_tile tile, const char *key, int usual) {
    struct work *work = element_work(tile.element);
    double size = element_number(tile.set->element, new_text(work, "tile%s", key), usual);
    size = element_number(tile.element, new_text(work, "image%s", key), size);
    return element_number(tile.element, key, size); // a part of its image
}

// A tile's offset is stretched with it.
static double tile_offset(struct tileset_tile tile, const char *axis, double size, double natural) {
    double offset = element_number(element_child(tile.set->element, "tileoffset"), axis, 0);
    return natural >= 1 ? fmax(-1e10, fmin(1e10, offset * size / natural)) : offset;
}

static struct outline tile_outline(const struct tiled_geometry *geometry, struct element object,
                                   struct tileset_tile tile) {
    const char *anchor = element_text(tile.set->element, "objectalignment", "unspecified");
    if (strcmp(anchor, "unspecified") == 0)
        anchor = geometry->orientation == TILED_ISOMETRIC ? "bottom" : "bottomleft";
    int rightward = is_one_of(anchor, "topleft left bottomleft") -
                    is_one_of(anchor, "topright right bottomright");
    int downward = is_one_of(anchor, "topleft top topright") -
                   is_one_of(anchor, "bottomleft bottom bottomright");
    struct pixel natural = {tile_size(tile, "width", geometry->tile_width),
                            tile_size(tile, "height", geometry->tile_height)};
    struct pixel size = {element_number(object, "width", 0), element_number(object, "height", 0)};
    size = (struct pixel){size.x != 0 ? size.x : natural.x, size.y != 0 ? size.y : natural.y};
    struct pixel centre = {rightward * size.x / 2 + tile_offset(tile, "x", size.x, natural.x),
                           downward * size.y / 2 + tile_offset(tile, "y", size.y, natural.y)};
    return rectangle(element_work(object), centre, size);
}

// XML has them as "0,0 16,8", and JSON as a list of objects.
static json_t *parse_points(struct work *work, const char *text) {
    json_t *points = split_names(work, text, " ");
    for (size_t i = 0; i < json_array_size(points); i++) {
        const char *pair = json_string_value(json_array_get(points, i));
        size_t length = strcspn(pair, ",");
        json_array_set_new(points, i,
                           json_pack("{s:s%,s:s}", "x", pair, length, "y",
                                     pair + length + (pair[length] != '\0')));
    }
    return points;
}

// A shape's centre is the centre of the rectangle around its points.
static struct outline shape_outline(const struct tiled_geometry *geometry, struct element object) {
    struct work *work = element_work(object);
    bool is_line = element_get(object, "polyline") || element_get(object, "linepoints");
    const char *key = is_line ? "polyline" : "polygon";
    const char *text = element_text(object, is_line ? "linepoints" : "points", NULL);
    struct pixel size = {element_number(object, "width", 0), element_number(object, "height", 0)};
    if (text)
        object.json = json_pack("{s:o}", key, parse_points(work, text));
    int count = element_count(object, key);
    if (count == 0) {
        struct outline outline = rectangle(work, (struct pixel){size.x / 2, size.y / 2}, size);
        outline.count = element_get(object, "text") ? 0 : outline.count;
        outline.is_oval =
            element_get(object, "ellipse") && !json_is_false(element_get(object, "ellipse"));
        outline.is_area = outline.count == 0 || size.x > WIDEST_UNIT * geometry->tile_width ||
                          size.y > WIDEST_UNIT * geometry->tile_height;
        return outline;
    }
    struct pixel *points = NEW_ARRAY(work, struct pixel, count);
    for (int i = 0; i < count; i++) {
        struct element item = element_item(object, key, i);
        points[i] = (struct pixel){element_number(item, "x", 0), element_number(item, "y", 0)};
    }
    struct bounds bounds = bounds_of(points, count);
    bool closes =
        !is_line || hypot(points[0].x - points[count - 1].x, points[0].y - points[count - 1].y) <
                        geometry->tile_height / 4.0;
    return (struct outline){
        {(bounds.low.x + bounds.high.x) / 2, (bounds.low.y + bounds.high.y) / 2},
        points,
        closes ? count : 0,
        .is_area = true};
}

static struct pixel turned(struct pixel point, double angle, struct pixel origin) {
    return (struct pixel){origin.x + point.x * cos(angle) - point.y * sin(angle),
                          origin.y + point.x * sin(angle) + point.y * cos(angle)};
}

struct outline read_outline(const struct tiled_geometry *geometry, struct element object,
                            struct tileset_tile tile, struct pixel shift) {
    struct pixel origin = project_position(
        geometry, (struct pixel){element_number(object, "x", 0), element_number(object, "y", 0)});
    origin = (struct pixel){origin.x + shift.x, origin.y + shift.y};
    double angle = element_number(object, "rotation", 0) * DEGREE;
    struct outline outline =
        tile.set ? tile_outline(geometry, object, tile) : shape_outline(geometry, object);
    for (int i = -1; i < outline.count; i++) {
        struct pixel *point = i < 0 ? &outline.centre : &outline.corners[i];
        *point = turned(tile.set ? *point : project_position(geometry, *point), angle, origin);
    }
    return outline;
}

// The point is measured along the two sides that meet at the first corner.
static bool is_in_oval(const struct pixel *corners, struct pixel point) {
    struct pixel a = {corners[1].x - corners[0].x, corners[1].y - corners[0].y};
    struct pixel b = {corners[3].x - corners[0].x, corners[3].y - corners[0].y};
    point = (struct pixel){point.x - corners[0].x, point.y - corners[0].y};
    double area = a.x * b.y - a.y * b.x;
    return area != 0 && hypot((point.x * b.y - point.y * b.x) / area - 0.5,
                              (a.x * point.y - a.y * point.x) / area - 0.5) <= 0.5;
}

// A point on its top or left edge is inside, and one on the other two is not.
static bool covers(const struct outline *outline, struct pixel point) {
    if (outline->is_oval)
        return is_in_oval(outline->corners, point);
    point = (struct pixel){point.x + 1e-6, point.y + 1e-7};
    bool inside = false;
    for (int i = 0; i < outline->count; i++) {
        struct pixel a = outline->corners[i];
        struct pixel b = outline->corners[i ? i - 1 : outline->count - 1];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

static int clamped(double position, int first, int count) {
    return (int)fmax(first, fmin(first + count, floor(position)));
}

struct cell_list cells_in_outline(struct work *work, const struct tiled_geometry *geometry,
                                  const struct outline *outline, struct box box) {
    if (outline->count == 0)
        return (struct cell_list){0};
    struct pixel *in_cells = NEW_ARRAY(work, struct pixel, outline->count);
    for (int i = 0; i < outline->count; i++)
        in_cells[i] = screen_to_cells(geometry, outline->corners[i]);
    struct bounds bounds = bounds_of(in_cells, outline->count);
    struct box near = {clamped(bounds.low.x - 1, box.left, box.width),
                       clamped(bounds.low.y - 1, box.top, box.height), 0, 0};
    near.width = clamped(bounds.high.x + 2, box.left, box.width) - near.left;
    near.height = clamped(bounds.high.y + 2, box.top, box.height) - near.top;
    struct cell_list list = {NEW_ARRAY(work, struct cell, box_area(near)), 0};
    for (int i = 0; i < box_area(near); i++) {
        work_spend(work, 8 + 2 * (int64_t)outline->count);
        if (covers(outline, cell_centre(geometry, box_cell(near, i))))
            list.cells[list.count++] = box_cell(near, i);
    }
    return list;
}
