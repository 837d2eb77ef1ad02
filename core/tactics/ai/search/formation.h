// How well a team keeps together. The look ahead ends after our next phase, and the fights after
// that go to the side that has more of its units at hand.
#pragma once

#include "core/tactics/ai/search/lookahead.h"

// The value lost by standing apart, as the lookahead has them now.
float formation_cost(const struct lookahead *lookahead);
