#include "api/tactics/read_action.h"

// Each has the field at fault, and what is said after the unit's id.
static const struct {
    const char *key, *text;
} faults[FAULTS] = {
    [NOT_ON_BOARD] = {"unit", "is not on the board."},
    [NOT_ITS_PHASE] = {"unit", "cannot act now: it is not its phase."},
    [HAS_ACTED] = {"unit", "has had its action in this phase."},
    [CELL_IS_HELD] = {NULL, "cannot stop there: the cell is held by another unit."},
    [TOO_FAR] = {NULL, "cannot get there: the cell is too far, or there is no way to it."},
    [CANNOT_ACT] = {"unit", "has a status that stops it from acting."},
    [NOT_READY] = {NULL, "cannot use that: it has no uses left, or is cooling down."},
    [NEEDS_AIM] = {"target", "has an area weapon there, which takes \"aim\" and not \"target\"."},
    [NEEDS_TARGET] = {"aim",
                      "has a weapon with no area there, which takes \"target\" and not \"aim\"."},
    [MUST_STAY] = {NULL, "cannot move and then use a stationary weapon."},
    [TARGET_NOT_ON_BOARD] = {"target", "has a target that is not on the board."},
    [TARGET_IS_FRIEND] = {"target", "cannot attack a friend."},
    [TARGET_IS_FOE] = {"target", "cannot use an item on a foe."},
    [CANNOT_TARGET] = {"target", "cannot strike that target: \"cannot_target\" rules it out."},
    [OUT_OF_RANGE] = {NULL, "would be out of range from there."},
    [OUT_OF_SIGHT] = {NULL, "would have no line of sight from there."},
    [NO_VICTIM] = {"aim", "would strike nobody: an area needs a victim."},
    [NO_EFFECT] =
        {"target",
         "would do nothing with that item: its target is not hurt, and has nothing that it cures."},
};

// What replies put in an action, so that one can be sent back as it came.
static const char *const companions[] = {"path",
                                         "odds",
                                         "danger",
                                         "score",
                                         "terms",
                                         "combat",
                                         "kill_probability",
                                         "death_probability",
                                         "at_least",
                                         "exact",
                                         "round",
                                         "strikes",
                                         "unit_hp",
                                         "target_hp"};

static int read_index(struct value value, int count) {
    int64_t index = read_int64(value, 0, MAX_SAFE_INTEGER);
    if (index >= count)
        refuse_at(value, INVALID_REQUEST, "The unit has %d %s%s, and \"%s\" counts from 0.", count,
                  value.key, count == 1 ? "" : "s", value.key);
    return (int)index;
}

// The first that can make the attack; else the one that comes nearest to it, for the message.
static int choose_weapon(const struct battle *board, struct action action) {
    const struct unit *unit = &board->units[action.unit];
    int best = unit->equipped;
    enum fault latest = LEGAL;
    for (int place = 0; place < unit->def->weapon_count; place++) {
        action.weapon = weapon_at(unit, place);
        enum fault fault = check_deed(board, action);
        if (fault == LEGAL)
            return action.weapon;
        best = fault > latest ? action.weapon : best;
        latest = fault > latest ? fault : latest;
    }
    return best;
}

static struct action read_deed(struct object *object, const struct roster *roster,
                               const struct battle *board, struct action action) {
    const struct unit_definition *def = board->units[action.unit].def;
    struct value target = field(object, "target");
    struct value aim = field(object, "aim");
    struct value weapon = field(object, "weapon");
    struct value used = field(object, "item");
    if ((aim.json && (target.json || used.json)) || (weapon.json && used.json) ||
        ((weapon.json || used.json) && !target.json && !aim.json))
        refuse_at(object->value, INVALID_REQUEST,
                  "An action has at most one of: \"target\" with \"weapon\", \"aim\" with "
                  "\"weapon\", and \"target\" with \"item\".");
    if (used.json)
        return use_item_at(action.unit, action.cell, read_index(used, def->item_count),
                           read_unit_id(target, roster));
    if (!target.json && !aim.json)
        return action;
    action = aim.json ? aim_from(action.unit, action.cell, 0, read_cell(aim, &board->map))
                      : attack_from(action.unit, action.cell, 0, read_unit_id(target, roster));
    if (def->weapon_count == 0)
        refuse_at(aim.json ? aim : target, INVALID_REQUEST, "The unit \"%s\" is unarmed.",
                  roster->ids[action.unit].name);
    action.weapon =
        weapon.json ? read_index(weapon, def->weapon_count) : choose_weapon(board, action);
    return action;
}

struct action read_action(struct value value, const struct roster *roster,
                          const struct battle *board, action_check *check) {
    struct object object = open_object(value);
    int unit = read_unit_id(field(&object, "unit"), roster);
    struct action action =
        read_deed(&object, roster, board, wait_at(unit, read_position(&object, &board->map)));
    for (int i = 0; object.unread > 0 && i < COUNT_OF(companions); i++)
        field(&object, companions[i]);
    close_object(&object);
    enum fault fault = check(&value.call->work, board, action);
    if (fault != LEGAL)
        refuse_at(faults[fault].key ? member(&value, faults[fault].key) : value, INVALID_REQUEST,
                  "The unit \"%s\" %s", roster->ids[unit].name, faults[fault].text);
    return action;
}
