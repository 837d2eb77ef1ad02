// One shortest strategy, as the swap routes give it.
#pragma once

#include "api/json/writer.h"

// `cells` has two for each swap.
void write_swap_solution(struct writer *out, const char *letter, const struct cell *cells,
                         int swaps);
