// What the commands share: reading a file, and telling of a refusal.
#pragma once

#include <jansson.h>

#include "api/api.h"

// Reads a file, or standard input for NULL. On a fault, prints one line and gives false. The caller
// frees the text's bytes either way.
bool read_file(const char *path, size_t limit, struct text *text);

// Does as read_file for a request's body, and takes "-" for standard input too.
bool read_input(const char *path, struct request *request);

// Prints a problem document as one line, after the name of `file` unless that is NULL.
void report_problem(struct reply reply, const char *file, bool with_pointer);

// Parses a reply and frees its body. A refusal goes to report_problem, and gives NULL.
json_t *json_of_reply(struct reply reply, const char *file, bool with_pointer);
