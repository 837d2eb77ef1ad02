#include "core/bomb/live/moves.h"

#include "core/bomb/live/blocking.h"

// A player who can live until some tick can live until any earlier one, so a binary search finds
// the last.
static void allow_for_blocking(struct blockade *blockade, int site, struct live_move *move) {
    if (move->dies_at == NEVER && outlasts_blocking(blockade, site, FOR_GOOD) == SAFE)
        return;
    int lives = 0;
    int dead = min_int(move->dies_at, forecast_last_fire(blockade->walker.forecast));
    while (dead - lives > 1) {
        int middle = (lives + dead) / 2;
        *(outlasts_blocking(blockade, site, middle) == SAFE ? &lives : &dead) = middle;
    }
    *move = (struct live_move){move->kind, dead, 0};
}

// `site` is where the move takes the player on tick 1. `blockade` is NULL unless players block.
static struct live_move rate_move(struct walker *walker, struct blockade *blockade,
                                  enum move_kind kind, int site) {
    struct live_move move = {kind, 1, 0};
    site = blockade ? first_step_end(blockade, site) : site;
    if (next_fire(walker->forecast, site, 1) == 1)
        return move;
    find_visits(walker, &site, 1, 1, forecast_last_fire(walker->forecast));
    for (int i = 0; i < walker->count; i++) {
        move.dies_at = max_int(move.dies_at, walker->visits[i].fire);
        move.shelters += walker->visits[i].fire == NEVER;
    }
    if (blockade)
        allow_for_blocking(blockade, site, &move);
    return move;
}

static struct live_move rate_drop(struct walker *walker, struct blockade *blockade,
                                  struct drop_trial *trial, int site) {
    if (next_fire(walker->forecast, site, 1) == 1)
        return (struct live_move){MOVE_BOMB, 1, 0};
    try_drop(trial, site, 1);
    struct live_move move = rate_move(walker, blockade, MOVE_BOMB, site);
    undo_drop(trial);
    return move;
}

int rate_moves(struct walker *walker, struct drop_trial *trial,
               struct live_move moves[MOVE_KINDS]) {
    const struct fire_forecast *forecast = walker->forecast;
    struct blockade *blockade =
        forecast->question->players_block ? blockade_create(forecast, INT64_MAX) : NULL;
    int start = site_of(forecast, forecast->question->board.start);
    int count = 0;
    moves[count++] = rate_move(walker, blockade, MOVE_STAY, start);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = start + forecast->steps[direction];
        if (first_opening(forecast, next) == 1)
            moves[count++] =
                rate_move(walker, blockade, (enum move_kind)(MOVE_UP + direction), next);
    }
    if (forecast->question->fuse > 0 && first_opening(forecast, start) == 1)
        moves[count++] = rate_drop(walker, blockade, trial, start);
    return count;
}
