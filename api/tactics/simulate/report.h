// The reply of `simulate`.
#pragma once

#include "api/tactics/roster.h"
#include "core/tactics/simulate/tally.h"

void write_tally(struct writer *out, const struct roster *roster, const struct tally *tally);
void write_game_log(struct writer *out, const struct roster *roster, const struct game_log *log);
