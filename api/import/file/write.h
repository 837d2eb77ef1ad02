// Writes parsed JSON into the reply.
#pragma once

#include <jansson.h>

#include "api/call.h"

void write_json(struct call *call, const char *key, json_t *json);

// Those of an object, into one that has been begun.
void write_json_members(struct call *call, json_t *object);
