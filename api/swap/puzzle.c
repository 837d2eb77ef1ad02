#include "api/swap/puzzle.h"

#include "api/grid/read.h"
#include "core/base/sort.h"

struct letter {
    const char *name;
    int arrival;
    bool competes;
};

struct alphabet {
    struct work *work;
    struct letter *letters;
    int count, room;
    json_t *chosen; // name to arrival, if the request lists the letters
};

static int add_letter(struct alphabet *alphabet, const char *symbol, bool competes) {
    size_t size = strlen(symbol) + 1;
    const char *name = memcpy(NEW_ARRAY(alphabet->work, char, size), symbol, size);
    alphabet->letters[alphabet->count] = (struct letter){name, alphabet->count, competes};
    return alphabet->count++;
}

static int token_for(void *context, const char *symbol) {
    struct alphabet *alphabet = context;
    json_t *arrival = json_object_get(alphabet->chosen, symbol);
    if (arrival)
        return (int)json_integer_value(arrival);
    // A board with more letters than the cell limit is about to be refused.
    if (strcmp(symbol, "#") == 0 || alphabet->count == alphabet->room)
        return SWAP_WALL;
    return add_letter(alphabet, symbol, !alphabet->chosen && strcmp(symbol, ".") != 0);
}

static void read_letters(struct value list, struct grid_format *format) {
    struct alphabet *alphabet = format->context;
    alphabet->chosen = json_object();
    for (int i = 0, count = read_array(list, 0, MOST_SWAP_CELLS); i < count; i++) {
        const char *symbol = read_symbol(item(&list, i));
        if (strcmp(symbol, "#") == 0)
            refuse_at(item(&list, i), INVALID_REQUEST, "\"#\" is a wall and cannot compete.");
        if (!json_object_get(alphabet->chosen, symbol))
            json_object_set_new_nocheck(alphabet->chosen, symbol,
                                        json_integer(add_letter(alphabet, symbol, true)));
        declare_symbol(format, symbol);
    }
}

// Byte order in UTF-8 is code point order.
static int compare_letters(const void *first, const void *second) {
    const struct letter *a = first;
    const struct letter *b = second;
    return a->competes != b->competes ? b->competes - a->competes : strcmp(a->name, b->name);
}

// Renumbers the board's tokens so that those that compete come first, by code point.
static void sort_letters(struct alphabet *alphabet, struct named_puzzle *puzzle) {
    sort_items(alphabet->letters, (size_t)alphabet->count, sizeof *alphabet->letters,
               compare_letters);
    puzzle->symbols = NEW_ARRAY(alphabet->work, const char *, alphabet->count);
    uint16_t *ranks = NEW_ARRAY(alphabet->work, uint16_t, alphabet->count);
    for (int rank = 0; rank < alphabet->count; rank++) {
        struct letter letter = alphabet->letters[rank];
        puzzle->symbols[rank] = letter.name;
        ranks[letter.arrival] = (uint16_t)rank;
        puzzle->question.letter_count += letter.competes;
        if (!letter.competes && strcmp(letter.name, ".") == 0)
            puzzle->blank = rank;
    }
    struct grid *board = &puzzle->question.board;
    for (int i = 0; i < grid_area(board); i++)
        if (board->values[i] != SWAP_WALL)
            board->values[i] = ranks[board->values[i]];
}

static int shape_value(void *context, const char *symbol) {
    bool *has_mark = context;
    if (!symbol[1] && strchr(".0 ", symbol[0]))
        return 0;
    if (*has_mark)
        return UNKNOWN_SYMBOL;
    *has_mark = true;
    return 1;
}

static struct grid read_shape(struct value value) {
    if (!value.json) {
        struct grid square = {2, 2, NEW_ARRAY(&value.call->work, uint16_t, 4)};
        for (int i = 0; i < grid_area(&square); i++)
            square.values[i] = 1;
        return square;
    }
    bool has_mark = false;
    struct grid shape = read_grid(
        value, &(struct grid_format){
                   .value_of = shape_value,
                   .context = &has_mark,
                   .hint = "A shape marks its cells with one symbol; its holes are ., 0 and space.",
                   .most_side = MOST_SWAP_CELLS,
                   .most_cells = MOST_SWAP_CELLS,
                   .verbatim = true});
    int filled = 0;
    for (int i = 0; i < grid_area(&shape); i++)
        filled += shape.values[i];
    if (filled == 0)
        refuse_at(value, INVALID_REQUEST, "The shape has no cell to fill.");
    if (filled > MOST_SHAPE_CELLS)
        refuse_at(value, LIMIT_EXCEEDED, "The shape has %d cells to fill; the limit is %d.", filled,
                  MOST_SHAPE_CELLS);
    return shape;
}

struct named_puzzle read_swap_puzzle(struct object *body) {
    struct work *work = &body->value.call->work;
    struct value letters = field(body, "letters");
    int room = MOST_SWAP_CELLS * (letters.json ? 2 : 1); // those listed, and those on the board
    struct alphabet alphabet = {work, NEW_ARRAY(work, struct letter, room), 0, room, NULL};
    struct grid_format format = {.value_of = token_for,
                                 .context = &alphabet,
                                 .hint = "A cell needs a symbol.",
                                 .any_symbol = true,
                                 .most_side = MOST_SWAP_CELLS,
                                 .most_cells = MOST_SWAP_CELLS};
    if (letters.json)
        read_letters(letters, &format);
    struct swap_question question = {.board = read_grid(field(body, "board"), &format)};
    question.shape = read_shape(field(body, "shape"));
    question.rotations = read_bool_or(field(body, "rotations"), false);
    struct named_puzzle puzzle = {question, .blank = NO_BLANK};
    sort_letters(&alphabet, &puzzle);
    return puzzle;
}
