#include "core/bomb/move/judge.h"

#include "core/bomb/move/peril.h"
#include "core/bomb/move/weights.h"

double merit_score(const struct merit *merit) {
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
static double exposure(const struct outlook *outlook, int spot) {
    struct area open = outlook->open.at[1];
    struct area near = area_spread(area_spread(area_at(spot), open), open);
    return (double)area_size(area_and(near, outlook->doomed)) / area_size(near);
}

static double attack(const struct bout *game, const struct outlook *outlook,
                     const struct timeline *reaches) {
    struct menace menace;
    menace_clear(outlook, &menace);
    menace_add(outlook, game, &game->players[0], &reaches[0], &menace);
    double sum = 0;
    for (int i = 1; i < game->player_count; i++) {
        const struct bout_player *rival = &game->players[i];
        if (!rival->alive) {
            sum += move_weights.kill + move_weights.exposure;
            continue;
        }
        struct ways_out ways = count_ways_out(outlook, rival->spot, &reaches[i], &menace);
        sum += move_weights.kill * (1 - survival(ways, &move_weights.rival)) +
               move_weights.exposure * exposure(outlook, rival->spot);
    }
    return sum;
}

static int ticks_left(const struct outlook *outlook, const struct timeline *reach) {
    int ticks = 0;
    while (ticks <= outlook->ticks && !area_is_empty(reach->at[ticks]))
        ticks++;
    return ticks;
}

struct merit judge(const struct bout *game, const struct outlook *outlook,
                   const struct baseline *baseline) {
    const struct bout_player *player = &game->players[0];
    if (!player->alive)
        return (struct merit){.spare = game->tick};
    struct timeline reaches[MOST_PLAYERS];
    find_reach(outlook, player->spot, &reaches[0]);
    struct menace menace;
    menace_clear(outlook, &menace);
    for (int i = 1; i < game->player_count; i++) {
        if (game->players[i].alive) {
            find_reach(outlook, game->players[i].spot, &reaches[i]);
            menace_add(outlook, game, &game->players[i], &reaches[i], &menace);
        }
    }
    struct ways_out ways = count_ways_out(outlook, player->spot, &reaches[0], &menace);
    if (ways.alone == 0)
        return (struct merit){.spare = game->tick + ticks_left(outlook, &reaches[0])};
    double chance = survival(ways, &move_weights.own);
    return (struct merit){
        .survival = chance,
        .attack = game->player_count > 1 ? chance * attack(game, outlook, reaches) : 0,
        .demolition =
            move_weights.block * area_size(area_less(baseline->blocks, outlook->blocks)) +
            move_weights.enemy * area_size(area_less(baseline->enemies, outlook->enemies)),
        .pickups = move_weights.pickup * player->pickups,
        .approach = -baseline->distances[player->spot],
        .spare = move_weights.bomb * player->bombs};
}
