// The test program is linked with --wrap, so that its memory and the library's can run out.
#pragma once

// Allocations that will still succeed; negative for all.
extern long allocations_left;
