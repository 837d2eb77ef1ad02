// Where on the whole board the player should head: a pickup, a cell to bomb from, or a rival.
#pragma once

#include "core/bomb/live/forecast.h"
#include "core/bomb/move/question.h"

enum bot_goal { NO_GOAL, GOAL_PICKUP, GOAL_TARGET, GOAL_RIVAL };

struct bot_goals {
    // For each cell, the steps to its best goal less that goal's worth; or NEVER. Exact only within
    // MOST_PLIES steps of the player.
    const int *distances;
    enum bot_goal best; // from the player's cell
};

struct bot_goals find_goals(const struct fire_forecast *forecast,
                            const struct move_question *question);
