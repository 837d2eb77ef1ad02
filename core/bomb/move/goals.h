// Where on the whole board the player should head: a pickup, a cell to bomb from, or a rival.
#pragma once

#include "core/bomb/live/forecast.h"
#include "core/bomb/move/question.h"

enum goal { NO_GOAL, GOAL_PICKUP, GOAL_TARGET, GOAL_RIVAL };

struct goals {
    // For each cell, the least over all goals of the steps to it less what it is worth; or NEVER.
    const int *distances;
    enum goal best; // from the player's cell
};

struct goals find_goals(const struct fire_forecast *forecast, const struct move_question *question);
