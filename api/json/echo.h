// Writes parts of a request back as they came.
#pragma once

#include <jansson.h>

#include "api/json/writer.h"

void echo_value(struct writer *out, const char *key, json_t *json);

// The members of an object, but for those whose keys are in a list that ends with NULL.
void echo_members(struct writer *out, json_t *object, const char *const *except);
