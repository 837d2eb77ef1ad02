// What each step of `effort` buys.
#pragma once

#include "core/tactics/ai/search/planning_group.h"

struct budget {
    int trials;   // of annealing, for each mover
    int playouts; // to choose among plans; with none, the annealer's best is taken
};

struct budget budget_for(const struct planning_group *group, int effort);
