// Reads the time limit of a body without parsing it.
#pragma once

#include "api/limits.h"
#include "api/text/utf8.h"

// The top-level "time_limit_ms" of a body, found without a parse. The deadline must be known in the
// queue and during a long parse, and jansson gives nothing until it has read the whole text.
// Malformed text gives some limit within the allowed range.
int peek_time_limit(struct text body, const struct limits *limits, int fallback);
