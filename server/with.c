#include "server/with.h"

#include <errno.h>
#include <stdio.h>

#include "api/import/table/table.h"
#include "api/import/under.h"
#include "api/text/lines.h"
#include "server/complain.h"

// Reads one byte past the limit, to tell a full file from one that is too large.
static bool read_file(const char *path, char *bytes, size_t limit, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return complain("cannot read %s: %s", path, strerror(errno));
    *length = fread(bytes, 1, limit + 1, file);
    bool readable = !ferror(file) || complain("cannot read %s: %s", path, strerror(errno));
    (void)fclose(file);
    return readable &&
           (*length <= limit || complain("%s is larger than the limit of %zu bytes", path, limit));
}

static json_t *parse_object(const char *path, struct text text) {
    json_error_t error;
    json_t *json = json_loadb(text.bytes, text.length, JSON_REJECT_DUPLICATES, &error);
    if (!json)
        complain("%s is not valid JSON at line %d, column %d: %s", path, error.line, error.column,
                 error.text);
    return json;
}

// Once for each file, though a command may lay it under many levels.
static void tell_warnings(const char *path, const json_t *warnings) {
    static json_t *told;
    if (json_array_size(warnings) == 0 || json_object_get(told, path))
        return;
    told = told ? told : json_object();
    json_object_set_new_nocheck(told, path, json_true());
    for (size_t i = 0; i < json_array_size(warnings); i++)
        complain("%s: %s", path, json_string_value(json_array_get(warnings, i)));
}

static json_t *parse_table(const char *path, struct text text, const struct limits *limits) {
    struct request request = {.body = text, .limits = limits, .received = clock_now()};
    struct reply reply = import_saved_table(&request);
    json_t *json = json_loadb(reply.body, reply.length, 0, NULL);
    json_t *table = json_incref(json_object_get(json, "request"));
    const char *detail = json_string_value(json_object_get(json, "detail"));
    if (!table)
        complain("%s: %s", path, detail ? detail : "out of memory");
    tell_warnings(path, json_object_get(json, "warnings"));
    json_decref(json);
    free(reply.body);
    return table;
}

static bool lay_over(json_t **pile, const json_t *upper) {
    json_t *merged = lay_under(*pile, upper);
    json_decref(*pile);
    *pile = merged;
    return merged || complain("out of memory");
}

// `guessed` gathers the rules that tables declare, and `stated` all else.
static bool add_file(json_t **guessed, json_t **stated, const char *path, struct text text,
                     const struct limits *limits) {
    text = without_bom(text);
    struct text content = skip_blanks(text, 0);
    bool is_table = content.length == 0 || content.bytes[0] != '{';
    json_t *json = is_table ? parse_table(path, text, limits) : parse_object(path, text);
    bool added = json && (!is_table || lay_over(guessed, json));
    if (is_table)
        json_object_del(json, "rules");
    added = added && lay_over(stated, json);
    json_decref(json);
    return added;
}

json_t *lay_files_under(const json_t *level, const char *const *paths, int count,
                        const struct limits *limits) {
    json_t *guessed = json_object();
    json_t *stated = json_object();
    char *bytes = malloc(limits->body_bytes + 1);
    bool is_whole = bytes || complain("out of memory");
    for (int i = 0; i < count && is_whole; i++) {
        struct text text = {bytes, 0};
        is_whole = read_file(paths[i], bytes, limits->body_bytes, &text.length) &&
                   add_file(&guessed, &stated, paths[i], text, limits);
    }
    free(bytes);
    json_object_del(guessed, "catalog");
    if (level)
        json_object_del(stated, "meanings");
    is_whole = is_whole && lay_over(&guessed, stated) && lay_over(&guessed, level);
    json_decref(stated);
    if (is_whole)
        return guessed;
    json_decref(guessed);
    return NULL;
}
