// The teams of `request`.
#pragma once

#include "api/import/notes.h"

// Adds to `teams` those of the units that it lacks. The usual three need no such field.
void declare_teams(struct notes *notes, json_t *request);
