// The entities of an LDtk layer.
#pragma once

#include "api/import/ldtk/layers.h"

void add_ldtk_entities(const struct ldtk_level *ldtk, const struct ldtk_layer *layer);
