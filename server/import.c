#include "server/import.h"

#include <errno.h>
#include <unistd.h>

#include "api/text/lines.h"
#include "server/folder.h"
#include "server/preview.h"
#include "server/with.h"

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

// The preview is printed here, and leaves nothing for the caller to print.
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
    struct folder folder;
    struct file_source files = files_beside(file, options->limits.body_bytes, &folder);
    json_t *fields = fields_for(options);
    struct reply reply = json_object_set_new(fields, "with", with) == 0 && folder.buffer
                             ? import_saved_file(request, fields, &files)
                             : refusal(INTERNAL_ERROR, "out of memory");
    json_decref(fields);
    free(folder.buffer);
    return reply.status != 200 ? with_place(reply) : options->preview ? as_preview(reply) : reply;
}
