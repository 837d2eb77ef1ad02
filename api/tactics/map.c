#include "api/tactics/map.h"

#include <strings.h>

#include "api/grid/read.h"
#include "api/text/lines.h"
#include "core/tactics/level.h"

static const struct {
    const char *symbol, *digit, *terrain;
} default_symbols[] = {
    {".", "0", "plain"}, {"F", "1", "forest"}, {"M", "2", "mountain"}, {"~", "3", "river"},
    {"#", "4", "wall"},  {"O", "", "fort"},    {"^", "", "peak"},      {"T", "", "throne"},
};

struct legend {
    const struct name_set *terrains;
    struct value entries;
    bool has_numbers;
};

static int terrain_for(void *context, const char *symbol) {
    const struct legend *legend = context;
    const char *name = json_string_value(member(&legend->entries, symbol).json);
    if (name)
        return find_name(legend->terrains, name);
    for (int i = 0; i < COUNT_OF(default_symbols); i++)
        if (strcasecmp(symbol, default_symbols[i].symbol) == 0 ||
            (!legend->has_numbers && strcmp(symbol, default_symbols[i].digit) == 0))
            name = default_symbols[i].terrain;
    int terrain = name ? find_name(legend->terrains, name) : UNKNOWN_SYMBOL;
    work_spend(&legend->entries.call->work, 16);
    return terrain >= 0 ? terrain : find_name(legend->terrains, symbol);
}

static void check_legend(struct legend *legend, struct grid_format *format) {
    open_optional_object(legend->entries);
    const char *symbol;
    json_t *json;
    json_object_foreach (legend->entries.json, symbol, json) {
        struct value entry = member(&legend->entries, symbol);
        struct text text = {symbol, strlen(symbol)};
        if (!entry.json)
            continue;
        if (text.length == 0)
            refuse_at(entry, INVALID_REQUEST, "A symbol cannot be empty.");
        if (text.length > MAX_TEXT_BYTES)
            refuse_at(entry, LIMIT_EXCEEDED, "The symbol is longer than the limit of %d bytes.",
                      MAX_TEXT_BYTES);
        read_known_name(entry, legend->terrains);
        declare_symbol(format, symbol);
        legend->has_numbers |= is_integer(text);
    }
}

struct grid read_map(struct object *body, const struct ruleset *ruleset) {
    struct legend legend = {&ruleset->terrains, field(body, "legend"), false};
    struct grid_format format = {.value_of = terrain_for,
                                 .context = &legend,
                                 .most_side = MAX_GRID_SIDE,
                                 .most_cells = MAX_GRID_CELLS};
    check_legend(&legend, &format);
    struct value otherwise = field(body, "otherwise");
    format.has_otherwise = otherwise.json != NULL;
    format.otherwise = otherwise.json ? read_known_name(otherwise, legend.terrains) : 0;
    format.hint = legend.has_numbers
                      ? "A legend with numbers in it replaces the default digits: add it there, or "
                        "name a terrain for all the rest in \"otherwise\"."
                      : "These rules have no terrain for it. \"legend\" can give it one, or "
                        "\"otherwise\" one for all the rest.";
    return read_grid(field(body, "map"), &format);
}

struct cell_list read_cell_set(struct value value, const struct grid *map) {
    int count = read_array(value, 1, MAX_GRID_CELLS);
    struct cell_list list = {NEW_ARRAY(&value.call->work, struct cell, count), count};
    for (int i = 0; i < count; i++) {
        list.cells[i] = read_cell(item(&value, i), map);
        work_spend(&value.call->work, 32);
    }
    sort_cells(&list);
    return list;
}
