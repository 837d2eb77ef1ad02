// The reply of `simulate`.
#pragma once

#include "api/tactics/simulate/simulation.h"

// Writes the report's fields into the reply's open object.
void write_report(struct call *call, const struct simulation *simulation);

void write_policies(struct writer *out, const struct simulation *simulation);

// The fields `rate`, `low` and `high`.
void write_share(struct writer *out, int wins, int games);

// The field `complete`, and if it is false, `stopped_by`.
void write_completion(struct call *call, enum work_status status);
