#include "api/tactics/actions.h"

#include "api/tactics/forecast.h"

void write_deed(struct writer *out, const struct roster *roster, struct action action) {
    write_unit_id(out, "target", roster, action.target);
    if (action.kind == ACTION_AREA)
        write_cell(out, "aim", action.aim);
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
    if (path.count > 0)
        write_cells(out, "path", path);
}

void begin_step(struct writer *out, const struct roster *roster, const struct step *step) {
    begin_action(out, roster, step->action, step->path);
    if (step->action.weapon == NO_WEAPON) {
        write_null(out, "odds");
        return;
    }
    begin_object(out, "odds");
    write_real(out, "kill_probability", step->odds.kill);
    write_real(out, "death_probability", step->odds.death);
    write_millionths(out, "expected_damage", step->expected_damage);
    end_object(out);
}

void write_strike(struct writer *out, const struct roster *roster, const struct event *event) {
    static const char *const blow_names[BLOWS] = {"miss", "hit", "critical"};
    write_unit_id(out, "unit", roster, event->unit);
    write_unit_id(out, "target", roster, event->target);
    write_int(out, "weapon", event->which);
    write_string(out, "result", blow_names[event->blow]);
    write_int(out, "damage", event->amount);
    write_int(out, "drained", event->drained);
}
