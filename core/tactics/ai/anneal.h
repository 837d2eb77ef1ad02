// Simulated annealing over a skirmish's orders: who goes where, whom it attacks, and in what order.
#pragma once

#include "core/tactics/ai/outlook.h"

// The best legal scheme found in so many trials for each mover. The outlook is left under the
// pressure that chose it.
struct scheme anneal_scheme(struct outlook *outlook, int trials);
