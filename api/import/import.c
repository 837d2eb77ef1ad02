// POST /v1/map/import
#include "api/import/import.h"

#include "api/endpoints.h"
#include "api/import/ldtk.h"
#include "api/import/report.h"
#include "api/import/request/request.h"
#include "api/import/tiled/tiled.h"

static noreturn void refuse_other_file(struct element file) {
    const char *type = element_text(file, "type", "");
    if (is_one_of(type, "tileset template world"))
        refuse_in(file, INVALID_REQUEST, "is a Tiled %s, not a map.", type);
    refuse_in(file, INVALID_REQUEST, "is neither a Tiled map nor an LDtk project.");
}

static void import_level(struct call *call, struct element file, struct level_files *files,
                         const struct level_choice *choice) {
    struct imported_level level;
    begin_level(&level, &call->work, choice->by_tile);
    if (is_ldtk_file(file))
        read_ldtk_level(&level, file, files, choice);
    else if (is_tiled_map(file))
        read_tiled_map(&level, file, files, choice);
    else
        refuse_other_file(file);
    count_level_cells(&level);
    write_imported_level(call, &level, make_tactics_request(call, &level));
}

void solve_map_import(struct call *call, struct object *body) {
    struct value file = field(body, "file");
    struct level_files files = read_level_files(field(body, "files"), NULL);
    struct level_choice choice = read_level_choice(body);
    close_object(body);
    import_level(call, open_given_file(file), &files, &choice);
}

struct saved_import {
    struct call call;
    json_t *fields;
    const struct file_source *source;
};

static void answer_saved(void *context) {
    struct saved_import *import = context;
    struct call *call = &import->call;
    call_limit_time(call, call->request->received, call->request->limits->time_limit_ms);
    struct object fields = open_optional_object(root_value(call, import->fields));
    struct level_files files = read_level_files(field(&fields, "files"), import->source);
    struct level_choice choice = read_level_choice(&fields);
    close_object(&fields);
    begin_object(&call->out, NULL);
    import_level(call, open_saved_file(field(&fields, "file"), call->request->body), &files,
                 &choice);
    end_object(&call->out);
    write_raw(&call->out, (struct text){"\n", 1});
}

struct reply import_saved_file(const struct request *request, json_t *fields,
                               const struct file_source *source) {
    struct saved_import import = {.fields = fields, .source = source};
    struct problem problem;
    call_begin(&import.call, request, &problem);
    return call_end(&import.call, call_run(&import.call, answer_saved, &import));
}
