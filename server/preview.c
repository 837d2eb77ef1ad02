#include "server/preview.h"

#include <stdarg.h>
#include <string.h>

#include "core/base/compiler.h"
#include "core/base/numbers.h"
#include "server/complain.h"

// Each cell is two characters wide, which makes it about square.
struct look {
    char text[3];
    int colour; // of a terminal
};

enum { BOLD = 1, FAINT = 2, RED = 31, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

// For terrain that all can enter, that some can, and that none can. The last of a row stands for
// all the rest.
enum { OPEN, GAP, BARRED, KINDS, LOOKS = 6 };
static const struct look terrain_looks[KINDS][LOOKS] = {
    {{". ", FAINT}, {", ", GREEN}, {"' ", YELLOW}, {": ", CYAN}, {"- ", MAGENTA}, {"_ ", FAINT}},
    {{"~~", BLUE}, {"^^", YELLOW}, {"==", CYAN}, {"++", MAGENTA}, {"vv", GREEN}, {"**", BLUE}},
    {{"##", BOLD}, {"%%", YELLOW}, {"&&", GREEN}, {"@@", MAGENTA}, {"[]", CYAN}, {"$$", BOLD}}};

struct preview {
    FILE *out;
    bool in_colour;
    json_t *summary, *request;
    json_t *looks; // by terrain, its number in the table
    json_t *units; // by "x,y"
};

// Names come from the level's file, and must not command the terminal.
PRINTF_LIKE(2, 3) static void say(const struct preview *preview, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_masked(preview->out, "", format, arguments);
    va_end(arguments);
}

static void draw(const struct preview *preview, struct look look) {
    if (preview->in_colour)
        (void)fprintf(preview->out, "\033[%dm%s\033[0m", look.colour, look.text);
    else
        (void)fputs(look.text, preview->out);
}

static bool is_listed(const struct preview *preview, const char *list, const json_t *name) {
    size_t i;
    const json_t *item;
    json_array_foreach (json_object_get(preview->summary, list), i, item)
        if (json_equal(item, name))
            return true;
    return false;
}

static int kind_of(const struct preview *preview, const json_t *name) {
    const json_t *terrains = json_object_get(json_object_get(preview->request, "rules"), "terrain");
    const json_t *cost =
        json_object_get(json_object_get(terrains, json_string_value(name)), "cost");
    return !is_listed(preview, "barred", name) ? OPEN : json_is_object(cost) ? GAP : BARRED;
}

static void choose_looks(const struct preview *preview) {
    int counts[KINDS] = {0};
    size_t x;
    size_t y;
    const json_t *row;
    const json_t *cell;
    json_array_foreach (json_object_get(preview->request, "map"), y, row) {
        json_array_foreach (row, x, cell) {
            if (json_object_get(preview->looks, json_string_value(cell)))
                continue;
            int kind = kind_of(preview, cell);
            json_object_set_new(preview->looks, json_string_value(cell),
                                json_integer(kind * LOOKS + min_int(counts[kind]++, LOOKS - 1)));
        }
    }
}

static struct look terrain_look(const struct preview *preview, const char *name) {
    json_int_t number = json_integer_value(json_object_get(preview->looks, name));
    return terrain_looks[number / LOOKS][number % LOOKS];
}

// The usual teams go by their initials, and the others by number.
static struct look team_look(const struct preview *preview, const char *team) {
    static const char *const usual[] = {"player", "enemy", "ally"};
    static const struct look looks[] = {{"P ", BLUE}, {"E ", RED}, {"A ", GREEN}};
    for (int i = 0; i < COUNT_OF(usual); i++)
        if (strcmp(team, usual[i]) == 0)
            return looks[i];
    int place = 0;
    const char *name;
    const json_t *count;
    json_object_foreach (json_object_get(preview->summary, "units"), name, count) {
        if (strcmp(name, team) == 0)
            break;
        place++;
    }
    return (struct look){{"123456789BCDFGHJ"[place % 16], ' '}, YELLOW + place % 4};
}

static struct look unit_look(const struct preview *preview, const json_t *unit) {
    const char *team = json_string_value(json_object_get(unit, "team"));
    struct look look = team_look(preview, team ? team : "");
    if (is_listed(preview, "in_walls", json_object_get(unit, "id")))
        look.text[1] = '!';
    if (is_listed(preview, "cut_off", json_object_get(unit, "id")))
        look.text[1] = '?';
    return look;
}

static void draw_map(const struct preview *preview) {
    char place[64];
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(preview->request, "units"), i, unit) {
        (void)snprintf(place, sizeof place, "%d,%d",
                       (int)json_integer_value(json_object_get(unit, "x")),
                       (int)json_integer_value(json_object_get(unit, "y")));
        json_object_set(preview->units, place, unit);
    }
    const char *grid =
        json_string_value(json_object_get(json_object_get(preview->request, "rules"), "grid"));
    size_t x;
    size_t y;
    const json_t *row;
    const json_t *cell;
    json_array_foreach (json_object_get(preview->request, "map"), y, row) {
        if (strcmp(grid, y % 2 ? "hex_odd_rows" : "hex_even_rows") == 0)
            (void)fputc(' ', preview->out);
        json_array_foreach (row, x, cell) {
            (void)snprintf(place, sizeof place, "%zu,%zu", x, y);
            unit = json_object_get(preview->units, place);
            draw(preview,
                 unit ? unit_look(preview, unit) : terrain_look(preview, json_string_value(cell)));
        }
        (void)fputc('\n', preview->out);
    }
}

static void draw_legend(const struct preview *preview) {
    const char *name;
    const json_t *json;
    json_object_foreach (preview->looks, name, json) {
        draw(preview, terrain_look(preview, name));
        say(preview, " %s%s", name, json_integer_value(json) >= LOOKS ? " (barred)" : "");
    }
    json_object_foreach (json_object_get(preview->summary, "units"), name, json) {
        draw(preview, team_look(preview, name));
        say(preview, " %s: %d", name, (int)json_integer_value(json));
    }
    if (json_array_size(json_object_get(preview->summary, "in_walls")) > 0)
        say(preview, " ! in a wall");
    if (json_array_size(json_object_get(preview->summary, "cut_off")) > 0)
        say(preview, " ? can walk to no foe");
}

void draw_preview(FILE *out, json_t *reply, bool in_colour) {
    struct preview preview = {out,
                              in_colour,
                              json_object_get(reply, "summary"),
                              json_object_get(reply, "request"),
                              json_object(),
                              json_object()};
    choose_looks(&preview);
    draw_map(&preview);
    (void)fputc('\n', out);
    draw_legend(&preview);
    (void)fputc('\n', out);
    say(&preview, "%s. %g%% of the cells can be walked.",
        json_is_true(json_object_get(preview.summary, "playable")) ? "Playable" : "Not playable",
        100 * json_number_value(json_object_get(preview.summary, "walkable")));
    size_t i;
    const json_t *note;
    json_array_foreach (json_object_get(reply, "notes"), i, note)
        say(&preview, "- %s", json_string_value(note));
    json_decref(preview.looks);
    json_decref(preview.units);
}
