// A level's file and those that it refers to, parsed. Nothing here opens a file.
#pragma once

#include "api/import/file/element.h"
#include "api/import/notes.h"

// How a program that may read files offers them. A path is absolute, or from the level's folder.
struct file_source {
    // Gives NULL, or the reason why not. The text need only last until the next call.
    const char *(*read)(void *context, const char *path, struct text *text);
    // The path of the nearest Tiled project at or above the level, or NULL. It may be NULL itself.
    const char *(*find_project)(void *context);
    void *context;
};

// The reason to give for a file that is not there.
extern const char no_such_file[];

struct level_files {
    struct value given;               // the request's `files`
    const struct file_source *source; // for those not given; may be NULL
    struct notes *notes;
    json_t *parsed; // by path
    json_t *taken;  // for each key of `given` in use, the path that it stands for
};

struct level_files read_level_files(struct value given, const struct file_source *source,
                                    struct notes *notes);

// Opens a file that the request holds, as a string of text or as a JSON object.
struct element open_given_file(struct value value);

// From bytes as they were saved. Faults point at `value`.
struct element open_saved_file(struct value value, struct text bytes);

// `reference` is a path as `from` writes it. Each file is parsed once.
struct element open_referenced_file(struct level_files *files, struct element from,
                                    const char *reference);

// For a file that may be missing: the element then has no JSON.
struct element open_file_if_any(struct level_files *files, struct element from,
                                const char *reference);

// A `.tiled-project`. It has no JSON if there is none.
struct element open_tiled_project(struct level_files *files, struct element from);

bool is_tiled_project(const char *path);
bool is_absolute_path(const char *path);
