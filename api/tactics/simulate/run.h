// Plays a series of games, on as many threads as the caller of api/ will lend. The tally is the
// same on any number of them.
#pragma once

#include "api/call.h"
#include "core/tactics/simulate/tally.h"

// If time runs out, the tally is of the games before the first that was not finished. The first
// game goes into `log`, unless that is NULL.
struct tally run_series(struct call *call, const struct series *series, int games,
                        struct game_log *log);
