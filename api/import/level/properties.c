#include "api/import/level/properties.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "api/import/level/clues.h"
#include "api/limits.h"
#include "core/base/numbers.h"

// Games mark a wall with a cost that no unit can pay, such as 20 or 99.
enum { WALL_COST = 20 };

static const char cost_words[] =
    "cost move_cost movement_cost walk_cost path_cost travel_cost terrain_cost moves move_points";

struct spellings {
    const char *field, *words;
};

static const struct spellings terrain_numbers[] = {
    {"defense", "defense defence def defense_bonus defence_bonus"},
    {"avoid", "avoid avo evade evasion avoid_bonus"},
    {"resistance", "resistance res"},
    {"heal", "heal"},
};

static const struct spellings type_costs[] = {
    {"infantry", "cost_infantry move_cost_infantry infantry_cost"},
    {"cavalry", "cost_cavalry move_cost_cavalry cavalry_cost"},
    {"flying", "cost_flying move_cost_flying flying_cost"},
    {"armored", "cost_armored move_cost_armored armored_cost"},
};

// A list that is already long stays as it is.
static void add_to_list(struct work *work, const char **list, const char *separator,
                        const char *item) {
    if (!*list || strlen(*list) < MAX_TEXT_BYTES)
        *list = *list ? new_text(work, "%s%s%s", *list, separator, item) : item;
}

void explain_guess(struct terrain_guess *guess, const char *reason) {
    add_to_list(guess->work, &guess->why, "; ", reason);
}

// The readers of one property give what they took it for, or NULL if its value is of no use.
static const char *take_cost(struct terrain_guess *guess, const char *type, json_t *value) {
    bool infinite = json_is_string(value) && is_one_of(json_string_value(value), "inf infinity");
    if ((!json_is_number(value) && !json_is_false(value) && !infinite) ||
        json_object_get(guess->costs, type))
        return NULL;
    double cost = ceil(json_number_value(value));
    bool wall = cost < 1 || cost >= WALL_COST;
    json_object_set_new(guess->costs, type, wall ? json_false() : json_integer((int)cost));
    const char *taken = wall ? "cannot be entered" : new_text(guess->work, "cost %.0f", cost);
    return strcmp(type, "default") == 0 ? taken : new_text(guess->work, "%s for %s", taken, type);
}

static const char *take_number(struct terrain_guess *guess, const char *field, json_t *value) {
    double number = round(json_number_value(value));
    if (!json_is_number(value) || fabs(number) > MAX_STAT || json_object_get(guess->terrain, field))
        return NULL;
    json_object_set_new(guess->terrain, field, json_integer((int)number));
    return new_text(guess->work, "%s %d", field, (int)number);
}

static const char *take_flag(struct terrain_guess *guess, const char *key, bool set) {
    if (is_one_of(key, "blocks_sight blocks_vision opaque")) {
        json_object_set_new(guess->terrain, "blocks_sight", json_boolean(set));
        return set ? "blocks sight" : "does not block sight";
    }
    if (flag_sense(key) == NO_SENSE)
        return NULL;
    bool blocked = set == (flag_sense(key) == BARRIER);
    guess->blocked |= blocked;
    guess->passable |= !blocked;
    return blocked ? "cannot be entered" : "can be entered";
}

// Before properties had types, a flag was text, and an empty one was set by being there. A number
// other than 0 and 1 is an id or a mask.
static const char *take_if_flag(struct terrain_guess *guess, const char *key, json_t *value) {
    const char *text = text_in(guess->work, value);
    key += strncasecmp(key, "is", 2) == 0 ? 2 : 0;
    if (json_is_true(value) || (text && is_one_of(text, "true yes")) ||
        json_number_value(value) == 1 ||
        (json_is_string(value) && !text && flag_sense(key) == BARRIER))
        return take_flag(guess, key, true);
    return json_is_false(value) || (text && is_one_of(text, "false no 0"))
               ? take_flag(guess, key, false)
               : NULL;
}

static const char *take_property(struct terrain_guess *guess, const char *key, json_t *value) {
    if (guess->takes_only_flags)
        return take_if_flag(guess, key, value);
    if (is_one_of(key, cost_words) || is_one_of(key, "cost_default move_cost_default"))
        return take_cost(guess, "default", value);
    for (int i = 0; i < COUNT_OF(type_costs); i++)
        if (is_one_of(key, type_costs[i].words))
            return take_cost(guess, type_costs[i].field, value);
    for (int i = 0; i < COUNT_OF(terrain_numbers); i++)
        if (is_one_of(key, terrain_numbers[i].words))
            return take_number(guess, terrain_numbers[i].field, value);
    return take_if_flag(guess, key, value);
}

// The members of a class property `cost` are read as `cost.flying` and so on.
static void take_members(struct terrain_guess *guess, json_t *properties, const char *prefix,
                         const char *whose) {
    struct work *work = guess->work;
    const char *name;
    json_t *json;
    json_object_foreach (properties, name, json) {
        work_spend(work, 1000);
        const char *key = new_text(work, "%s%.64s", prefix, name);
        json_t *value = typed_value(json);
        if (json_is_object(value) && !prefix[0] && is_one_of(key, cost_words)) {
            take_members(guess, value, new_text(work, "%s.", key), whose);
            continue;
        }
        const char *taken = take_property(guess, key, value);
        if (taken)
            explain_guess(guess, new_text(work, "%s, from %s\"%s\"", taken, whose, key));
        else if (!whose[0] && !guess->takes_only_flags && !is_one_of(key, "name terrain"))
            add_to_list(work, &guess->unused, ", ", new_text(work, "\"%s\"", key));
    }
}

struct terrain_guess begin_guess(struct work *work) {
    return (struct terrain_guess){work, json_object(), .costs = json_object()};
}

void take_properties(struct terrain_guess *guess, json_t *properties, const char *whose) {
    take_members(guess, properties, "", whose);
}

bool knows_movement(const struct terrain_guess *guess) {
    return guess->blocked || guess->passable || json_object_get(guess->costs, "default");
}
