#include "core/bomb/move/prospect.h"

#include "core/bomb/move/tick.h"
#include <string.h>

void look_ahead(struct prospect *prospect, const struct bout *game) {
    struct bout empty;
    bout_copy(&empty, game);
    empty.player_count = 0;
    const struct stage *stage = prospect->stage = game->stage;
    prospect->doomed = prospect->fire.at[0] = (struct spots){{0}};
    prospect->sliding.at[0] = bout_sliding_bombs(game);
    int tick = 0;
    while (tick <= stage->fuse || empty.bomb_count > 0 || empty.tick < stage->last_burning) {
        ASSERT(tick + 1 < PROSPECT_TICKS);
        struct spots *sliding = &prospect->sliding.at[++tick];
        *sliding = (struct spots){{0}};
        struct spots open = bout_floor(&empty);
        for (const struct bomb *bomb = empty.bombs; bomb < empty.bombs + empty.bomb_count; bomb++) {
            spots_remove(&open, bomb->spot);
            if (bomb->heading != AT_REST)
                spots_add(sliding, spot_step(bomb->spot, bomb->heading));
        }
        prospect->open.at[tick] = spots_less(open, *sliding);
        prospect->fire.at[tick] = bout_play(&empty, NULL);
        prospect->doomed = spots_or(prospect->doomed, prospect->fire.at[tick]);
    }
    prospect->ticks = tick;
    prospect->blocks = empty.blocks;
    prospect->enemies = empty.enemies;
}

void find_reach(const struct prospect *prospect, int spot, struct timeline *reach) {
    find_wary_reach(prospect, spot, NULL, NULL, reach);
}

void find_wary_reach(const struct prospect *prospect, int spot, const struct timeline *barred,
                     const struct timeline *risky, struct timeline *reach) {
    struct spots now = reach->at[0] = spots_at(spot);
    for (int tick = 1; tick <= prospect->ticks; tick++) {
        struct spots open = prospect->open.at[tick];
        now = spots_spread(now, barred ? spots_less(open, barred->at[tick]) : open);
        now = spots_less(now, prospect->fire.at[tick]);
        reach->at[tick] = now = risky ? spots_less(now, risky->at[tick]) : now;
    }
}

struct spots ways_out(const struct prospect *prospect, const struct timeline *reach) {
    struct spots ways = reach->at[prospect->ticks];
    struct spots exits = prospect->stage->exits;
    for (int tick = 1; !spots_is_empty(exits) && tick < prospect->ticks; tick++)
        ways = spots_or(ways, spots_and(reach->at[tick], exits));
    return ways;
}

void timeline_clear(const struct prospect *prospect, struct timeline *timeline) {
    memset(timeline->at, 0, (size_t)(prospect->ticks + 1) * sizeof *timeline->at);
}

void timeline_add(const struct prospect *prospect, struct timeline *sum,
                  const struct timeline *more) {
    for (int tick = 0; tick <= prospect->ticks; tick++)
        sum->at[tick] = spots_or(sum->at[tick], more->at[tick]);
}
