// An event loop: one thread that drives libmicrohttpd for its share of the connections. Other
// threads reach it only by messages, so nothing about a connection needs a lock.
#pragma once

#include "server/http/state.h"

// False if the system refuses.
bool loop_start(struct loop *loop, struct server *server);

// Waits for the loop to end, after MESSAGE_STOP.
void loop_join(struct loop *loop);
