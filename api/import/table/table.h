// Reads a spreadsheet's table of units, weapons or items as a catalog.
#pragma once

#include "api/api.h"

// The reply of `table/import`, for the command. The request's body is the table as it was saved.
struct reply import_saved_table(const struct request *request);
