// tilewise import FILE
#pragma once

#include "server/options.h"

// Imports the request's body, which was read from FILE, with the files that it refers to and
// those of --with. With --preview, prints the preview, and the reply has no body.
struct reply answer_import(const struct request *request, const struct options *options);
