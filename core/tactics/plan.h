// A team's turn, written down one action at a time.
#pragma once

#include "core/tactics/battle.h"
#include "core/tactics/fight/odds.h"

struct step {
    struct action action;
    struct cell_list path;
    // For an attack.
    double kill, death;
    double expected_damage; // in millionths
};

// An action that is legal on this board, with its path and odds.
struct step describe_action(struct work *work, const struct battle *battle, struct action action);

// The same without solving the fight, if its chances are given.
struct step describe_known_action(struct work *work, const struct battle *battle,
                                  struct action action, const struct odds *known);

struct plan {
    struct battle battle; // with the steps' moves made and their items used, and nobody hurt
    bool *waiting;        // for each unit, whether it is yet to be given a step
    struct step *steps;
    int count, length;      // so far, and when finished
    bool described;         // else its steps have only their actions
    struct arena_mark kept; // what is allocated after this is no part of the plan
};

// `waiting` marks units of one team that are on the board.
struct plan plan_begin(struct work *work, const struct battle *battle, const bool *waiting,
                       bool described);

// The action must be legal after those before it.
void plan_add(struct work *work, struct plan *plan, struct action action);
