// The server, from its first socket to its last reply.
#pragma once

#include "server/options.h"

// Serves until SIGTERM or SIGINT, and gives the exit status.
int serve(const struct options *options);
