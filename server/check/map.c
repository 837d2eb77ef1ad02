#include "server/check/map.h"

#include <math.h>
#include <string.h>

#include "server/check/findings.h"
#include "server/check/sentences.h"

enum { CELL = 20 }; // from one centre to the next, in the picture

struct layout {
    bool hex_rows, hex_columns;
    int shifted; // 1 if the odd rows or columns are set off by half a cell, 0 if the even
};

struct point {
    double x, y;
};

static struct point centre_of(const struct layout *layout, int x, int y) {
    const double HEX_PITCH = 0.866;
    struct point point = {x, y};
    if (layout->hex_rows)
        point = (struct point){x + (y % 2 == layout->shifted) / 2.0, y * HEX_PITCH + 0.08};
    if (layout->hex_columns)
        point = (struct point){x * HEX_PITCH + 0.08, y + (x % 2 == layout->shifted) / 2.0};
    return (struct point){CELL * (point.x + 0.5), CELL * (point.y + 0.5)};
}

static struct point centre_at(const struct layout *layout, const json_t *cell) {
    return centre_of(layout, (int)number_at(cell, "x"), (int)number_at(cell, "y"));
}

// A cell's outline, as part of a path.
static void put_outline(FILE *file, const struct layout *layout, struct point centre) {
    put(file, "M%.1f %.1f%s", centre.x, centre.y,
        layout->hex_rows      ? "m0-11.5l10 5.8v11.5l-10 5.8-10-5.8v-11.5z"
        : layout->hex_columns ? "m-11.5 0l5.8-10h11.5l5.8 10-5.8 10h-11.5z"
                              : "m-10-10h20v20h-20z");
}

// What a terrain does decides its colour, unless its name tells of water or trees.
static const char *terrain_class(const json_t *terrain) {
    static const char *const looks[][2] = {
        {"water", "water"},  {"river", "water"}, {"lake", "water"}, {"ocean", "water"},
        {"forest", "trees"}, {"wood", "trees"},  {"tree", "trees"}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        const char *name = text_at(terrain, "name");
        const char *found = strcasestr(name, looks[i][0]);
        if (found && (found == name || found[-1] == '_'))
            return looks[i][1];
    }
    return text_at(terrain, "kind");
}

static size_t terrain_at(const json_t *map, size_t x, size_t y) {
    return (size_t)json_integer_value(json_array_get(json_array_get(map, y), x));
}

static void put_terrain(FILE *file, const struct layout *layout, const json_t *map,
                        const json_t *terrain, size_t index) {
    put(file, "\n<path class='land %s' d='", terrain_class(terrain));
    for (size_t y = 0; y < json_array_size(map); y++)
        for (size_t x = 0; x < json_array_size(json_array_get(map, y)); x++)
            if (terrain_at(map, x, y) == index)
                put_outline(file, layout, centre_of(layout, (int)x, (int)y));
    put(file, "'><title>%s</title></path>", text_at(terrain, "name"));
}

static void put_deaths(FILE *file, const struct layout *layout, const json_t *report) {
    const json_t *deaths = json_object_get(report, "deaths");
    double most = 0;
    size_t i;
    json_t *cell;
    json_array_foreach (deaths, i, cell)
        most = fmax(most, number_at(cell, "count"));
    json_array_foreach (deaths, i, cell) {
        struct point centre = centre_at(layout, cell);
        put(file,
            "<circle class=death cx=%.1f cy=%.1f r=%.1f><title>%.2f in a game</title></circle>",
            centre.x, centre.y, CELL * 0.55 * sqrt(number_at(cell, "count") / most),
            number_at(cell, "count") / number_at(report, "games"));
    }
}

static bool put_goals(FILE *file, const struct layout *layout, const json_t *objectives) {
    size_t count = 0;
    size_t i;
    json_t *objective;
    put(file, "\n<path class=goal d='");
    json_array_foreach (objectives, i, objective) {
        const json_t *cells = json_object_get(objective, "cells");
        for (size_t k = 0; k < json_array_size(cells); k++, count++)
            put_outline(file, layout, centre_at(layout, json_array_get(cells, k)));
    }
    put(file, "'/>");
    return count > 0;
}

const char *unit_class(const json_t *unit, const json_t *level) {
    return flag_at(unit, "foe")                                         ? "foe"
           : strcmp(text_at(unit, "team"), text_at(level, "team")) == 0 ? "own"
                                                                        : "ally";
}

static void put_tokens(FILE *file, const struct layout *layout, const json_t *level) {
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(json_object_get(level, "board"), "units"), i, unit) {
        struct point centre = centre_at(layout, unit);
        bool later = flag_at(unit, "later");
        put(file,
            "\n<g class='unit %s%s' transform='translate(%.1f %.1f)'><title>%s%s</title>"
            "<rect x=-5.5 y=-5.5 width=11 height=11 rx=2.5 /><text>%zu</text></g>",
            unit_class(unit, level), later ? " later" : "", centre.x, centre.y, text_at(unit, "id"),
            later ? ", who comes later" : "", i + 1);
    }
}

void put_map(FILE *file, const json_t *level) {
    const json_t *board = json_object_get(level, "board");
    const json_t *map = json_object_get(board, "map");
    const json_t *terrains = json_object_get(board, "terrain");
    const char *grid = text_at(board, "grid");
    struct layout layout = {strstr(grid, "rows"), strstr(grid, "columns"), !strstr(grid, "even")};
    size_t width = json_array_size(json_array_get(map, 0));
    size_t height = json_array_size(map);
    struct point end = {0, 0};
    for (size_t cell = 0; cell < width * height; cell++) {
        struct point centre = centre_of(&layout, (int)(cell % width), (int)(cell / width));
        end = (struct point){fmax(end.x, centre.x), fmax(end.y, centre.y)};
    }

    put(file, "<svg class=map viewBox='-2 -2 %.0f %.0f' role=img aria-label='The map'>", end.x + 14,
        end.y + 14);
    size_t i;
    json_t *terrain;
    json_array_foreach (terrains, i, terrain)
        if (flag_at(terrain, "used"))
            put_terrain(file, &layout, map, terrain, i);
    bool has_goals = put_goals(file, &layout, json_object_get(board, "objectives"));
    put_deaths(file, &layout, usual_report(level));
    put_tokens(file, &layout, level);
    put(file, "</svg><ul class=legend><li class=death>deaths on all sides%s",
        has_goals ? "<li class=goal>goal" : "");
    json_array_foreach (terrains, i, terrain)
        if (flag_at(terrain, "used"))
            put(file, "<li class=%s>%s", terrain_class(terrain), text_at(terrain, "name"));
    put(file, "</ul>\n");
}
