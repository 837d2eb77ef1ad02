// A position from which a hunt is searched, with its upper bounds.
#pragma once

#include "core/tactics/hunt/ceiling.h"

enum { MOST_CEILINGS = 4 }; // any one target bounds the chance to kill them all

struct hunt_start {
    struct battle battle; // as from battle_save
    uint64_t *places;     // for each unit, its bit among the hunters; 0 if it can strike no target
    uint64_t hunters;
    bool *matters; // for each unit, whether it is worth moving at all
    struct ceiling *ceilings;
    int ceiling_count;  // 0 if too much can happen to bound
    bool alone_is_best; // no hunter gains by a friend's being on the board
};

// `defenders` is shared by all the starts of a question, so that each fight is worked out once.
// `battle` is the start's own position, with its units seated.
void prepare_start(struct work *work, const struct hunt_question *question, struct table *defenders,
                   const struct battle *battle, struct hunt_start *start);

// An upper bound for a later position, in which these hunters are yet to act.
double bound_at(const struct hunt_start *start, const struct battle *battle, uint64_t left);

// The same for an action that is about to be played there.
double bound_after(const struct hunt_start *start, const struct battle *battle, uint64_t left,
                   struct action action);
