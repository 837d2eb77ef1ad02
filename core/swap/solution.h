// Turns a matching into swaps that can be played.
#pragma once

#include "core/swap/matching.h"

// Two cells for each swap: where a token of the letter is, and where it goes.
const struct cell *swap_solution(struct matcher *matcher, struct goal goal);
