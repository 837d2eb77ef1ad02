#include "server/import.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/import/import.h"
#include "api/text/lines.h"

struct folder {
    const char *file; // the level's path, whose first `length` bytes name the folder
    int length;
    char *buffer;
    size_t limit;
};

// Without blocking, since a stranger's level may name a pipe.
static int open_in(const struct folder *folder, const char *path) {
    char *whole;
    if (asprintf(&whole, "%.*s%s", folder->length, folder->file, path) < 0)
        return -1;
    int descriptor = open(whole, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    free(whole);
    return descriptor;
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

static const char *read_beside(void *context, const char *path, struct text *text) {
    int descriptor = open_in(context, path);
    if (descriptor < 0 && errno == ENOENT)
        descriptor = open_in(context, basename(path));
    if (descriptor < 0)
        return strerror(errno);
    const char *reason = read_whole(context, descriptor, text);
    close(descriptor);
    return reason;
}

// The flags, as the fields of the route that they stand for.
static json_t *fields_for(const struct options *options) {
    json_t *fields = json_object();
    const char *level = options->import.level;
    if (level)
        json_object_set_new(fields, "level",
                            is_integer((struct text){level, strlen(level)})
                                ? json_integer(strtoll(level, NULL, 10))
                                : json_string_nocheck(level));
    if (options->import.by)
        json_object_set_new(fields, "by", json_string_nocheck(options->import.by));
    if (options->import.layers)
        json_object_set_new(fields, "layers", json_array());
    for (const char *name = options->import.layers; name;) {
        size_t length = strcspn(name, ",");
        json_array_append_new(json_object_get(fields, "layers"),
                              json_stringn_nocheck(name, length));
        name = name[length] ? name + length + 1 : NULL;
    }
    return fields;
}

struct reply answer_import(const struct request *request, const struct options *options) {
    const char *file = options->words[1] ? options->words[1] : "";
    size_t limit = options->limits.body_bytes;
    struct folder folder = {file, (int)(basename(file) - file), malloc(limit), limit};
    json_t *fields = fields_for(options);
    struct reply reply =
        folder.buffer && fields
            ? import_saved_file(request, fields, &(struct file_source){read_beside, &folder})
            : refusal(INTERNAL_ERROR, "out of memory");
    json_decref(fields);
    free(folder.buffer);
    return reply;
}
