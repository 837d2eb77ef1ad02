#include "server/import.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/import/import.h"
#include "api/text/lines.h"
#include "server/preview.h"
#include "server/with.h"

enum { LONGEST_PATH = 8192, MOST_FOLDERS_UP = 8 };

struct folder {
    const char *file; // the level's path, whose first `length` bytes name the folder
    int length;
    char *buffer;
    size_t limit;
    char whole[LONGEST_PATH], project[LONGEST_PATH];
};

// It lasts until the next call. A path that is too long becomes one that no file has.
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

// Of several in one folder, the first by name.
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

// The command prints only a problem's detail, which for --with would not tell the place.
static struct reply with_place(struct reply reply) {
    json_t *problem = json_loadb(reply.body, reply.length, 0, NULL);
    const char *pointer = json_string_value(json_object_get(problem, "pointer"));
    if (pointer && strncmp(pointer, "/with/", strlen("/with/")) == 0) {
        free(reply.body);
        reply = refusal(INVALID_REQUEST, "In --with, at %s: %s", pointer + strlen("/with"),
                        json_string_value(json_object_get(problem, "detail")));
    }
    json_decref(problem);
    return reply;
}

// It is drawn as it is made, and leaves nothing for the caller to print.
static struct reply as_preview(struct reply reply) {
    json_t *json = json_loadb(reply.body, reply.length, 0, NULL);
    free(reply.body);
    if (!json)
        return refusal(INTERNAL_ERROR, "out of memory");
    const char *no_colour = getenv("NO_COLOR");
    draw_preview(stdout, json, isatty(STDOUT_FILENO) && !(no_colour && no_colour[0]));
    json_decref(json);
    return fflush(stdout) == 0 && !ferror(stdout)
               ? (struct reply){.status = 200}
               : refusal(INTERNAL_ERROR, "cannot write the preview: %s", strerror(errno));
}

struct reply answer_import(const struct request *request, const struct options *options) {
    json_t *with = lay_files_under(NULL, options->with, options->with_count, &options->limits);
    if (!with)
        return refusal(INVALID_REQUEST, "Without that file, the level is not read.");
    const char *file = options->words[1] ? options->words[1] : "";
    size_t limit = options->limits.body_bytes;
    struct folder folder = {file, (int)(basename(file) - file), malloc(limit), .limit = limit};
    json_t *fields = fields_for(options);
    struct reply reply =
        json_object_set_new(fields, "with", with) == 0 && folder.buffer
            ? import_saved_file(request, fields,
                                &(struct file_source){read_named, find_project, &folder})
            : refusal(INTERNAL_ERROR, "out of memory");
    json_decref(fields);
    free(folder.buffer);
    return reply.status != 200 ? with_place(reply) : options->preview ? as_preview(reply) : reply;
}
