// The `objectives` of a map request.
#pragma once

#include "api/tactics/roster.h"

// An objective that is already met is an error if the battle is to be played, and else is left out.
void read_objectives(struct value value, struct roster *roster, bool to_be_played);
