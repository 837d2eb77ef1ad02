// The custom properties and the class that Tiled lets most things have.
#pragma once

#include "api/import/file/element.h"

// A new object with the value of each property by its name, typed as the file says.
json_t *read_tiled_properties(struct element owner);

// Some versions call it "type" and others "class".
const char *read_tiled_class(struct element owner, const char *fallback);
