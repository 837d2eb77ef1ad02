// POST /v1/tactics/kill-chance
#include "core/tactics/kill/kill_chance.h"

#include "api/endpoints.h"
#include "api/tactics/actions.h"
#include "api/tactics/battle.h"

static const bool *read_targets(struct value ids, const struct roster *roster, int team) {
    const struct battle *battle = &roster->battle;
    bool *targets = NEW_ZEROED(&ids.call->work, bool, battle->unit_count);
    for (int i = 0, count = read_array(ids, 1, MAX_UNITS); i < count; i++) {
        int unit = read_unit_on_board(item(&ids, i), roster);
        if (battle->units[unit].side == battle->level->sides[team])
            refuse_at(item(&ids, i), INVALID_REQUEST,
                      "The unit \"%s\" is no foe of the team \"%s\".", roster->ids[unit].name,
                      roster->level->teams.names[team]);
        targets[unit] = true;
    }
    return targets;
}

void solve_kill_chance(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_ACTING);
    struct kill_question question = {.battle = &roster.battle};
    question.targets = read_targets(field(body, "targets"), &roster, roster.battle.team);
    close_object(body);

    struct kill_answer answer = kill_chance(&call->work, &question);

    struct writer *out = &call->out;
    write_real(out, "probability", answer.probability);
    write_bool(out, "exact", answer.exact);
    write_real(out, "bound", answer.bound);
    begin_array(out, "plan");
    for (int i = 0; i < answer.step_count; i++) {
        begin_step(out, &roster, &answer.steps[i]);
        end_object(out);
    }
    end_array(out);
}
