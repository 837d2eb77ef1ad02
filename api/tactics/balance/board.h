// A level with its names and defaults worked out, as a report needs it to draw a picture.
#pragma once

#include "api/tactics/roster.h"

// The field `board`, as one team sees it.
void write_board(struct writer *out, const struct roster *roster, int team);
