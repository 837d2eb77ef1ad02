// Every attack that could yet be made on a target, however the hunters move and the dice fall.
// It errs only by listing too many, so a bound that is built on it is true.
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
    bool known; // else too much can happen, and the rest means nothing
};

struct survey_of_hunt survey_hunt(struct work *work, const struct hunt_question *question,
                                  const struct battle *battle);

struct conceivable_attack {
    struct conceivable_attack *next;
    uint64_t key; // as for a transition
    struct engagement engagement;
    bool adjacent;
};

// One unit's attacks on a target, each once; NULL if it has none. Adds to `beside` the directions
// from the target of the cells next to it that they use. May find that the survey is not `known`.
const struct conceivable_attack *conceivable_attacks_on(struct survey_of_hunt *survey, int unit,
                                                        int target, unsigned *beside);

// Marks more units that act, for as long as they could come near enough to one that is marked, or
// to a target, to help or to hinder.
void mark_bystanders(const struct survey_of_hunt *survey, bool *marks);
