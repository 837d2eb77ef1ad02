// The fields that both swap routes take: board, shape, rotations and letters.
#pragma once

#include "api/json/reader.h"
#include "core/swap/puzzle.h"

struct named_puzzle {
    struct swap_question question;
    const char **symbols; // of each token: first the letters that compete, by code point
    int blank;            // the token ".", unless it competes; else NO_BLANK
};

struct named_puzzle read_swap_puzzle(struct object *body);
