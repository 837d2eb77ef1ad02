// Reads a level as Tiled or LDtk saves it.
//
// file/ parses the files. tiled/ or ldtk.c stacks their tiles into the one model of level/, which
// also guesses what each tile means. request/ turns that into a tactics request, and report.c
// writes the reply. Only the route table and the `import` command use this folder.
#pragma once

#include "api/import/file/files.h"

// For the command, which has files to read. The request's body is the level's file as it was
// saved, and `fields` has the route's other fields.
struct reply import_saved_file(const struct request *request, json_t *fields,
                               const struct file_source *source);
