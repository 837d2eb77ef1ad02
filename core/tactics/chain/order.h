// The best fixed order for a chain's attackers.
#pragma once

#include "core/tactics/chain/transitions.h"

void find_best_order(struct transitions *transitions, int *order);
