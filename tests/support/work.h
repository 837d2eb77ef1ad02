// Budgets for tests. Criterion runs each test in a process of its own.
#pragma once

#include "core/base/work.h"

// The test's one work, with no deadline and 1 GiB of memory.
struct work *test_work(void);

// Frees all that it holds, for the next round of a random test.
void reset_test_work(void);

// Makes the test's work say "wrap up" after being asked so many times: a deadline with no clock.
void wrap_up_after(int polls);
