// An action that a client sends.
#pragma once

#include "api/tactics/roster.h"
#include "core/tactics/game/actions.h"

typedef enum fault action_check(struct work *work, const struct battle *battle,
                                struct action action);

// Refuses one that fails the check on this board, and says why.
struct action read_action(struct value value, const struct roster *roster,
                          const struct battle *board, action_check *check);
