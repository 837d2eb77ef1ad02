// The commands, which need no server.
#pragma once

#include "server/options.h"

// Runs the command in the options' words, and gives the exit status.
int run_command(const struct options *options);
