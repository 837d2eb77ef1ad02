// Easier situations whose answers bound that of a hard one.
#pragma once

#include "core/tactics/threat/situation.h"

// The foes that make a search harder.
int contending_foes(const struct situation *situation);

// A lower bound: the foes are lined up, the most useful first, and only the first few of those left
// may go next.
struct situation with_foes_lined_up(struct work *work, const struct situation *situation,
                                    int window);

// An upper bound, in which only `kept` of the contending foes stay as they are. Of the others, a
// ranged foe needs no cell, and the rest become identical: on each cell, as strong as any of them.
// Damage in the result always adds up.
struct situation with_weak_foes_merged(struct work *work, const struct situation *situation,
                                       int kept);
