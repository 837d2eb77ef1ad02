// POST /v1/bomb/move
#include "core/bomb/move/move.h"

#include <math.h>

#include "api/bomb/game.h"
#include "api/endpoints.h"

static const char *const reasons[REASONS] = {
    [REASON_LOST] = "no way out",
    [REASON_BLOCKABLE] = "every way out can be blocked",
    [REASON_ESCAPE] = "gets clear of a blast",
    [REASON_WARY] = "keeps its ways out open",
    [REASON_ATTACK] = "threatens a rival",
    [REASON_DEMOLISH] = "hits blocks or enemies",
    [REASON_PICKUP] = "heads for a pickup",
    [REASON_TARGET] = "heads for blocks or enemies",
    [REASON_HUNT] = "closes in on a rival",
    [REASON_WAIT] = "waits",
};

void solve_bomb_move(struct call *call, struct object *body) {
    struct move_question question = read_move_question(body);

    struct move_answer answer = bomb_move(&call->work, &question);

    struct writer *out = &call->out;
    write_string(out, "move", move_names[answer.move]);
    write_string(out, "reason", reasons[answer.reason]);
    begin_array(out, "moves");
    for (int i = 0; i < answer.move_count; i++) {
        begin_object(out, NULL);
        write_string(out, "move", move_names[answer.moves[i].kind]);
        write_decimal(out, "score", llround(answer.moves[i].score * 1e4), 4);
        write_decimal(out, "survival", llround(answer.moves[i].survival * 1e3), 3);
        end_object(out);
    }
    end_array(out);
}
