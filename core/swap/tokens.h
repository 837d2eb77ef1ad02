// The cells that a letter holds.
#pragma once

#include "core/swap/question.h"

struct tokens {
    const int *cells;
    int count;
};

// For each competing letter.
struct tokens *swap_tokens(struct work *work, const struct swap_question *question);
