// The `events` of `play`.
#pragma once

#include "api/tactics/roster.h"
#include "core/tactics/game/state.h"

// An object of an array. It must be called as the event happens.
void write_event(struct writer *out, const struct roster *roster, const struct battle *board,
                 const struct event *event);
