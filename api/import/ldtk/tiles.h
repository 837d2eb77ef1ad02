// The tiles of an LDtk layer, placed by hand or by its rules. They name no cell of `map`.
#pragma once

#include "api/import/ldtk/brush.h"

void add_ldtk_tiles(struct brush *brush);
