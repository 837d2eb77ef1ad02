#include "core/bomb/move/peril.h"

// The cells that bombs on all of `spots` would burn.
static struct spots blasts_from(const struct prospect *prospect, struct spots spots, int radius) {
    struct spots clear = spots_less(prospect->stage->inside, prospect->blocks);
    struct spots fire = spots;
    struct spots rays[DIRECTIONS] = {spots, spots, spots, spots};
    for (int left = min_int(radius, BOUT_SIDE); left > 0; left--) {
        rays[0] = spots_and(spots_shift(rays[0], 0), clear);
        rays[1] = spots_and(spots_shift(rays[1], 1), clear);
        rays[2] = spots_and(spots_shift(rays[2], 2), clear);
        rays[3] = spots_and(spots_shift(rays[3], 3), clear);
        fire = spots_or(fire, spots_or(spots_or(rays[0], rays[1]), spots_or(rays[2], rays[3])));
    }
    return fire;
}

static void add_blasts(const struct prospect *prospect, struct spots spots, int radius, int tick,
                       struct timeline *fire) {
    if (spots_is_empty(spots))
        return;
    struct spots blasts = blasts_from(prospect, spots, radius);
    for (int last = min_int(tick + prospect->stage->flame_ticks - 1, prospect->ticks); tick <= last;
         tick++)
        fire->at[tick] = spots_or(fire->at[tick], blasts);
}

// A bomb dropped in another's blast goes off with that blast. The foe needs a tick to step away.
static void add_chains(const struct prospect *prospect, const struct bout_player *foe,
                       const struct timeline *reach, struct timeline *fire) {
    for (int tick = 2; tick <= prospect->ticks; tick++) {
        struct spots fresh = spots_less(prospect->fire.at[tick], prospect->fire.at[tick - 1]);
        add_blasts(prospect, spots_and(fresh, reach->at[tick - 2]), foe->radius, tick, fire);
    }
}

static void add_kicks(const struct prospect *prospect, const struct bomb *bomb,
                      const struct timeline *reach, struct timeline *fire) {
    int due = 1;
    while (due < bomb->timer && !spots_has(&prospect->fire.at[due], bomb->spot))
        due++;
    struct spots ends = {{0}};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int behind = spot_step(bomb->spot, opposite_direction(direction));
        if (!spots_has(&prospect->stage->inside, behind))
            continue;
        int tick = 1;
        while (tick <= due && !spots_has(&reach->at[tick - 1], behind))
            tick++;
        for (int spot = spot_step(bomb->spot, direction);
             tick <= due && spots_has(&prospect->open.at[tick], spot);
             spot = spot_step(spot, direction), tick++)
            spots_add(&ends, spot);
    }
    add_blasts(prospect, ends, bomb->radius, due, fire);
}

void menace_clear(const struct prospect *prospect, struct menace *menace) {
    timeline_clear(prospect, &menace->reach);
    timeline_clear(prospect, &menace->fire);
    menace->radius = -1;
}

void menace_add(const struct prospect *prospect, const struct bout *game,
                const struct bout_player *foe, const struct timeline *reach,
                struct menace *menace) {
    timeline_add(prospect, &menace->reach, reach);
    if (foe->bombs > 0) {
        menace->radius = max_int(menace->radius, foe->radius);
        add_chains(prospect, foe, reach, &menace->fire);
    }
    for (int i = 0; foe->kicks && i < game->bomb_count; i++)
        if (game->bombs[i].heading == AT_REST)
            add_kicks(prospect, &game->bombs[i], reach, &menace->fire);
}

struct ways_out count_ways_out(const struct prospect *prospect, int spot,
                               const struct timeline *reach, const struct menace *menace) {
    int alone = spots_size(ways_out(prospect, reach));
    struct ways_out ways = {alone, alone, alone};
    if (alone == 0 || (menace->radius < 0 && spots_is_empty(prospect->doomed)))
        return ways;
    // Where players pass through each other, a foe that comes first still bars a cell with a bomb.
    bool blocks = prospect->stage->players_block;
    const struct timeline *barred = blocks || menace->radius >= 0 ? &menace->reach : NULL;
    struct timeline wary;
    find_wary_reach(prospect, spot, barred, NULL, &wary);
    ways.unblocked = blocks ? spots_size(ways_out(prospect, &wary)) : ways.alone;

    struct spots lost = {{0}}; // the cells to which a foe comes first
    for (int tick = 0; menace->radius >= 0 && tick < prospect->ticks; tick++)
        lost = spots_or(lost, spots_less(menace->reach.at[tick], wary.at[tick]));
    lost = spots_less(lost, wary.at[prospect->ticks]);
    find_wary_reach(prospect, spot, barred, &menace->fire, &wary);
    ways.sure = spots_size(
        spots_less(ways_out(prospect, &wary), blasts_from(prospect, lost, menace->radius)));
    return ways;
}
