#include "core/bomb/move/judge.h"

#include "core/bomb/move/peril.h"
#include "core/bomb/move/weights.h"

double merit_score(const struct bot_merit *merit) {
    return move_weights.life * merit->survival + merit->attack + merit->demolition +
           merit->pickups + merit->approach + merit->spare;
}

static double scarcity(int ways) {
    return 1.0 / ((1 + ways) * (1 + ways));
}

static double survival(struct ways_out ways, const struct chances *chances) {
    if (ways.alone == 0)
        return 0;
    if (ways.sure == ways.alone) // no foe can do anything to it
        return 1;
    return (1 - chances->alone * scarcity(ways.alone - 1)) *
           (1 - chances->unblocked * scarcity(ways.unblocked)) *
           (1 - chances->sure * scarcity(ways.sure));
}

// A rival among fires may take a wrong step even if it has a way out.
static double exposure(const struct prospect *prospect, int spot) {
    struct spots open = prospect->open.at[1];
    struct spots near = spots_spread(spots_spread(spots_at(spot), open), open);
    return (double)spots_size(spots_and(near, prospect->doomed)) / spots_size(near);
}

static double attack(const struct bout *game, const struct prospect *prospect,
                     const struct timeline *reaches) {
    struct menace menace;
    menace_clear(prospect, &menace);
    menace_add(prospect, game, &game->players[0], &reaches[0], &menace);
    double sum = 0;
    for (int i = 1; i < game->player_count; i++) {
        const struct bout_player *rival = &game->players[i];
        if (!rival->alive) {
            sum += move_weights.kill + move_weights.exposure;
            continue;
        }
        struct ways_out ways = count_ways_out(prospect, rival->spot, &reaches[i], &menace);
        sum += move_weights.kill * (1 - survival(ways, &move_weights.rival)) +
               move_weights.exposure * exposure(prospect, rival->spot);
    }
    return sum;
}

static int ticks_left(const struct prospect *prospect, const struct timeline *reach) {
    int ticks = 0;
    while (ticks <= prospect->ticks && !spots_is_empty(reach->at[ticks]))
        ticks++;
    return ticks;
}

struct bot_merit judge(const struct bout *game, const struct prospect *prospect,
                       const struct baseline *baseline) {
    const struct bout_player *player = &game->players[0];
    if (!player->alive)
        return (struct bot_merit){.spare = game->tick};
    struct timeline reaches[MOST_PLAYERS];
    find_reach(prospect, player->spot, &reaches[0]);
    struct menace menace;
    menace_clear(prospect, &menace);
    for (int i = 1; i < game->player_count; i++) {
        if (game->players[i].alive) {
            find_reach(prospect, game->players[i].spot, &reaches[i]);
            menace_add(prospect, game, &game->players[i], &reaches[i], &menace);
        }
    }
    struct ways_out ways = count_ways_out(prospect, player->spot, &reaches[0], &menace);
    if (ways.alone == 0)
        return (struct bot_merit){.spare = game->tick + ticks_left(prospect, &reaches[0])};
    double chance = survival(ways, &move_weights.own);
    double demolition =
        move_weights.block * spots_size(spots_less(baseline->blocks, prospect->blocks)) +
        move_weights.enemy * spots_size(spots_less(baseline->enemies, prospect->enemies));
    // Running from a useful bomb costs nothing, or the bot would put off every drop for ever.
    int approach = -baseline->distances[player->spot];
    return (struct bot_merit){
        .survival = chance,
        .attack = game->player_count > 1 ? chance * attack(game, prospect, reaches) : 0,
        .demolition = demolition,
        .pickups = move_weights.pickup * player->pickups,
        .approach = demolition > 0 ? max_int(approach, 0) : approach,
        .spare = move_weights.bomb * player->bombs};
}
