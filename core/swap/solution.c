#include "core/swap/solution.h"

struct playing {
    struct swap_board *board;
    bool *held; // by the letter, for each cell
    int *path;
    struct cell *next_swap;
};

static int step_toward(struct swap_board *board, int from, int to) {
    const int16_t *neighbour = board->sites[from].neighbours;
    while (swap_distance(board, to, *neighbour) >= swap_distance(board, to, from))
        neighbour++;
    return *neighbour;
}

// Empties `from` and fills `to`. Tokens of one letter are alike, so one that stands in the way goes
// ahead and the one behind takes its place.
static void shift(struct playing *game, int from, int to) {
    int length = swap_distance(game->board, to, from);
    game->path[0] = from;
    for (int i = 1; i <= length; i++)
        game->path[i] = step_toward(game->board, game->path[i - 1], to);
    for (int start = length - 1, end = length; start >= 0; start--) {
        if (!game->held[game->path[start]])
            continue;
        for (int i = start; i < end; i++) {
            *game->next_swap++ = game->board->sites[game->path[i]].cell;
            *game->next_swap++ = game->board->sites[game->path[i + 1]].cell;
        }
        end = start;
    }
    game->held[from] = false;
    game->held[to] = true;
    work_spend(game->board->work, 8L * length);
}

const struct cell *swap_solution(struct matcher *matcher, struct goal goal) {
    struct swap_board *board = matcher->board;
    struct matching matching;
    match_goal(matcher, goal, &matching);
    struct cell *swaps = NEW_ARRAY(board->work, struct cell, 2 * matching.swaps);
    struct playing game = {board, NEW_ZEROED(board->work, bool, board->area),
                           NEW_ARRAY(board->work, int, board->area), swaps};
    for (int i = 0; i < matcher->tokens.count; i++)
        game.held[matcher->tokens.cells[i]] = true;

    // A token only ever leaves a goal cell for one of higher value, so those are filled first.
    for (int filled = 0; filled < matcher->size; filled++) {
        int next = 0;
        for (int i = 1; i < matcher->size; i++)
            if (matching.value[i] > matching.value[next])
                next = i;
        shift(&game, matching.token[next], goal_cell(goal, next));
        matching.value[next] = -1;
    }
    return swaps;
}
