#include "api/import/request/equipment.h"

#include "api/import/fields.h"

void guess_field(struct notes *notes, const char *id, json_t *owner, const char *key,
                 json_t *value) {
    if (json_object_get(owner, key))
        return;
    json_object_set(owner, key, value);
    add_note_about(notes, id,
                   new_text(notes->work, "Units that are given %s %s, since they have none", key,
                            json_dumps(value, JSON_ENCODE_ANY)));
}

// The name as the catalog spells it, or NULL if there is no catalog. A name that the catalog lacks
// may be a slip, and is left for the routes to refuse.
static json_t *entry_name(const struct game_facts *game, const json_t *index, json_t *name) {
    const char *known = known_as(game, index, json_string_value(name));
    return known ? json_string_nocheck(known) : json_object_size(index) > 0 ? name : NULL;
}

static void set_aside(struct notes *notes, json_t *unit, const char *key) {
    json_object_set(part_of(unit, "meta"), key, json_object_get(unit, key));
    json_object_del(unit, key);
    add_note_about(notes, key,
                   "With no catalog to look their names up in, these are kept in \"meta\"");
}

static void look_up_names(struct notes *notes, const struct game_facts *game, json_t *unit,
                          const char *key, const json_t *index) {
    json_t *list = json_object_get(unit, key);
    size_t i;
    json_t *item;
    json_array_foreach (list, i, item) {
        if (json_is_string(item) && !(item = entry_name(game, index, item))) {
            set_aside(notes, unit, key);
            return;
        }
        json_array_set(list, i, item);
    }
}

static void look_up_like(const struct game_facts *game, json_t *owner, const json_t *index) {
    json_t *name = entry_name(game, index, json_object_get(owner, "like"));
    if (name)
        json_object_set(owner, "like", name);
}

void complete_equipment(struct notes *notes, const struct game_facts *game, const char *id,
                        json_t *unit) {
    if (json_object_get(unit, "like") && json_object_size(game->units) == 0)
        set_aside(notes, unit, "like");
    look_up_like(game, unit, game->units);
    look_up_names(notes, game, unit, "weapons", game->weapons);
    look_up_names(notes, game, unit, "items", game->items);
    json_t *weapon = json_object_get(unit, "weapon");
    look_up_like(game, weapon, game->weapons);
    if (!json_is_object(weapon) || json_object_get(weapon, "like"))
        return;
    if (!json_object_get(weapon, "might")) {
        add_note_about(notes, id, "Units whose weapon is left out, since it has no \"might\"");
        json_object_del(unit, "weapon");
        return;
    }
    guess_field(notes, id, weapon, "type", json_string(USUAL_WEAPON_TYPE));
    guess_field(notes, id, weapon, "hit", json_integer(USUAL_HIT));
}

void lend_weapon(struct notes *notes, json_t *unit) {
    enum { MIGHT = 5, HIT = 80 };
    if (!json_object_get(unit, "weapons") && !json_object_get(unit, "items") &&
        !json_object_get(unit, "like"))
        guess_field(
            notes, json_string_value(json_object_get(unit, "id")), unit, "weapon",
            json_pack("{s:s,s:i,s:i}", "type", USUAL_WEAPON_TYPE, "might", MIGHT, "hit", HIT));
}
