// Parsing with jansson, on the request's arena.
#pragma once

#include <jansson.h>

#include "api/call.h"

// Until it is called again, jansson allocates from this work on this thread; NULL for the heap.
void json_use_work(struct work *work);

// Refuses the call if the text is not JSON.
json_t *parse_json(struct call *call, struct text text);

// The top-level "time_limit_ms" of a body, found without parsing it, so that the deadline is known
// in the queue and during a long parse. Malformed text gives some limit within the allowed range.
int peek_time_limit(struct text body, const struct limits *limits);
