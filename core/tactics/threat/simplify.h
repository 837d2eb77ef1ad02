// Easier situations whose answers bound that of a hard one.
#pragma once

#include "core/tactics/threat/situation.h"

// The foes that make a search harder.
int contending_foes(const struct situation *situation);

// A lower bound: the foes are lined up, the most useful first, and only the first few of those left
// may go next.
struct situation with_foes_lined_up(struct work *work, const struct situation *situation,
                                    int window);

// An upper bound, in which only so many of the contending foes stay as they are. Of the others,
// those that can shoot need no cell. The rest are made alike, and on each cell as strong as any of
// them. Its damage always adds up.
struct situation with_weak_foes_merged(struct work *work, const struct situation *situation,
                                       int kept);
