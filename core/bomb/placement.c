#include "core/bomb/placement.h"

#include "core/base/ranking.h"
#include "core/base/walk.h"
#include "core/bomb/escape.h"
#include "core/bomb/tally.h"

static int compare_placements(const void *first, const void *second) {
    const struct placement *a = first;
    const struct placement *b = second;
    if (a->kills != b->kills)
        return b->kills - a->kills;
    if (a->blocks != b->blocks)
        return b->blocks - a->blocks;
    return a->steps != b->steps ? a->steps - b->steps : cell_compare(a->cell, b->cell);
}

struct placement_answer bomb_place(struct work *work, const struct placement_question *question) {
    const struct bomb_board *board = &question->board;
    const struct grid *grid = &board->grid;
    const int *steps = bomb_steps(work, board);
    const uint16_t *tallies = bomb_tallies(work, board);
    const bool *escapable =
        question->fuse == NO_FUSE ? NULL : bomb_escapable(work, board, question->fuse);
    int16_t *heatmap = question->heatmap ? NEW_ARRAY(work, int16_t, grid_area(grid)) : NULL;
    struct ranking ranking =
        ranking_create(work, question->top, sizeof(struct placement), compare_placements);

    int candidates = 0;
    int fewest_kills = 0; // that can still be listed
    for (int index = 0; index < grid_area(grid); index++) {
        // Candidates are scattered at random, so a branch here would often be mispredicted.
        bool is_candidate =
            bomb_is_candidate(board, steps, index) & (!escapable || escapable[index]);
        int kills = tally_kills(tallies[index]) | (is_candidate - 1); // NOT_A_CANDIDATE if not
        candidates += is_candidate;
        if (heatmap)
            heatmap[index] = (int16_t)kills;
        if (kills < fewest_kills)
            continue;
        ranking_offer(&ranking,
                      &(struct placement){grid_cell(grid, index), kills,
                                          tally_blocks(tallies[index]), steps ? steps[index] : 0});
        if (ranking.last)
            fewest_kills = ((const struct placement *)ranking.last)->kills;
        work_spend(work, 8);
    }

    struct placement_answer answer = {.candidates = candidates, .heatmap = heatmap};
    answer.placements = ranking_finish(&ranking);
    answer.placement_count = ranking.count;
    if (candidates > 0) {
        struct cell best = answer.placements[0].cell;
        answer.enemies = bomb_hits(work, board, best, BOMB_ENEMY);
        if (steps)
            answer.path = walk_path(work, grid, steps, best);
        if (escapable)
            answer.escape = bomb_escape(work, board, best);
    }
    return answer;
}
