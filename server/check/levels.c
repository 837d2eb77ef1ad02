#include "server/check/levels.h"

#include "server/check/safe.h"
#include "server/complain.h"
#include "server/import.h"
#include "server/input.h"
#include "server/with.h"

// `part` is the name of a level within the file, or NULL.
static void add_level(json_t *levels, const char *path, const char *part, json_t *request,
                      json_t *notes) {
    const char *file = basename(path);
    const char *dot = strrchr(file, '.');
    json_t *name =
        part ? json_string(part)
             : name_as_json(file, dot && dot > file ? (size_t)(dot - file) : strlen(file));
    json_array_append_new(levels, json_pack("{s:o,s:o,s:O,s:O*}", "name", name, "file",
                                            name_as_json(path, strlen(path)), "request", request,
                                            "notes", notes));
}

static json_t *import_one(const struct request *file, const char *path, const char *level,
                          const struct options *options) {
    struct options chosen = *options;
    chosen.import.level = level;
    chosen.preview = false;
    chosen.words = (char *[]){"check", (char *)path, NULL};
    struct request request = *file;
    request.received = clock_now();
    return json_of_reply(answer_import(&request, &chosen), path, false);
}

static bool import_levels(const struct request *file, const char *path,
                          const struct options *options, json_t *levels) {
    json_t *first = import_one(file, path, options->import.level, options);
    json_t *names = json_object_get(first, "levels");
    size_t count = options->import.level || json_array_size(names) < 2 ? 1 : json_array_size(names);
    bool is_good = true;
    for (size_t i = 0; i < count; i++) {
        char index[24];
        (void)snprintf(index, sizeof index, "%zu", i);
        json_t *level = i == 0 ? json_incref(first) : import_one(file, path, index, options);
        if (level)
            add_level(levels, path, count > 1 ? json_string_value(json_array_get(names, i)) : NULL,
                      json_object_get(level, "request"), json_object_get(level, "notes"));
        is_good &= level != NULL;
        json_decref(level);
    }
    json_decref(first);
    return is_good;
}

// The importer explains a file that is not even JSON, as well as any other could.
static bool take_levels(const struct request *file, const char *path, const struct options *options,
                        json_t *levels) {
    struct text text = without_bom(file->body);
    json_t *json = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, NULL);
    bool is_request = json_object_get(json, "map") || json_object_get(json, "units");
    json_t *request =
        is_request ? lay_files_under(json, options->with, options->with_count, file->limits) : NULL;
    if (request)
        add_level(levels, path, NULL, request, NULL);
    bool is_good = is_request ? request != NULL : import_levels(file, path, options, levels);
    json_decref(request);
    json_decref(json);
    return is_good;
}

bool read_levels(const char *path, const struct options *options, json_t *levels) {
    struct request file = {.limits = &options->limits, .door = COMMAND_DOOR};
    bool is_good = read_input(path, &file) && take_levels(&file, path, options, levels);
    free((char *)file.body.bytes);
    return is_good;
}
