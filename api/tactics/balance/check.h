// What `tilewise check` finds out about one level.
#pragma once

#include "api/reply.h"
#include "api/request.h"

// Plays the level in the request's body with each stand-in for a person, and holds it to its
// `expect`. The reply has `team`, `side`, `players` (a report of `simulate` by policy), `expect`,
// `holds` and `board`. There is no time limit, since the verdict must not depend on the machine.
struct reply api_check(const struct request *request, int fewest_games);
