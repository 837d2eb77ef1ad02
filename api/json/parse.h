// Parsing with jansson, on the request's arena.
#pragma once

#include <jansson.h>

#include "api/call.h"

// Refuses the call if the text is not JSON.
json_t *parse_json(struct call *call, struct text text);
