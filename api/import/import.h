// Reads a level as Tiled or LDtk saves it.
//
// file/ parses the files. tiled/ or ldtk/ stacks their tiles into the one model of level/, which
// also guesses what each tile and object means, by the clues of level/clues.c. request/ turns that
// into a tactics request, summary.c tries it, and report.c writes the reply. table/ reads
// spreadsheets. Only the route table and the commands use this folder.
#pragma once

#include "api/import/file/files.h"

// For the command, which has files to read. The request's body is the level's file as it was
// saved, and `fields` has the route's other fields.
struct reply import_saved_file(const struct request *request, const json_t *fields,
                               const struct file_source *source);
