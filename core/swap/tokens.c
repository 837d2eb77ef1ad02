#include "core/swap/tokens.h"

struct tokens *swap_tokens(struct work *work, const struct swap_question *question) {
    const struct grid *board = &question->board;
    struct tokens *tokens = NEW_ZEROED(work, struct tokens, question->letter_count);
    int *ends = NEW_ARRAY(work, int, question->letter_count);
    int *cells = NEW_ARRAY(work, int, grid_area(board));
    for (int cell = 0; cell < grid_area(board); cell++)
        if (board->values[cell] < question->letter_count)
            tokens[board->values[cell]].count++;
    for (int letter = 0, first = 0; letter < question->letter_count; letter++) {
        tokens[letter].cells = cells + first;
        ends[letter] = first;
        first += tokens[letter].count;
    }
    for (int cell = 0; cell < grid_area(board); cell++)
        if (board->values[cell] < question->letter_count)
            cells[ends[board->values[cell]]++] = cell;
    return tokens;
}
