// Reads a level of an LDtk project.
#pragma once

#include "api/import/file/files.h"
#include "api/import/level/choice.h"
#include "api/import/level/level.h"

// A project, or one of its separate level files.
bool is_ldtk_file(struct element file);

void read_ldtk_level(struct imported_level *level, struct element file, struct level_files *files,
                     const struct level_choice *choice);
