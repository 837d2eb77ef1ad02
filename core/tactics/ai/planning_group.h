// The units that are planned together, and those near enough to matter. A small battle is one
// group; a large one is planned as a series of them, so the work grows in step with the army.
#pragma once

#include "core/tactics/ai/health.h"
#include "core/tactics/ai/occupancy.h"

enum { MOST_MOVERS = 12, MOST_IN_CAMP = 16, MOST_MEMBERS = CAMPS * MOST_IN_CAMP };

enum { AVOID_PER_DEFENSE = 10 }; // either spares about a tenth of a common blow

// What lasts from one group of a turn to the next.
struct turn_context {
    struct work *work;
    const struct battle *battle;
    enum team team;
    bool opening; // nobody of the team has acted yet
    struct occupancy occupancy;
    struct unit *units;                  // as the groups so far are expected to leave them
    int *foe_distances;                  // for each waiting unit, to the nearest
    const int64_t *approach[UNIT_TYPES]; // for the types that are waiting
};

struct member {
    int index; // in the battle
    enum camp camp;
    struct unit unit;
    struct reach reach; // on the empty map
    struct health health;
    float life_value, level_value; // of being alive at all, and of each level of health
    bool can_hurt;                 // some member of the other camp
    const struct damage_distribution **
        *volleys; // that it takes, by its terrain and the striker; made as needed
};

// The movers come first, then the rest of our camp, then theirs.
struct planning_group {
    struct turn_context *turn;
    struct member members[MOST_MEMBERS];
    int movers, count;
    float lead;           // our value over theirs
    int first[CAMPS + 1]; // each camp's first member, then the count
};

// `waiting` marks living units of one team, at least one.
struct turn_context turn_context_create(struct work *work, const struct battle *battle,
                                        const bool *waiting);

// The movers are the waiting unit that is nearest to a foe and the waiting units nearest to it.
struct planning_group *group_gather(struct turn_context *turn, const bool *waiting);

const struct damage_distribution *group_make_volley(struct planning_group *group, int striker,
                                                    int victim, int terrain);

// What an armed member does to another that stands on a cell.
static inline const struct damage_distribution *
group_volley(struct planning_group *group, int striker, int victim, struct cell cell) {
    int terrain = grid_at(&group->turn->occupancy.bare.map, cell);
    const struct damage_distribution **known = group->members[victim].volleys[terrain];
    return known && known[striker] ? known[striker]
                                   : group_make_volley(group, striker, victim, terrain);
}

// The cover that a member has on a cell, in points of defense.
static inline float group_cover(const struct planning_group *group, int member, struct cell cell) {
    struct cover cover = battle_cover(group->turn->battle, &group->members[member].unit, cell);
    return (float)cover.defense + (float)cover.avoid / AVOID_PER_DEFENSE;
}

static inline float member_value(const struct member *member, const struct health *health) {
    return member->life_value * health_alive(health) + member->level_value * health->mean;
}

// A quick estimate of the value that a volley would take from a member.
static inline float member_loss(const struct member *member, const struct health *health,
                                const struct damage_distribution *volley) {
    float levels = volley->mean * health_alive(health);
    return member->life_value * health_risk(health, volley) +
           member->level_value * (levels < health->mean ? levels : health->mean);
}

static inline struct journey member_journey(const struct member *member) {
    return (struct journey){&member->reach, member->camp, member->unit.type, member->unit.move};
}
