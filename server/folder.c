#include "server/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FOLDERS_UP = 8 };

// The result lasts until the next call. A path that is too long becomes one that no file has.
static const char *path_from(struct folder *folder, const char *path) {
    int length = is_absolute_path(path) ? 0 : folder->length;
    return snprintf(folder->whole, LONGEST_PATH, "%.*s%s", length, folder->file, path) <
                   LONGEST_PATH
               ? folder->whole
               : "";
}

static const char *read_whole(struct folder *folder, int descriptor, struct text *text) {
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return "it is not an ordinary file";
    if ((size_t)status.st_size > folder->limit)
        return "it is larger than --max-body-mib";
    *text = (struct text){folder->buffer, 0};
    for (ssize_t got = 1; got > 0; text->length += (size_t)got) {
        got =
            read(descriptor, folder->buffer + text->length, (size_t)status.st_size - text->length);
        if (got < 0)
            return strerror(errno);
    }
    return NULL;
}

// Without blocking, since a stranger's level may name a pipe.
static const char *read_named(void *context, const char *path, struct text *text) {
    int descriptor = open(path_from(context, path), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT || errno == ENOTDIR ? no_such_file : strerror(errno);
    const char *reason = read_whole(context, descriptor, text);
    close(descriptor);
    return reason;
}

// The nearest Tiled project. Of several in one folder, the first by name.
static const char *find_project(void *context) {
    struct folder *folder = context;
    char ups[3 * MOST_FOLDERS_UP + 3] = "./";
    for (int depth = 0; depth <= MOST_FOLDERS_UP; depth++) {
        if (depth > 0)
            memcpy(ups + strlen(ups), "../", 4);
        DIR *listing = opendir(path_from(folder, ups));
        if (!listing)
            return NULL;
        for (const struct dirent *entry; (entry = readdir(listing));)
            if (is_tiled_project(entry->d_name) &&
                (!folder->project[0] || strcmp(entry->d_name, folder->project + strlen(ups)) < 0))
                (void)snprintf(folder->project, LONGEST_PATH, "%s%s", ups, entry->d_name);
        closedir(listing);
        if (folder->project[0])
            return folder->project;
    }
    return NULL;
}

struct file_source files_beside(const char *file, size_t limit, struct folder *folder) {
    *folder = (struct folder){file, (int)(basename(file) - file), malloc(limit), .limit = limit};
    return (struct file_source){read_named, find_project, folder};
}
