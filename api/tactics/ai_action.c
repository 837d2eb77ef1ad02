// POST /v1/tactics/ai-action
#include "api/endpoints.h"
#include "api/tactics/ai_config.h"
#include "api/tactics/battle.h"
#include "api/tactics/duel.h"
#include "core/tactics/ai/classic.h"
#include "core/tactics/ai/search.h"
#include "core/tactics/reach.h"

static void begin_action(struct writer *out, const char *key, const struct roster *roster,
                         const struct scored_action *action) {
    begin_cell(out, key, action->cell);
    write_unit_id(out, "target", roster, action->target);
    write_decimal(out, "score", action->score, 6);
    begin_object(out, "terms");
    for (int i = 0; i < action->term_count; i++)
        write_decimal(out, action->terms[i].name, action->terms[i].value, 6);
    end_object(out);
}

void solve_ai_action(struct call *call, struct object *body) {
    struct roster roster = read_roster(body, HP_REQUIRED);
    const struct battle *battle = &roster.battle;
    int unit = read_living_unit(field(body, "unit"), &roster);
    int top = read_int_or(field(body, "top"), 1, MAX_TOP, 1);
    enum policy policy = read_policy(field(body, "policy"), POLICY_CLASSIC);
    close_object(body);

    struct action_list list = policy == POLICY_SEARCH
                                  ? search_actions(&call->work, battle, unit, top)
                                  : classic_actions(&call->work, battle, unit, top);

    struct writer *out = &call->out;
    begin_array(out, "actions");
    for (int i = 0; i < list.count; i++) {
        begin_action(out, NULL, &roster, &list.actions[i]);
        end_object(out);
    }
    end_array(out);

    const struct scored_action *best = &list.actions[0];
    struct reach reach = reach_find(&call->work, battle, unit, AMONG_FRIENDS);
    begin_action(out, "best", &roster, best);
    write_cells(out, "path", reach_path(&call->work, &reach, best->cell));
    if (best->target != NOBODY) {
        struct fight fight = fight_on_map(battle, unit, best->cell, best->target);
        begin_object(out, "combat");
        write_combat(out, &fight);
        end_object(out);
    }
    end_object(out);
}
