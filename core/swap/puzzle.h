// The fewest swaps after which some letter fills a shape, and the number of ways.
//
// For one letter only the set of cells that it holds matters: its position. A goal is one
// placement of the shape on the board.
//
// 1. goals, board: list the goals, and the walking distances round walls.
// 2. matching, minimum: the swaps for a goal are a least-cost matching of tokens to its cells.
// 3. admissible: the matching's duals say which swaps lie on some shortest strategy.
// 4. paths, count: count the sequences of those swaps, in big integers.
#pragma once

#include "core/swap/question.h"

enum { NOT_COUNTED = -1 };

struct letter_result {
    int swaps;         // or CANNOT_WIN
    const char *count; // in decimal; NULL if not counted
};

struct swap_answer {
    struct letter_result overall;
    int goals; // pairs of a letter and a goal that take the fewest swaps, or NOT_COUNTED
    const struct letter_result *letters;
    int solution_letter;
    const struct cell *solution; // two cells for each swap
    bool complete;
};

struct swap_answer swap_solve(struct work *work, const struct swap_question *question);
