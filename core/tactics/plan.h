// A team's turn, written down one action at a time.
#pragma once

#include "core/tactics/attack_odds.h"
#include "core/tactics/game/game.h"

struct step {
    struct action action;
    struct cell_list path;
    // For an attack.
    struct attack_odds odds;
    double expected_damage; // in millionths
};

// An action that is legal on this board, with its path and these odds.
struct step describe_action(struct work *work, const struct battle *battle, struct action action,
                            struct attack_odds odds);

struct plan {
    struct game game; // with the steps rehearsed, so that nobody is hurt
    struct step *steps;
    int count;
    struct arena_mark kept; // what is allocated after this is no part of the plan
};

// For the units that are waiting. If `fights` is NULL, the steps get no paths or odds.
struct plan plan_begin(struct work *work, const struct battle *battle, struct fight_cache *fights);

// The action must be legal after those before it.
void plan_add(struct plan *plan, struct action action);
