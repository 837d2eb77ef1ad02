// Reads a map of the Tiled editor, from its JSON or from XML that was parsed into that shape.
#pragma once

#include "api/import/file/files.h"
#include "api/import/level/choice.h"
#include "api/import/level/level.h"

bool is_tiled_map(struct element file);

void read_tiled_map(struct imported_level *level, struct element file, struct level_files *files,
                    const struct level_choice *choice);
