// The fights between a group's members, each worked out once.
#pragma once

#include "core/tactics/ai/search/planning_group.h"

enum {
    HP_GRADES = 4
}; // for a fight that depends on HP, so many shares of each side's are told apart

struct known_attack {
    struct fight_losses effect; // at the HP that the two have now
    struct engagement engagement;
    int members[ROLES];
    const struct fight_losses *
        *graded; // by the two grades, each made as needed; NULL if HP is no matter
};

// From one cell, on the defender at another.
struct known_attack *find_attack(struct planning_group *group, int attacker, int weapon,
                                 struct cell from, int defender, struct cell at);

const struct fight_losses *graded_losses(struct planning_group *group, struct known_attack *attack,
                                         const struct health *healths);

// `healths` has that of every member.
static inline const struct fight_losses *
losses_at(struct planning_group *group, struct known_attack *attack, const struct health *healths) {
    return attack->graded ? graded_losses(group, attack, healths) : &attack->effect;
}
