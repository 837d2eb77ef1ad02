// Requests that put the server in a known state. Each is the whole text, for wire_send.
#pragma once

#include "tests/support/wire.h"

extern const char health_check[];

// A combat forecast, which its event loop answers at once.
const char *forecast(void);

// Soon solved, but padded past the size that is tried early, so it needs a regular worker.
const char *short_search(void);

// Keeps a worker busy for all of its time limit, and then has a partial answer.
const char *long_search(int time_limit_ms);

// A request whose body is padded to exactly this size.
const char *body_of_size(size_t bytes);

// Its reply, of over 10 MB, is more than the kernel will take for a client that does not read.
const char *request_for_large_reply(void);

// Starts a search that will not end by itself, and waits until so many workers are busy.
int occupy_worker(struct test_server server, int busy);
