#include "core/bomb/move/peril.h"

// The cells that bombs on all of `spots` would burn.
static struct area blasts_from(const struct outlook *outlook, struct area spots, int radius) {
    struct area clear = area_less(outlook->stage->inside, outlook->blocks);
    struct area fire = spots;
    struct area rays[DIRECTIONS] = {spots, spots, spots, spots};
    for (int left = min_int(radius, AREA_SIDE); left > 0; left--) {
        rays[0] = area_and(area_shift(rays[0], 0), clear);
        rays[1] = area_and(area_shift(rays[1], 1), clear);
        rays[2] = area_and(area_shift(rays[2], 2), clear);
        rays[3] = area_and(area_shift(rays[3], 3), clear);
        fire = area_or(fire, area_or(area_or(rays[0], rays[1]), area_or(rays[2], rays[3])));
    }
    return fire;
}

static void add_blasts(const struct outlook *outlook, struct area spots, int radius, int tick,
                       struct timeline *fire) {
    if (area_is_empty(spots))
        return;
    struct area blasts = blasts_from(outlook, spots, radius);
    for (int last = min_int(tick + outlook->stage->flame_ticks - 1, outlook->ticks); tick <= last;
         tick++)
        fire->at[tick] = area_or(fire->at[tick], blasts);
}

// A bomb that is dropped in the way of another goes off with it. The foe needs a tick to step off.
static void add_chains(const struct outlook *outlook, const struct bout_player *foe,
                       const struct timeline *reach, struct timeline *fire) {
    for (int tick = 2; tick <= outlook->ticks; tick++) {
        struct area fresh = area_less(outlook->fire.at[tick], outlook->fire.at[tick - 1]);
        add_blasts(outlook, area_and(fresh, reach->at[tick - 2]), foe->radius, tick, fire);
    }
}

static void add_kicks(const struct outlook *outlook, const struct bomb *bomb,
                      const struct timeline *reach, struct timeline *fire) {
    int due = 1;
    while (due < bomb->timer && !area_has(&outlook->fire.at[due], bomb->spot))
        due++;
    struct area ends = {{0}};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int behind = spot_step(bomb->spot, opposite_direction(direction));
        if (!area_has(&outlook->stage->inside, behind))
            continue;
        int tick = 1;
        while (tick <= due && !area_has(&reach->at[tick - 1], behind))
            tick++;
        for (int spot = spot_step(bomb->spot, direction);
             tick <= due && area_has(&outlook->open.at[tick], spot);
             spot = spot_step(spot, direction), tick++)
            area_add(&ends, spot);
    }
    add_blasts(outlook, ends, bomb->radius, due, fire);
}

void menace_clear(const struct outlook *outlook, struct menace *menace) {
    timeline_clear(outlook, &menace->reach);
    timeline_clear(outlook, &menace->fire);
    menace->radius = -1;
}

void menace_add(const struct outlook *outlook, const struct bout *game,
                const struct bout_player *foe, const struct timeline *reach,
                struct menace *menace) {
    timeline_add(outlook, &menace->reach, reach);
    if (foe->bombs > 0) {
        menace->radius = max_int(menace->radius, foe->radius);
        add_chains(outlook, foe, reach, &menace->fire);
    }
    for (int i = 0; foe->kicks && i < game->bomb_count; i++)
        if (game->bombs[i].heading == AT_REST)
            add_kicks(outlook, &game->bombs[i], reach, &menace->fire);
}

struct ways_out count_ways_out(const struct outlook *outlook, int spot,
                               const struct timeline *reach, const struct menace *menace) {
    int alone = area_size(ways_out(outlook, reach));
    struct ways_out ways = {alone, alone, alone};
    if (alone == 0 || (menace->radius < 0 && area_is_empty(outlook->doomed)))
        return ways;
    // Where players pass through each other, a foe that comes first still bars a cell with a bomb.
    bool blocks = outlook->stage->players_block;
    const struct timeline *barred = blocks || menace->radius >= 0 ? &menace->reach : NULL;
    struct timeline wary;
    find_wary_reach(outlook, spot, barred, NULL, &wary);
    ways.unblocked = blocks ? area_size(ways_out(outlook, &wary)) : ways.alone;

    struct area lost = {{0}}; // the cells to which a foe comes first
    for (int tick = 0; menace->radius >= 0 && tick < outlook->ticks; tick++)
        lost = area_or(lost, area_less(menace->reach.at[tick], wary.at[tick]));
    lost = area_less(lost, wary.at[outlook->ticks]);
    find_wary_reach(outlook, spot, barred, &menace->fire, &wary);
    ways.sure =
        area_size(area_less(ways_out(outlook, &wary), blasts_from(outlook, lost, menace->radius)));
    return ways;
}
