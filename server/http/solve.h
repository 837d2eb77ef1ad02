// Gets a request solved at the least cost. Calls are pure, so one can be tried and tried again:
//
// 1. A small request is tried at once on its event loop, for about a millisecond.
// 2. If that is not enough it joins the pool's queue, where the spare may try it for longer.
// 3. Otherwise it waits for a worker, which gives it all its time.
#pragma once

#include "server/http/state.h"

// For a request whose body has all come. True if it has its reply; else its connection is suspended
// until resume_exchange.
bool begin_solving(struct connection *connection);

// The pool's callbacks.
job_runner solve_exchange;
job_finisher return_exchange;

// On the connection's loop, once it is back from the pool.
void resume_exchange(struct connection *connection);
