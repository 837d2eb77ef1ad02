// Gets a request solved at the least cost. Calls are pure, so one can be tried and tried again:
//
// 1. A small request is tried at once on its event loop, for about a millisecond.
// 2. An unfinished request joins the pool's queue, where the spare thread may try it for longer.
// 3. A request that is still unfinished waits for a worker, and gets its whole time limit.
#pragma once

#include "server/http/state.h"

// For a request whose body has all come. True if the reply is ready; else the connection is
// suspended until resume_exchange.
bool begin_solving(struct connection *connection);

// The pool's callbacks.
job_runner solve_exchange;
job_finisher return_exchange;

// Runs on the connection's loop, once the exchange is back from the pool.
void resume_exchange(struct connection *connection);
