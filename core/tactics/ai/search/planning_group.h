// The units that are planned together, and those near enough to matter. A small battle is one
// group; a large one is planned as a series of them, so the work grows in step with the army.
#pragma once

#include "core/base/table.h"
#include "core/tactics/ai/health.h"
#include "core/tactics/ai/search/context.h"

enum camp { OURS, THEIRS, CAMPS }; // all the other sides count as one

enum {
    MOST_MOVERS = 12,
    MOST_OF_OURS = 16,
    MOST_FOES = 32,
    MOST_MEMBERS = MOST_OF_OURS + MOST_FOES
};

enum { AVOID_PER_DEFENSE = 10 }; // either spares about a tenth of a common blow

struct member {
    int index; // in the battle
    enum camp camp;
    struct unit unit;
    struct mover mover; // on the board that is played ahead on
    struct reach reach; // on the empty map
    int range;          // its longest; 0 if it cannot attack
    struct health health;
    float life_value, level_value; // of being alive at all, and of each level of health
    float stake;                   // the part of life_value that is for an objective
    bool can_hurt;                 // some member of the other camp
    bool keeps_rank; // foes are coming, and it has no reason to leave those that move with it
    struct cell_list goals; // for a foe, cells in its reach that would win it the game
};

// The movers come first, then the rest of our camp, then theirs.
struct planning_group {
    struct turn_context *turn;
    struct member members[MOST_MEMBERS];
    int movers, count;
    float lead;           // our value over theirs
    float odds;           // the same for the whole battle, as far as the group is a sample of it
    int first[CAMPS + 1]; // each camp's first member, then the count
    bool has_regain;      // any unit may gain or lose HP as its phase begins
    struct table attacks; // see known_attack.h
};

static inline enum camp other_camp(enum camp camp) {
    return camp == OURS ? THEIRS : OURS;
}

// The cover that a member has on a cell, in points of defense.
static inline float group_cover(const struct planning_group *group, int member, struct cell cell) {
    struct cover cover = battle_cover(group->turn->battle, &group->members[member].unit, cell);
    return (float)cover.defense + (float)cover.avoid / AVOID_PER_DEFENSE;
}

static inline float member_value(const struct member *member, const struct health *health) {
    return member->life_value * health_alive(health) + member->level_value * health->mean;
}

// A quick estimate of the value that some damage would take from a member.
static inline float member_loss(const struct member *member, const struct health *health,
                                const struct damage_distribution *damage) {
    float levels = damage->mean * health_alive(health);
    return member->life_value * health_risk(health, damage) +
           member->level_value * (levels < health->mean ? levels : health->mean);
}
