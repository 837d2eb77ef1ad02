// Requests that put the server in a known state. Each is the whole text, for wire_send.
#pragma once

#include "tests/support/wire.h"

extern const char health_check[];

// A combat forecast: small, and on a quick route.
const char *forecast(void);

// Small and soon solved, but on a route that may be slow, so it needs a regular worker.
const char *short_search(void);

// Keeps a worker busy for all of its time limit, and then has a partial answer.
const char *long_search(int time_limit_ms);

// A request whose body is padded to exactly this size.
const char *body_of_size(size_t bytes);

// Its reply, of over 10 MB, is more than the kernel will take for a client that does not read.
const char *request_for_large_reply(void);

// Starts a search that will not end by itself, and waits until so many workers are busy.
int occupy_worker(struct test_server server, int busy);
