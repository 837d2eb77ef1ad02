// tilewise import FILE
#pragma once

#include "server/options.h"

// Imports the request's body, which was read from FILE, with the files that it refers to.
struct reply answer_import(const struct request *request, const struct options *options);
