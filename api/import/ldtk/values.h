// The values of an IntGrid layer.
#pragma once

#include "api/import/ldtk/brush.h"

void add_ldtk_values(struct brush *brush);
