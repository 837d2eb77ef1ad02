// Gives the importer the files that a level on disk refers to.
#pragma once

#include "api/import/import.h"

enum { LONGEST_PATH = 8192 };

struct folder {
    const char *file; // the level's path, whose first `length` bytes name the folder
    int length;
    char *buffer; // for the caller to free; NULL if there was no memory
    size_t limit; // on the size of one file
    char whole[LONGEST_PATH], project[LONGEST_PATH];
};

// Sets up `folder`, which must outlive the result.
struct file_source files_beside(const char *file, size_t limit, struct folder *folder);
