// The fields of a bomb game in progress.
#pragma once

#include "api/json/reader.h"
#include "core/bomb/move/question.h"

struct rival_id {
    const char *name;
    bool is_number; // as it was sent
};

struct live_game {
    struct live_question question;
    const struct rival_id *rival_ids;
};

extern const char *const move_names[MOVE_KINDS];

// Each reads and closes the body.
struct live_game read_live_game(struct object *body);
struct move_question read_move_question(struct object *body);
