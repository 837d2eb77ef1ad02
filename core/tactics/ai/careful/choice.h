// One unit's actions, each scored by what it brings now and what the foes could then do.
#pragma once

#include "core/base/ranking.h"
#include "core/tactics/ai/careful/view.h"
#include "core/tactics/ai/score.h"

struct choice {
    struct action action;
    int64_t score;
    int64_t edge; // over its best wait
    bool stirs;   // it fights, heals or gains ground, so that there is no standoff
};

enum { IN_FULL = -1 };

// With `to_beat` other than IN_FULL, only an attack or item with a greater edge is looked for.
// Every action is offered to `ranking`, if there is one.
struct choice choose_action(struct view *view, int unit, int64_t to_beat, struct ranking *ranking);
