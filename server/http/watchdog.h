// Keeps the deadlines that libmicrohttpd does not: its own timeout counts only silence, and it does
// not watch a connection whose request is being solved.
#pragma once

#include "server/http/state.h"

// Looks at each of the loop's connections. With `hurry`, all solving is cancelled and slow clients
// are dropped.
void patrol(struct loop *loop, int64_t now, bool hurry);
