// Random levels, against who can walk where in the picture that the editor draws.
#include "core/base/random.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"

enum { MOST_CELLS = 36, UNITS = 4, TILE_WIDTH = 32, TILE_HEIGHT = 16 };

struct picture {
    bool staggered, shifts_columns, shifts_even;
    int width, count;
    bool walls[MOST_CELLS];
    int units[UNITS]; // their cells. The even ones are the player's
};

static struct picture draw(struct random *random) {
    struct picture picture = {.staggered = random_below(random, 4) > 0};
    picture.shifts_columns = random_below(random, 2);
    picture.shifts_even = random_below(random, 2);
    picture.width = 2 + random_below(random, 5);
    picture.count = picture.width * (2 + random_below(random, 5));
    for (int i = 0; i < picture.count; i++)
        picture.walls[i] = random_below(random, 4) == 0;
    int share = picture.count / UNITS;
    for (int i = 0; i < UNITS; i++)
        picture.units[i] = i * share + random_below(random, share);
    return picture;
}

// In half tiles.
static struct cell middle_of(const struct picture *picture, int index) {
    int x = index % picture->width;
    int y = index / picture->width;
    if (!picture->staggered)
        return (struct cell){2 * x + 1, 2 * y + 1};
    if (picture->shifts_columns)
        return (struct cell){x + 1, 2 * y + 1 + (x % 2 != picture->shifts_even)};
    return (struct cell){2 * x + 1 + (y % 2 != picture->shifts_even), y + 1};
}

static bool share_a_side(const struct picture *picture, int a, int b) {
    int dx = abs(middle_of(picture, a).x - middle_of(picture, b).x);
    int dy = abs(middle_of(picture, a).y - middle_of(picture, b).y);
    return picture->staggered ? dx == 1 && dy == 1 : dx + dy == 2;
}

static bool comes_up_to_a_foe(const struct picture *picture, int unit, int cell, bool *seen) {
    seen[cell] = true;
    for (int foe = 1 - unit % 2; foe < UNITS; foe += 2)
        if (share_a_side(picture, cell, picture->units[foe]))
            return true;
    for (int next = 0; next < picture->count; next++)
        if (!seen[next] && !picture->walls[next] && share_a_side(picture, cell, next) &&
            comes_up_to_a_foe(picture, unit, next, seen))
            return true;
    return false;
}

static const char *save(const struct picture *picture) {
    const char *ids = "";
    for (int i = 0; i < picture->count; i++)
        ids = format_text("%s%s%d", ids,
                          i == 0               ? ""
                          : i % picture->width ? ","
                                               : ",\n",
                          1 + picture->walls[i]);
    const char *objects = "";
    for (int i = 0; i < UNITS; i++) {
        struct cell middle = middle_of(picture, picture->units[i]);
        objects = format_text("%s<object name='u%d' type='%s' x='%d' y='%d'/>", objects, i,
                              i % 2 ? "foe" : "player", middle.x * TILE_WIDTH / 2,
                              middle.y * TILE_HEIGHT / 2);
    }
    return format_text(
        "<map orientation='%s' staggeraxis='%s' staggerindex='%s' width='%d' height='%d' "
        "tilewidth='%d' tileheight='%d'><tileset firstgid='1'><tile id='1' type='wall'/></tileset>"
        "%s<objectgroup>%s</objectgroup></map>",
        picture->staggered ? "staggered" : "orthogonal", picture->shifts_columns ? "x" : "y",
        picture->shifts_even ? "even" : "odd", picture->width, picture->count / picture->width,
        TILE_WIDTH, TILE_HEIGHT, tmx_layer("Land", ids), objects);
}

static const char *wanted_summary(const struct picture *picture) {
    const char *lists[2] = {"", ""};
    for (int i = 0; i < UNITS; i++) {
        bool seen[MOST_CELLS] = {false};
        bool in_wall = picture->walls[picture->units[i]];
        if (in_wall || !comes_up_to_a_foe(picture, i, picture->units[i], seen))
            lists[in_wall] =
                format_text("%s%s'u%d'", lists[in_wall], lists[in_wall][0] ? "," : "", i);
    }
    return format_text("{'cut_off':[%s],'in_walls':[%s],'refusal':null}", lists[false],
                       lists[true]);
}

Test(oracle_import, the_request_is_walked_as_the_picture_is_though_it_is_staggered) {
    for (int seed = 0; seed < 400; seed++) {
        struct random random = {(uint64_t)seed};
        struct picture picture = draw(&random);
        check(json_has(json_at(import_text(save(&picture), ""), "/summary"),
                       wanted_summary(&picture)),
              seed);
    }
}
