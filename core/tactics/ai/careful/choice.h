// One unit's actions, each scored by what it brings now and what the foes could then do.
#pragma once

#include "core/base/ranking.h"
#include "core/tactics/ai/careful/view.h"
#include "core/tactics/ai/score.h"

struct choice {
    struct action action;
    float score;
    float edge;   // over its best wait
    bool stirs;   // it fights, heals or gains ground, so that there is no standoff
    int distance; // to where it is heading; INT_MAX if nowhere
};

// Every action is offered to `ranking`, if there is one.
struct choice choose_action(struct view *view, int unit, struct ranking *ranking);
