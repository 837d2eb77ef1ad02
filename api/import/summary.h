// What shows at a glance whether the guesses gave a level that can be played.
#pragma once

#include "api/import/request/board.h"

// The reply's `summary`. What is amiss is also added to `warnings`, in words.
json_t *sum_up_level(struct call *call, const struct board *board, json_t *request,
                     struct notes *warnings);
