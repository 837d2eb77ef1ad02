// The fields that every map route takes.
#pragma once

#include "api/tactics/roster.h"

enum battle_use {
    FOR_MOVING, // units need no HP
    FOR_ASKING,
    FOR_ACTING,  // `team` must be given
    FOR_PLAYING, // it must not be won already
};

struct roster read_battle(struct object *body, enum battle_use use);
