// What the commands share: reading a file, and telling of a refusal.
#pragma once

#include "api/api.h"

// Reads a file, or standard input for NULL or "-", into a request's body, which the caller frees.
// On a fault, prints one line and gives false.
bool read_input(const char *path, struct request *request);

// Prints a problem document as one line. `file`, which may be NULL, leads it.
void report_problem(struct reply reply, const char *file, bool with_pointer);
