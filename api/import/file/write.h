// Writes an importer's JSON into the reply. Unlike api/json/echo.h, rounds reals and limits depth.
#pragma once

#include <jansson.h>

#include "api/call.h"

void write_json(struct call *call, const char *key, json_t *json);

// Writes an object's members into the reply's open object.
void write_json_members(struct call *call, json_t *object);
