// POST /v1/map/import
#include "api/import/import.h"

#include "api/endpoints.h"
#include "api/import/ldtk/ldtk.h"
#include "api/import/report.h"
#include "api/import/request/request.h"
#include "api/import/saved.h"
#include "api/import/tiled/tiled.h"

static noreturn void refuse_other_file(struct element file) {
    const char *type = element_text(file, "type", "");
    if (is_one_of(type, "tileset template world"))
        refuse_in(file, INVALID_REQUEST, "is a Tiled %s, not a map.", type);
    refuse_in(file, INVALID_REQUEST, "is neither a Tiled map nor an LDtk project.");
}

// With a `source`, the file is the call's body, as it was saved.
static void import_level(struct call *call, struct object *body, const struct file_source *source) {
    struct notes *notes = new_notes(&call->work);
    struct value given = field(body, "file");
    struct level_files files = read_level_files(field(body, "files"), source, notes);
    struct level_choice choice = read_level_choice(body);
    struct game_facts game = read_game_facts(field(body, "with"));
    close_object(body);
    struct element file =
        source ? open_saved_file(given, call->request->body) : open_given_file(given);
    struct imported_level level;
    begin_level(&level, &game, notes, choice.by_tile);
    if (is_ldtk_file(file))
        read_ldtk_level(&level, file, &files, &choice);
    else if (is_tiled_map(file))
        read_tiled_map(&level, file, &files, &choice);
    else
        refuse_other_file(file);
    count_level_cells(&level);
    struct board board = make_board(&level);
    write_imported_level(call, &board, make_tactics_request(call, &level, &board));
}

void solve_map_import(struct call *call, struct object *body) {
    import_level(call, body, NULL);
}

static void answer_saved(struct call *call, struct object *fields, const void *source) {
    begin_object(&call->out, NULL);
    import_level(call, fields, source);
    end_object(&call->out);
}

struct reply import_saved_file(const struct request *request, const json_t *fields,
                               const struct file_source *source) {
    return answer_saved_file(request, fields, answer_saved, source);
}
