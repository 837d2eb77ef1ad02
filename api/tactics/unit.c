#include "api/tactics/unit.h"

#include "api/tactics/equipment.h"
#include "api/tactics/rules/statuses.h"

const char *const behavior_names[BEHAVIORS] = {"free", "guard", "hold", "idle"};

struct value weapons_of(const struct object *unit) {
    const struct value *layer = &layer_with(unit, "weapon", "weapons")->value;
    struct value list = member(layer, "weapons");
    return list.json ? list : member(layer, "weapon");
}

static void read_weapons(struct object *object, struct ruleset *ruleset, struct unit *unit,
                         struct unit_definition *def) {
    struct value one = field(object, "weapon");
    struct value list = field(object, "weapons");
    if (one.json && list.json && one.parent == list.parent)
        refuse_at(list, INVALID_REQUEST, "A unit has \"weapon\" or \"weapons\", not both.");
    bool is_list = one.json && list.json ? weapons_of(object).json == list.json : list.json != NULL;
    def->weapon_count = is_list ? read_array(list, 0, MOST_WEAPONS) : one.json != NULL;
    struct weapon *weapons = NEW_ARRAY(&one.call->work, struct weapon, def->weapon_count);
    for (int i = 0; i < def->weapon_count; i++) {
        weapons[i] = read_weapon(is_list ? item(&list, i) : one, ruleset, &unit->uses[i]);
        def->has_area |= weapons[i].area.size > 0;
    }
    def->weapons = weapons;
}

static void read_items(struct value list, const struct ruleset *ruleset, struct unit *unit,
                       struct unit_definition *def) {
    def->item_count = read_array(list, 0, MOST_ITEMS);
    struct item *items = NEW_ARRAY(&list.call->work, struct item, def->item_count);
    for (int i = 0; i < def->item_count; i++)
        items[i] = read_item(item(&list, i), ruleset, &unit->item_uses[i]);
    def->items = items;
}

static void lay_bonus(const struct object *layer, int stats[STATS]) {
    if (layer->base)
        lay_bonus(layer->base, stats);
    read_bonus(member(&layer->value, "bonus"), stats);
}

static void read_hp(struct object *object, enum hp_need need, struct unit *unit,
                    struct unit_definition *def) {
    struct value hp = field(object, "hp");
    struct value max_hp = field(object, "max_hp");
    if (need == HP_REQUIRED && !max_hp.json)
        require(hp);
    unit->hp = read_int_or(hp.json ? hp : max_hp, 0, MAX_STAT, 1);
    def->max_hp = read_int_or(max_hp, 0, MAX_STAT, unit->hp);
    if (unit->hp > def->max_hp)
        refuse_at(hp, INVALID_REQUEST, "\"hp\" is %d, above \"max_hp\" of %d.", unit->hp,
                  def->max_hp);
}

static void read_held_status(struct value value, const struct ruleset *ruleset, struct unit *unit) {
    if (json_is_string(value.json)) {
        unit_gain_all(unit, UINT32_C(1) << read_known_name(value, &ruleset->statuses));
        return;
    }
    struct object object = open_object(value);
    int status = read_known_name(field(&object, "name"), &ruleset->statuses);
    unit_gain(
        unit, status,
        read_int_or(field(&object, "turns"), 1, MAX_STAT, ruleset->rules.statuses[status].turns));
    close_object(&object);
}

// `wakes`, `arrives` and `alert` run out, so the unit's own null overrides the catalog's value.
static int16_t read_order(struct object *object, const char *key, int most) {
    struct value value = field(object, key);
    bool is_over = value.json && json_is_null(json_object_get(object->value.json, key));
    return (int16_t)(is_over ? 0 : read_int_or(value, 1, most, 0));
}

static void read_state(struct object *object, const struct ruleset *ruleset, const struct grid *map,
                       struct unit *unit) {
    unit->behavior = (enum behavior)read_choice_or(field(object, "behavior"), behavior_names,
                                                   BEHAVIORS, BEHAVIOR_FREE);
    struct value equipped = field(object, "equipped");
    int64_t index = equipped.json ? read_int64(equipped, 0, MAX_SAFE_INTEGER) : 0;
    if (index > 0 && index >= unit->def->weapon_count)
        refuse_at(equipped, INVALID_REQUEST,
                  "The unit has %d weapon%s, and \"equipped\" counts from 0.",
                  unit->def->weapon_count, unit->def->weapon_count == 1 ? "" : "s");
    unit->equipped = (uint8_t)index;
    unit->reserve = read_bool_or(field(object, "reserve"), false);
    struct value statuses = field(object, "statuses");
    for (int i = 0, count = statuses.json ? read_array(statuses, 0, MAX_STAT) : 0; i < count; i++)
        read_held_status(item(&statuses, i), ruleset, unit);
    unit_lose_all(unit, unit_is_alive(unit) ? 0 : unit->statuses);
    unit->wakes = read_order(object, "wakes", MAX_ROUNDS);
    unit->arrives = read_order(object, "arrives", MAX_ROUNDS + 1); // one can be held up in the last
    unit->alert = read_order(object, "alert", 2 * MAX_GRID_SIDE);
    struct value goal = field(object, "goal");
    unit->has_goal = goal.json != NULL;
    if (goal.json)
        unit->goal = read_cell(goal, map);
    struct value initiative = field(object, "initiative");
    unit->initiative = read_int_or(initiative, -MAX_OWN_STAT, MAX_OWN_STAT, unit->initiative);
    unit->owes_throw &= !initiative.json;
}

// The rarer fields come last: once all of an object's fields are found, the rest cost nothing.
void read_unit_stats(struct object *object, struct ruleset *ruleset, enum hp_need need,
                     const struct grid *map, struct unit *unit, struct unit_definition *def) {
    unit->def = def;
    def->rules = &ruleset->rules;
    struct value type = field(object, "type");
    def->type = type.json ? read_known_name(type, &ruleset->unit_types) : UNIT_INFANTRY;
    read_hp(object, need, unit, def);
    for (int stat = STAT_STRENGTH; stat < BUILT_IN_STATS; stat++)
        def->stats[stat] = read_int_or(field(object, stat_names[stat]), 0, MAX_STAT, 0);
    read_weapons(object, ruleset, unit, def);
    skip_name(object);
    field(object, "meta");
    if (field(object, "bonus").json)
        lay_bonus(object, def->stats);
    read_own_stats(object, ruleset, def->stats + FIRST_OWN_STAT);
    def->tags = read_tag_list(field(object, "tags"), ruleset);
    struct value items = field(object, "items");
    if (items.json)
        read_items(items, ruleset, unit, def);
    unit->initiative = def->stats[STAT_SPEED];
    unit->owes_throw = ruleset->rules.turn_order == BY_INITIATIVE && ruleset->rules.initiative_dice;
    if (has_unread(object))
        read_state(object, ruleset, map, unit);
    def->ignores_zones = read_bool_or(field(object, "ignores_zones"), false);
    def->exerts_zone = read_bool_or(field(object, "exerts_zone"), true);
}
