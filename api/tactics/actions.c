#include "api/tactics/actions.h"

#include "api/tactics/duel.h"

const char *const policy_names[POLICIES] = {"classic", "greedy", "search"};

enum policy read_policy(struct value value, enum policy fallback) {
    return (enum policy)read_choice_or(value, policy_names, POLICIES, (int)fallback);
}

int read_effort(struct value value) {
    return read_int_or(value, 1, MAX_EFFORT, DEFAULT_EFFORT);
}

const bool *read_waiting(struct object *body, const struct roster *roster, int *team) {
    const struct battle *battle = &roster->battle;
    *team = read_known_name(field(body, "team"), &roster->level->teams);
    bool *waiting = NEW_ARRAY(&body->value.call->work, bool, battle->unit_count);
    battle_mark_team(battle, *team, waiting);
    struct value acted = field(body, "acted");
    for (int i = 0, count = acted.json ? read_array(acted, 0, MAX_UNITS) : 0; i < count; i++)
        waiting[read_unit_id(item(&acted, i), roster)] = false;
    return waiting;
}

void write_deed(struct writer *out, const struct roster *roster, struct action action) {
    write_unit_id(out, "target", roster, action.target);
    write_int_or_null(out, "weapon", action.weapon, action.weapon != NO_WEAPON);
    write_int_or_null(out, "item", action.item, action.item != NO_ITEM);
}

void begin_action(struct writer *out, const struct roster *roster, struct action action,
                  struct cell_list path) {
    begin_object(out, NULL);
    write_unit_id(out, "unit", roster, action.unit);
    write_int(out, "x", action.cell.x);
    write_int(out, "y", action.cell.y);
    write_deed(out, roster, action);
    write_cells(out, "path", path);
}

void begin_step(struct writer *out, const struct roster *roster, const struct step *step) {
    begin_action(out, roster, step->action, step->path);
    if (step->action.weapon == NO_WEAPON) {
        write_null(out, "odds");
        return;
    }
    begin_object(out, "odds");
    write_real(out, "kill_probability", step->kill);
    write_real(out, "death_probability", step->death);
    write_millionths(out, "expected_damage", step->expected_damage);
    end_object(out);
}
