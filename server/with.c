#include "server/with.h"

#include "api/import/table/table.h"
#include "api/import/under.h"
#include "api/text/lines.h"
#include "server/complain.h"
#include "server/input.h"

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
    json_t *json = json_of_reply(import_saved_table(&request), path, false);
    json_t *table = json_incref(json_object_get(json, "request"));
    tell_warnings(path, json_object_get(json, "warnings"));
    json_decref(json);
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
    bool is_whole = true;
    for (int i = 0; i < count && is_whole; i++) {
        struct text text;
        is_whole = read_file(paths[i], limits->body_bytes, &text) &&
                   add_file(&guessed, &stated, paths[i], text, limits);
        free((char *)text.bytes);
    }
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
