// A second opinion. The look ahead expects a wary foe and sees one phase of it, so it can walk into
// a crowd that simply comes on. Here the search's plan and that of `careful` are both played on
// through the referee, on the same dice, against `greedy` foes.
#pragma once

#include "core/tactics/ai/search/effort.h"
#include "core/tactics/ai/search/evaluator.h"

// Puts the plan of `careful` in place of these actions if it leaves clearly more standing, and
// gives their count. The group must have all the units that are waiting.
int prefer_careful(const struct evaluator *evaluator, struct budget budget,
                   struct action actions[MOST_MOVERS], int count);
