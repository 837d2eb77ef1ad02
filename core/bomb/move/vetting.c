#include "core/bomb/move/vetting.h"

#include "core/bomb/live/drop.h"
#include "core/bomb/move/sliding.h"

// The ticks that may be tried for each unit of effort. The blocking budget is shared by all the
// proofs on the forecast, and the sliding budget is for each proof.
enum { BLOCKING_BUDGET = 100000, SLIDING_BUDGET = 200 };

struct vetter {
    struct fire_forecast *forecast;
    const struct bout *game;
    struct walker walker;
    struct drop_trial trial;
    struct blockade *blockade;
    int effort;
};

static enum standing standing_for(enum safety safety) {
    return safety == SAFE ? PROVEN : safety == UNDECIDED ? UNPROVEN : BLOCKABLE;
}

static enum standing by_forecast(struct vetter *vetter, int site, bool drops) {
    if (next_fire(vetter->forecast, site, 1) == 1)
        return FATAL;
    if (drops)
        try_drop(&vetter->trial, site, 1);
    enum standing standing =
        find_shelter(&vetter->walker, site, 1, FOR_GOOD) == NO_VISIT
            ? FATAL
            : standing_for(outlasts_blocking(vetter->blockade, site, FOR_GOOD));
    if (drops)
        undo_drop(&vetter->trial);
    return standing;
}

static enum standing by_playing(const struct vetter *vetter, const struct scored_move *move) {
    enum safety safety = outlasts_sliding(vetter->forecast->work, vetter->game, move->kind,
                                          (int64_t)SLIDING_BUDGET * vetter->effort);
    return safety != SAFE && move->survival == 0 ? FATAL : standing_for(safety);
}

static enum standing vet_move(struct vetter *vetter, const struct scored_move *move) {
    const struct fire_forecast *forecast = vetter->forecast;
    int site = site_of(forecast, forecast->question->board.start);
    site += is_step(move->kind) ? forecast->steps[move->kind - MOVE_UP] : 0;
    if (bout_has_sliding_bomb(vetter->game) ||
        (is_step(move->kind) && !can_step_onto(forecast, site, 1)))
        return by_playing(vetter, move);
    return by_forecast(vetter, first_step_end(vetter->blockade, site), move->kind == MOVE_BOMB);
}

int vet_moves(struct fire_forecast *forecast, const struct bout *game, int effort,
              const struct scored_move *moves, int count, enum standing standings[MOVE_KINDS]) {
    struct vetter vetter = {forecast,
                            game,
                            walker_create(forecast),
                            drop_trial_create(forecast),
                            blockade_create(forecast, (int64_t)BLOCKING_BUDGET * effort),
                            effort};
    int order[MOVE_KINDS] = {0};
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && moves[order[at - 1]].score < moves[i].score; at--)
            order[at] = order[at - 1];
        order[at] = i;
        standings[i] = UNPROVEN;
    }
    int best = order[0];
    for (int i = 0; i < count && standings[best] != PROVEN; i++) {
        standings[order[i]] = vet_move(&vetter, &moves[order[i]]);
        best = standings[order[i]] > standings[best] ? order[i] : best;
    }
    // The forecast knows of no kick on a later tick, which may be the only way out.
    bool may_kick = game->players[0].kicks && !bout_has_sliding_bomb(game);
    for (int i = 0; may_kick && i < count && standings[best] != PROVEN; i++)
        if (by_playing(&vetter, &moves[order[i]]) == PROVEN)
            standings[best = order[i]] = PROVEN;
    return best;
}
