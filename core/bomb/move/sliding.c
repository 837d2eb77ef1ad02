#include "core/bomb/move/sliding.h"

#include "core/bomb/move/prospect.h"
#include "core/bomb/move/tick.h"

struct prover {
    struct work *work;
    int64_t budget;
    struct table settled; // by a hash of the game
    struct prospect prospect;
    struct timeline rivals, reach;
    struct bout games[HORIZON + 1]; // one for each tick, to spare the call stack
};

// What is known of a game without playing on.
static enum safety at_a_glance(struct prover *prover, const struct bout *game) {
    const struct bout_player *player = &game->players[0];
    struct prospect *prospect = &prover->prospect;
    look_ahead(prospect, game);
    if (!player->kicks && !bout_has_sliding_bomb(game)) {
        find_reach(prospect, player->spot, &prover->reach);
        if (spots_is_empty(ways_out(prospect, &prover->reach)))
            return UNSAFE;
    }
    timeline_clear(prospect, &prover->rivals);
    for (int i = 1; i < game->player_count; i++) {
        if (!game->players[i].alive)
            continue;
        find_reach(prospect, game->players[i].spot, &prover->reach);
        timeline_add(prospect, &prover->rivals, &prover->reach);
    }
    for (int tick = 1; tick <= prospect->ticks; tick++) {
        struct spots near = spots_spread(prover->rivals.at[tick - 1], prospect->stage->inside);
        struct spots lanes = spots_or(prospect->sliding.at[tick - 1], prospect->sliding.at[tick]);
        if (!spots_is_empty(spots_and(near, lanes))) // a rival may stop a bomb, or follow it
            return UNDECIDED;
    }
    find_wary_reach(prospect, player->spot, game->stage->players_block ? &prover->rivals : NULL,
                    &prospect->sliding, &prover->reach);
    return spots_is_empty(ways_out(prospect, &prover->reach)) ? UNDECIDED : SAFE;
}

static enum safety after_move(struct prover *prover, const struct bout *game, enum move_kind move);

static enum safety in_position(struct prover *prover, const struct bout *game) {
    if (!game->players[0].alive)
        return UNSAFE;
    uint64_t key = bout_hash(game);
    const uint64_t *known = table_find(&prover->settled, &key);
    if (known)
        return (enum safety)(*known);
    enum safety safety = game->tick < HORIZON ? at_a_glance(prover, game) : SAFE;
    if (safety == UNDECIDED) {
        enum move_kind moves[MOVE_KINDS];
        safety = UNSAFE;
        for (int i = bout_moves(game, 0, moves); i > 0 && safety == UNSAFE; i--)
            safety = after_move(prover, game, moves[i - 1]);
    }
    *table_add(&prover->settled, &key) = safety;
    return safety;
}

// The replies include a step onto a bomb, which goes nowhere but stops another player's kick.
static int list_replies(const struct bout *game, const struct bout_player *rival,
                        enum move_kind moves[MOVE_KINDS]) {
    struct spots floor = bout_floor(game);
    int count = 0;
    moves[count++] = MOVE_STAY;
    for (int direction = 0; rival->alive && direction < DIRECTIONS; direction++)
        if (spots_has(&floor, spot_step(rival->spot, direction)))
            moves[count++] = (enum move_kind)(MOVE_UP + direction);
    return count;
}

static enum safety after_move(struct prover *prover, const struct bout *game, enum move_kind move) {
    enum move_kind options[MOST_PLAYERS][MOVE_KINDS];
    int counts[MOST_PLAYERS];
    int players = game->player_count;
    int replies = 1;
    for (int i = 1; i < players; i++)
        replies *= counts[i] = list_replies(game, &game->players[i], options[i]);
    enum safety safety = SAFE;
    for (int reply = 0; reply < replies && safety == SAFE; reply++) {
        if (--prover->budget < 0)
            return UNDECIDED;
        work_spend(prover->work, 100L * players + 50L * game->bomb_count);
        enum move_kind moves[MOST_PLAYERS] = {move};
        for (int i = 1, rest = reply; i < players; rest /= counts[i++])
            moves[i] = options[i][rest % counts[i]];
        struct bout *next = &prover->games[game->tick + 1];
        bout_copy(next, game);
        bout_play(next, moves);
        for (int i = 0; i < next->player_count; i++)
            next->players[i].bombs = 0;
        safety = in_position(prover, next);
    }
    return safety;
}

enum safety outlasts_sliding(struct work *work, const struct bout *game, enum move_kind move,
                             int64_t budget) {
    struct prover *prover = NEW_ARRAY(work, struct prover, 1);
    prover->work = work;
    prover->budget = budget;
    prover->settled = (struct table){0};
    table_reset(&prover->settled, work, 1, 1, 0);
    struct bout *first = &prover->games[0];
    bout_copy(first, game);
    for (int i = 1; i < first->player_count; i++) {
        first->players[i].bombs = 0;
        first->players[i].kicks = false;
    }
    return after_move(prover, first, move);
}
