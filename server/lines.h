// `tilewise solve --lines`: a {"route", "body"} a line in, and a {"status", "body"} a line out.
#pragma once

#include "server/options.h"

// Answers until the input ends, and gives the exit status. A refusal is an answer like any other.
int run_lines(const struct options *options);
