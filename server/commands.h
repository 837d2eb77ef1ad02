// The commands that answer one question with no server: solve, bomb and swap.
#pragma once

#include "server/options.h"

// Runs the command in the options' words, and gives the exit status.
int run_command(const struct options *options);
