// The best fixed order for a chain's attackers.
#pragma once

#include "core/tactics/chain/bouts.h"

void find_best_order(struct bouts *bouts, int *order);
