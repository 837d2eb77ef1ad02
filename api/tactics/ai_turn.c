// POST /v1/tactics/ai-turn
#include "api/endpoints.h"
#include "api/tactics/ai_config.h"
#include "api/tactics/battle.h"
#include "api/tactics/names.h"

static const bool *read_waiting(struct object *body, const struct roster *roster) {
    const struct battle *battle = &roster->battle;
    enum team team = (enum team)read_choice(field(body, "team"), team_names, TEAMS);
    bool *waiting = NEW_ARRAY(&body->value.call->work, bool, battle->unit_count);
    battle_mark_team(battle, team, waiting);
    struct value acted = field(body, "acted");
    for (int i = 0, count = acted.json ? read_array(acted, 0, MAX_UNITS) : 0; i < count; i++)
        waiting[read_unit_id(item(&acted, i), roster)] = false;
    return waiting;
}

static void write_odds(struct writer *out, const struct step *step) {
    if (step->order.target == NOBODY) {
        write_null(out, "odds");
        return;
    }
    begin_object(out, "odds");
    write_real(out, "kill_probability", step->kill);
    write_real(out, "death_probability", step->death);
    write_decimal(out, "expected_damage", step->expected_damage, 6);
    end_object(out);
}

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
    struct roster roster = read_roster(body, HP_REQUIRED);
    const bool *waiting = read_waiting(body, &roster);
    struct ai_config config;
    config.policy = read_policy(field(body, "policy"), POLICY_SEARCH);
    config.effort = read_effort(field(body, "effort"));
    close_object(body);

    struct turn turn = turn_plan(&call->work, &roster.battle, waiting, config);

    struct writer *out = &call->out;
    begin_array(out, "actions");
    for (int i = 0; i < turn.plan.count; i++) {
        const struct step *step = &turn.plan.steps[i];
        begin_order(out, &roster, step->order, step->path);
        write_odds(out, step);
        write_danger(out, &roster, turn.dangers ? &turn.dangers[i] : NULL);
        end_object(out);
    }
    end_array(out);
    write_bool(out, "complete", turn.complete);
}
