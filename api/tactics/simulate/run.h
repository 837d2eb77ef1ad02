// Plays games for a call: within its limits, and on the threads that it is lent.
#pragma once

#include "api/tactics/simulate/simulation.h"
#include "core/balance/runner.h"

// Gives WORK_DONE, or the limit that cut it short.
enum work_status play_schedule(struct call *call, struct schedule schedule);

// Plays the games that the first simulation asks for, the same in each. `watch`, which may be NULL,
// sees each game after it is tallied, and may end the run. Refuses the call if none is finished.
void run_simulations(struct call *call, struct simulation *const *simulations, int count,
                     game_counter *watch, void *context);
