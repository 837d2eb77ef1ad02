// A level's file and those that it refers to, parsed. Nothing here opens a file.
#pragma once

#include "api/import/file/element.h"

// How a program that may read files offers them.
struct file_source {
    // Gives NULL, or the reason why not. The text need only last until the next call.
    const char *(*read)(void *context, const char *path, struct text *text);
    void *context;
};

struct level_files {
    struct value given;               // the request's `files`
    const struct file_source *source; // for those not given; may be NULL
    json_t *parsed;                   // by path
    json_t *taken;                    // for each key of `given` in use, the path that it stands for
};

struct level_files read_level_files(struct value given, const struct file_source *source);

// From a string of the request, or from its JSON as it is.
struct element open_given_file(struct value value);

// From bytes as they were saved. Faults point at `value`.
struct element open_saved_file(struct value value, struct text bytes);

// `reference` is a path as `from` writes it. Each file is parsed once.
struct element open_referenced_file(struct level_files *files, struct element from,
                                    const char *reference);
