#include "core/bomb/live/moves.h"

// `site` is where the move leaves the player on tick 1.
static struct live_move rate_move(struct walker *walker, enum move_kind kind, int site) {
    struct live_move move = {kind, 1, 0};
    if (next_fire(walker->forecast, site, 1) == 1)
        return move;
    find_visits(walker, site, 1, forecast_last_fire(walker->forecast));
    for (int i = 0; i < walker->count; i++) {
        move.dies_at = max_int(move.dies_at, walker->visits[i].fire);
        move.shelters += walker->visits[i].fire == NEVER;
    }
    return move;
}

static struct live_move rate_drop(struct walker *walker, struct drop_trial *trial, int site) {
    if (next_fire(walker->forecast, site, 1) == 1)
        return (struct live_move){MOVE_BOMB, 1, 0};
    try_drop(trial, site, 1);
    struct live_move move = rate_move(walker, MOVE_BOMB, site);
    undo_drop(trial);
    return move;
}

int rate_moves(struct walker *walker, struct drop_trial *trial,
               struct live_move moves[MOVE_KINDS]) {
    const struct fire_forecast *forecast = walker->forecast;
    int start = site_of(forecast, forecast->question->board.start);
    int count = 0;
    moves[count++] = rate_move(walker, MOVE_STAY, start);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = start + forecast->steps[direction];
        if (first_opening(forecast, next) == 1)
            moves[count++] = rate_move(walker, (enum move_kind)(MOVE_UP + direction), next);
    }
    if (forecast->question->fuse > 0 && first_opening(forecast, start) == 1)
        moves[count++] = rate_drop(walker, trial, start);
    return count;
}
