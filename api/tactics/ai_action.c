// POST /v1/tactics/ai-action
#include "api/endpoints.h"
#include "api/tactics/actions.h"
#include "api/tactics/battle.h"
#include "api/tactics/forecast.h"
#include "api/tactics/players.h"
#include "core/tactics/ai/policy.h"
#include "core/tactics/reach.h"

static void begin_scored(struct writer *out, const char *key, const struct roster *roster,
                         const struct scored_action *scored) {
    begin_cell(out, key, scored->action.cell);
    write_deed(out, roster, scored->action);
    write_decimal(out, "score", scored->score, 6);
    begin_object(out, "terms");
    for (int i = 0; i < scored->term_count; i++)
        write_decimal(out, scored->terms[i].name, scored->terms[i].value, 6);
    end_object(out);
}

void solve_ai_action(struct call *call, struct object *body) {
    struct roster roster = read_battle(body, FOR_ASKING);
    const struct battle *battle = &roster.battle;
    int unit = read_unit_on_board(field(body, "unit"), &roster);
    int top = read_int_or(field(body, "top"), 1, MAX_TOP, 1);
    struct ai_config config = {.policy = read_policy(field(body, "policy"), POLICY_CLASSIC)};
    config.seed = game_seed(read_dice_number(field(body, "seed")), 0);
    close_object(body);

    give_phase(&roster.battle, unit);
    struct action_list list = policy_actions(&call->work, battle, config, unit, top);

    struct writer *out = &call->out;
    write_string(out, "policy", policy_names[config.policy]);
    begin_array(out, "actions");
    for (int i = 0; i < list.count; i++) {
        begin_scored(out, NULL, &roster, &list.actions[i]);
        end_object(out);
    }
    end_array(out);

    struct action best = list.actions[0].action;
    begin_scored(out, "best", &roster, &list.actions[0]);
    write_cells(out, "path", path_to(&call->work, battle, &battle->units[unit], best.cell));
    if (best.weapon != NO_WEAPON) {

        begin_object(out, "combat");
        write_attack(out, &roster, best);
        end_object(out);
    }
    end_object(out);
}
