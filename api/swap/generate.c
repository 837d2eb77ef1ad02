// POST /v1/swap-puzzle/generate
#include "core/swap/generate/generate.h"

#include "api/endpoints.h"
#include "api/swap/puzzle.h"
#include "api/swap/solution.h"
#include "api/text/cells.h"
#include "api/text/lines.h"
#include "core/swap/goals.h"
#include "core/swap/tokens.h"

// Puzzles are written as they are made, so that little is left to do when time runs out.
struct listing {
    struct writer *out;
    const struct named_puzzle *puzzle;
    int swaps;
    char *row;     // room for a row of text, or NULL to write rows as arrays
    size_t length; // of the reply, up to the end of the last whole puzzle
};

static const char *symbol_of(const struct named_puzzle *puzzle, int value) {
    return value == SWAP_WALL ? "#" : puzzle->symbols[value];
}

// Whether every token can stand in a row of text and be read back as itself.
static bool fits_text_rows(const struct named_puzzle *puzzle) {
    const struct grid *board = &puzzle->question.board;
    for (int i = 0; i < grid_area(board); i++) {
        const char *name = symbol_of(puzzle, board->values[i]);
        struct text symbol = {name, strlen(name)};
        if (utf8_first(symbol) != symbol.length || punctuation_of(symbol) ||
            leading_blank(symbol, 0) || without_bom(symbol).length == 0)
            return false;
    }
    return true;
}

static void write_board(struct writer *out, const struct named_puzzle *puzzle,
                        const struct grid *board, char *text) {
    begin_array(out, "board");
    for (const uint16_t *row = board->values; row < board->values + grid_area(board);
         row += board->width) {
        if (text) {
            char *end = text;
            for (int x = 0; x < board->width; x++)
                end = stpcpy(end, symbol_of(puzzle, row[x]));
            write_string(out, NULL, text);
        } else {
            begin_array(out, NULL);
            for (int x = 0; x < board->width; x++)
                write_string(out, NULL, symbol_of(puzzle, row[x]));
            end_array(out);
        }
    }
    end_array(out);
}

static void write_puzzle(void *context, const struct made_puzzle *made) {
    struct listing *listing = context;
    struct writer *out = listing->out;
    begin_object(out, NULL);
    write_board(out, listing->puzzle, &made->board, listing->row);
    write_int(out, "swaps", listing->swaps);
    write_string(out, "count", made->count);
    write_int(out, "goals", made->goals);
    write_int(out, "decoys", made->decoys);
    write_swap_solution(out, listing->puzzle->symbols[made->solution_letter], made->solution,
                        listing->swaps);
    end_object(out);
    listing->length = out->length;
}

static void check_board(struct value board, const struct swap_question *question) {
    struct goals goals = swap_goals(&board.call->work, question);
    if (goals.count == 0)
        refuse_at(board, INVALID_REQUEST,
                  "The board has no room for the shape, within its edges and off its walls.");
    const struct tokens *tokens = swap_tokens(&board.call->work, question);
    int most = 0;
    for (int letter = 0; letter < question->letter_count; letter++)
        most = max_int(most, tokens[letter].count);
    if (most < goals.size)
        refuse_at(
            board, INVALID_REQUEST,
            "The shape takes %d tokens of one letter, but no competing letter has more than %d.",
            goals.size, most);
}

void solve_swap_generate(struct call *call, struct object *body) {
    enum { MOST_BYTES_A_CHARACTER = 4 };
    struct named_puzzle puzzle = read_swap_puzzle(body);
    struct puzzle_order order = {.question = puzzle.question, .blank = puzzle.blank};
    order.swaps = read_int(field(body, "swaps"), 0, MOST_ORDERED_SWAPS);
    order.unique = read_bool_or(field(body, "unique"), true);
    order.puzzles = read_int_or(field(body, "puzzles"), 1, MOST_PUZZLES, 1);
    struct value seed = field(body, "seed");
    order.seed = seed.json ? (uint64_t)read_int64(seed, 0, MAX_SAFE_INTEGER) : 0;
    close_object(body);
    check_board(member(&body->value, "board"), &order.question);

    struct writer *out = &call->out;
    begin_array(out, "puzzles");
    struct listing listing = {out, &puzzle, order.swaps, NULL, out->length};
    if (fits_text_rows(&puzzle))
        listing.row =
            NEW_ARRAY(&call->work, char, MOST_BYTES_A_CHARACTER *order.question.board.width + 1);
    enum order_outcome outcome = swap_generate(&call->work, &order, write_puzzle, &listing);
    out->length = listing.length;
    out->overflowed = false;
    end_array(out);
    write_bool(out, "complete", outcome == ORDER_MET);
    write_bool(out, "exhausted", outcome == ORDER_EXHAUSTED);
}
