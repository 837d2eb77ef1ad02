// The `triggers` of a level.
#pragma once

#include "api/tactics/roster.h"

// The units, and whose phase it is, must have been read.
void read_triggers(struct value value, struct roster *roster);
