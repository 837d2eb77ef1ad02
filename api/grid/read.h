// Reads a grid in any of its forms: an array of strings, one string, or an array of arrays.
#pragma once

#include "api/grid/format.h"

struct grid read_grid(struct value value, const struct grid_format *format);
