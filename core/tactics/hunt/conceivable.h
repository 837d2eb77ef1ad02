// Every attack that could yet be made on a target, however the hunters move and the dice fall. The
// list may have too many attacks but never too few, so an upper bound built on it holds.
#pragma once

#include "core/base/table.h"
#include "core/tactics/fight/fighter.h"
#include "core/tactics/hunt/question.h"

// What may become of one unit before the hunt is over.
struct prospects {
    int round;     // in which it acts; 0 if it does not
    bool is_later; // its phase is yet to begin
    int move;      // at most
    int least_hp, most_hp;
    uint32_t statuses; // those that it may gain or lose before it acts
};

struct survey_of_hunt {
    struct work *work;
    const struct hunt_question *question;
    const struct battle *battle;
    struct prospects *prospects; // for each unit
    uint32_t inflicted;          // the statuses that any weapon inflicts or cools down with
    bool has_areas;
    bool known; // false if too much can happen; the other fields then mean nothing
};

struct survey_of_hunt survey_hunt(struct work *work, const struct hunt_question *question,
                                  const struct battle *battle);

struct conceivable_attack {
    struct conceivable_attack *next;
    uint64_t key; // as for a transition
    struct engagement engagement;
    bool adjacent;
};

// One unit's distinct attacks on a target, or NULL. For each attack from next to the target, adds
// its direction from the target to `beside`. May clear the survey's `known`.
const struct conceivable_attack *conceivable_attacks_on(struct survey_of_hunt *survey, int unit,
                                                        int target, unsigned *beside);

// Extends `marks` to each acting unit that could come near enough to a target, or to a marked unit,
// to help or to hinder.
void mark_bystanders(const struct survey_of_hunt *survey, bool *marks);
