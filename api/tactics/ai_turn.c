// POST /v1/tactics/ai-turn
#include "api/endpoints.h"
#include "api/tactics/actions.h"
#include "api/tactics/battle.h"
#include "api/tactics/players.h"
#include "core/tactics/ai/turn.h"

static void write_danger(struct writer *out, const struct roster *roster,
                         const struct danger *danger) {
    if (!danger) {
        write_null(out, "danger");
        return;
    }
    begin_object(out, "danger");
    write_unit_ids(out, "attackers", roster, danger->attackers, danger->count);
    write_real(out, "death_probability", danger->death);
    end_object(out);
}

void solve_ai_turn(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_ACTING);
    struct ai_config config = {0};
    config.policy = read_policy(field(body, "policy"), POLICY_SEARCH);
    config.effort = read_effort(field(body, "effort"));
    config.seed = game_seed(read_dice_number(field(body, "seed")), 0);
    close_object(body);

    struct turn turn = turn_plan(&call->work, &roster.battle, config);

    struct writer *out = &call->out;
    begin_array(out, "actions");
    for (int i = 0; i < turn.plan.count; i++) {
        begin_step(out, &roster, &turn.plan.steps[i]);
        write_danger(out, &roster, turn.dangers ? &turn.dangers[i] : NULL);
        end_object(out);
    }
    end_array(out);
    write_string(out, "policy", policy_names[config.policy]);
    write_bool(out, "complete", turn.complete);
}
