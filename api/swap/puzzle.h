// The fields of a swap puzzle.
#pragma once

#include "api/json/reader.h"
#include "core/swap/puzzle.h"

struct named_puzzle {
    struct swap_question question;
    const char **letters; // those that compete, by code point
};

struct named_puzzle read_swap_puzzle(struct object *body);
