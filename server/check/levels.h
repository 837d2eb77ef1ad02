// The levels in a file that `check` is given.
#pragma once

#include <jansson.h>

#include "server/options.h"

// Appends a {name, file, request, notes} for each, with the files of --with laid under it. An LDtk
// project gives all its levels, unless --level names one. On a fault, complains and gives false.
bool read_levels(const char *path, const struct options *options, json_t *levels);
