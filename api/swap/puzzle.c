#include "api/swap/puzzle.h"

#include "api/grid.h"

enum { BYSTANDER = SWAP_WALL - 1 }; // a token that does not compete

struct letter {
    const char *name;
    int arrival;
};

struct alphabet {
    struct work *work;
    struct letter *letters;
    int count;
    json_t *chosen; // name to arrival, if the request lists the letters
};

static int add_letter(struct alphabet *alphabet, const char *symbol) {
    size_t size = strlen(symbol) + 1;
    const char *name = memcpy(NEW_ARRAY(alphabet->work, char, size), symbol, size);
    alphabet->letters[alphabet->count] = (struct letter){name, alphabet->count};
    return alphabet->count++;
}

static int token_for(void *context, const char *symbol) {
    struct alphabet *alphabet = context;
    if (strcmp(symbol, "#") == 0)
        return SWAP_WALL;
    if (alphabet->chosen) {
        json_t *arrival = json_object_get(alphabet->chosen, symbol);
        return arrival ? (int)json_integer_value(arrival) : BYSTANDER;
    }
    // A board with more letters than the cell limit is about to be refused.
    if (strcmp(symbol, ".") == 0 || alphabet->count == MOST_SWAP_CELLS)
        return BYSTANDER;
    return add_letter(alphabet, symbol);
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
                                        json_integer(add_letter(alphabet, symbol)));
        declare_symbol(format, symbol);
    }
}

// Byte order in UTF-8 is code point order.
static int compare_letters(const void *a, const void *b) {
    return strcmp(((const struct letter *)a)->name, ((const struct letter *)b)->name);
}

// Renumbers the board's letters by code point, and gives their names in that order.
static const char **sort_letters(struct alphabet *alphabet, struct grid *board) {
    qsort(alphabet->letters, (size_t)alphabet->count, sizeof *alphabet->letters, compare_letters);
    const char **names = NEW_ARRAY(alphabet->work, const char *, alphabet->count);
    uint16_t *ranks = NEW_ARRAY(alphabet->work, uint16_t, alphabet->count);
    for (int rank = 0; rank < alphabet->count; rank++) {
        names[rank] = alphabet->letters[rank].name;
        ranks[alphabet->letters[rank].arrival] = (uint16_t)rank;
    }
    for (int i = 0; i < grid_area(board); i++)
        if (board->values[i] < alphabet->count)
            board->values[i] = ranks[board->values[i]];
    return names;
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
    struct alphabet alphabet = {work, NEW_ARRAY(work, struct letter, MOST_SWAP_CELLS), 0, NULL};
    struct grid_format format = {.value_of = token_for,
                                 .context = &alphabet,
                                 .hint = "A cell needs a symbol.",
                                 .any_symbol = true,
                                 .most_side = MOST_SWAP_CELLS,
                                 .most_cells = MOST_SWAP_CELLS};
    struct value letters = field(body, "letters");
    if (letters.json)
        read_letters(letters, &format);
    struct swap_question question = {.board = read_grid(field(body, "board"), &format)};
    question.shape = read_shape(field(body, "shape"));
    question.rotations = read_bool_or(field(body, "rotations"), false);
    question.count_all = read_bool_or(field(body, "count_all"), false);
    question.letter_count = alphabet.count;
    return (struct named_puzzle){question, sort_letters(&alphabet, &question.board)};
}
