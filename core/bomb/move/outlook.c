#include "core/bomb/move/outlook.h"

#include "core/bomb/move/tick.h"
#include <string.h>

void look_ahead(struct outlook *outlook, const struct bout *game) {
    struct bout empty;
    bout_copy(&empty, game);
    empty.player_count = 0;
    const struct stage *stage = outlook->stage = game->stage;
    outlook->doomed = outlook->fire.at[0] = (struct area){{0}};
    outlook->sliding.at[0] = bout_sliding_bombs(game);
    int tick = 0;
    while (tick <= stage->fuse || empty.bomb_count > 0 || empty.tick < stage->last_burning) {
        ASSERT(tick + 1 < OUTLOOK_TICKS);
        struct area *sliding = &outlook->sliding.at[++tick];
        *sliding = (struct area){{0}};
        struct area open = bout_floor(&empty);
        for (const struct bomb *bomb = empty.bombs; bomb < empty.bombs + empty.bomb_count; bomb++) {
            area_remove(&open, bomb->spot);
            if (bomb->heading != AT_REST)
                area_add(sliding, spot_step(bomb->spot, bomb->heading));
        }
        outlook->open.at[tick] = area_less(open, *sliding);
        outlook->fire.at[tick] = bout_play(&empty, NULL);
        outlook->doomed = area_or(outlook->doomed, outlook->fire.at[tick]);
    }
    outlook->ticks = tick;
    outlook->blocks = empty.blocks;
    outlook->enemies = empty.enemies;
}

void find_reach(const struct outlook *outlook, int spot, struct timeline *reach) {
    find_wary_reach(outlook, spot, NULL, NULL, reach);
}

void find_wary_reach(const struct outlook *outlook, int spot, const struct timeline *barred,
                     const struct timeline *risky, struct timeline *reach) {
    struct area now = reach->at[0] = area_at(spot);
    for (int tick = 1; tick <= outlook->ticks; tick++) {
        struct area open = outlook->open.at[tick];
        now = area_spread(now, barred ? area_less(open, barred->at[tick]) : open);
        now = area_less(now, outlook->fire.at[tick]);
        reach->at[tick] = now = risky ? area_less(now, risky->at[tick]) : now;
    }
}

struct area ways_out(const struct outlook *outlook, const struct timeline *reach) {
    struct area ways = reach->at[outlook->ticks];
    struct area exits = outlook->stage->exits;
    for (int tick = 1; !area_is_empty(exits) && tick < outlook->ticks; tick++)
        ways = area_or(ways, area_and(reach->at[tick], exits));
    return ways;
}

void timeline_clear(const struct outlook *outlook, struct timeline *timeline) {
    memset(timeline->at, 0, (size_t)(outlook->ticks + 1) * sizeof *timeline->at);
}

void timeline_add(const struct outlook *outlook, struct timeline *sum,
                  const struct timeline *more) {
    for (int tick = 0; tick <= outlook->ticks; tick++)
        sum->at[tick] = area_or(sum->at[tick], more->at[tick]);
}
