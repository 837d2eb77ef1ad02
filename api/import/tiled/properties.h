// The custom properties and the class that Tiled lets most things have.
#pragma once

#include "api/import/file/files.h"

// The classes of the Tiled project, each with its default properties.
struct tiled_classes {
    struct element project;
    struct notes *notes;
    json_t *types, *defaults; // by name: as saved, and those read so far
    int depth;                // of classes within classes
};

struct tiled_classes read_tiled_classes(struct level_files *files, struct element map);

// NULL if the project has no such class. The defaults are shared, and not to be changed.
json_t *class_defaults(const struct tiled_classes *classes, const char *class);

// A new object with the value of each property by its name, typed as the file says.
json_t *read_tiled_properties(const struct tiled_classes *classes, struct element owner);

// The owner's properties, over the defaults of a class.
json_t *with_class_defaults(const struct tiled_classes *classes, struct element owner,
                            const char *class);

// Some versions call it "type" and others "class".
const char *read_tiled_class(struct element owner, const char *fallback);
