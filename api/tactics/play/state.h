// The `state` of `play`: the fields that, laid over the request, make it the new position.
#pragma once

#include "api/tactics/roster.h"

void write_state(struct writer *out, const struct value *body, const struct roster *roster,
                 const struct battle *board);
