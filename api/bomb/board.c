#include "api/bomb/board.h"

#include <strings.h>

#include "api/grid/read.h"

const char *const bomb_kind_names[BOMB_CELL_KINDS] = {"floor", "enemy", "block", "wall"};
static const char *const default_symbols[BOMB_CELL_KINDS] = {".", "G", "B", "#"};

struct symbols {
    json_t *own; // symbol to kind
    bool replaced[BOMB_CELL_KINDS];
};

static int kind_of(void *context, const char *symbol) {
    const struct symbols *symbols = context;
    json_t *own = json_object_get(symbols->own, symbol);
    if (own)
        return (int)json_integer_value(own);
    for (int kind = 0; kind < BOMB_CELL_KINDS; kind++)
        if (!symbols->replaced[kind] && strcasecmp(symbol, default_symbols[kind]) == 0 &&
            !json_object_get(symbols->own, default_symbols[kind]))
            return kind;
    return UNKNOWN_SYMBOL;
}

static void add_symbol(struct value value, int kind, struct grid_format *format) {
    struct symbols *symbols = format->context;
    const char *symbol = read_symbol(value);
    json_t *taken = json_object_get(symbols->own, symbol);
    if (taken && json_integer_value(taken) != kind)
        refuse_at(value, INVALID_REQUEST, "The symbol \"%s\" is given to both %s and %s.", symbol,
                  bomb_kind_names[json_integer_value(taken)], bomb_kind_names[kind]);
    json_object_set_new_nocheck(symbols->own, symbol, json_integer(kind));
    declare_symbol(format, symbol);
}

static void read_symbols(struct value value, struct grid_format *format) {
    struct symbols *symbols = format->context;
    struct object kinds = open_object(value);
    symbols->own = json_object();
    for (int kind = 0; kind < BOMB_CELL_KINDS; kind++) {
        struct value given = field(&kinds, bomb_kind_names[kind]);
        symbols->replaced[kind] = given.json != NULL;
        if (json_is_array(given.json)) {
            for (int i = 0, count = read_array(given, 0, MAX_GRID_CELLS); i < count; i++)
                add_symbol(item(&given, i), kind, format);
        } else if (given.json) {
            add_symbol(given, kind, format);
        }
    }
    close_object(&kinds);
}

static const char usual_hint[] =
    "The symbols are . (floor), G (enemy), B (block) and # (wall), unless \"symbols\" gives "
    "others. \"otherwise\" gives all the rest a meaning.";

static struct grid read_cells(struct object *body, const char *hint) {
    struct symbols symbols = {0};
    struct grid_format format = {.value_of = kind_of,
                                 .context = &symbols,
                                 .hint = hint,
                                 .most_side = MAX_GRID_SIDE,
                                 .most_cells = MAX_GRID_CELLS};
    struct value own_symbols = field(body, "symbols");
    if (own_symbols.json)
        read_symbols(own_symbols, &format);
    struct value otherwise = field(body, "otherwise");
    format.has_otherwise = otherwise.json != NULL;
    format.otherwise = read_choice_or(otherwise, bomb_kind_names, BOMB_CELL_KINDS, 0);
    return read_grid(field(body, "grid"), &format);
}

struct grid read_bomb_grid(struct object *body) {
    return read_cells(body, usual_hint);
}

int read_radius(struct value value, const struct grid *grid) {
    int unlimited = max_int(grid->width, grid->height);
    return min_int(read_int_or(value, 0, MAX_GRID_CELLS, unlimited), unlimited);
}

struct bomb_board read_bomb_board(struct object *body) {
    return read_bomb_board_hinting(body, usual_hint);
}

struct bomb_board read_bomb_board_hinting(struct object *body, const char *hint) {
    struct bomb_board board = {.grid = read_cells(body, hint)};
    board.radius = read_radius(field(body, "radius"), &board.grid);

    struct value start = field(body, "start");
    board.has_start = start.json != NULL;
    if (board.has_start) {
        board.start = read_cell(start, &board.grid);
        int kind = grid_at(&board.grid, board.start);
        if (kind != BOMB_FLOOR)
            refuse_at(start, INVALID_REQUEST,
                      "The start must be floor, but the cell x %d, y %d is %s %s.", board.start.x,
                      board.start.y, kind == BOMB_ENEMY ? "an" : "a", bomb_kind_names[kind]);
    }
    return board;
}
