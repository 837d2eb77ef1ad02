// The fights between a group's members, each worked out once.
#pragma once

#include "core/tactics/ai/search/planning_group.h"

enum {
    HP_GRADES = 4
}; // for a fight that depends on HP, so many shares of each side's are told apart

struct known_attack {
    struct exchange exchange; // at the HP that the two have now
    struct engagement engagement;
    int members[ROLES];
    const struct exchange *
        *graded; // by the two grades, each made as needed; NULL if HP is no matter
};

// From one cell, on the defender at another.
struct known_attack *find_attack(struct planning_group *group, int attacker, int weapon,
                                 struct cell from, int defender, struct cell at);

const struct exchange *graded_exchange(struct planning_group *group, struct known_attack *attack,
                                       const struct health *healths);

// `healths` has that of every member.
static inline const struct exchange *exchange_at(struct planning_group *group,
                                                 struct known_attack *attack,
                                                 const struct health *healths) {
    return attack->graded ? graded_exchange(group, attack, healths) : &attack->exchange;
}
