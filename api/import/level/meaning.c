#include "api/import/level/meaning.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "api/limits.h"
#include "core/base/numbers.h"

// Games mark a wall with a cost that no unit can pay, such as 20 or 99.
enum { WALL_COST = 20 };

static const char wall_words[] =
    "wall walls obstacle obstacles collide collides collision collisions collider colliders "
    "collidable block blocks blocked blocker blockers blocking solid solids impassable unwalkable";
static const char gap_words[] = "water sea ocean lake lava chasm pit cliff";
static const char floor_words[] = "floor ground grass road path bridge walkable";
static const char cost_words[] = "cost move_cost movement_cost walk_cost path_cost travel_cost";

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

struct guess {
    struct work *work;
    struct meaning meaning;
    json_t *costs; // by unit type, and "default"
    bool blocked, passable;
};

static bool has_word(struct work *work, const char *name, const char *words) {
    char *rest = new_text(work, "%s", name);
    for (char *word; (word = strsep(&rest, "_"));) {
        work_spend(work, 200);
        if (is_one_of(word, "no non not"))
            return false;
        word[strcspn(word, "0123456789")] = '\0';
        char *suffix = strstr(word, "layer"); // as in "collisionLayer"
        if (suffix && strcmp(suffix, "layer") == 0)
            *suffix = '\0';
        if (is_one_of(word, words))
            return true;
    }
    return false;
}

bool suggests_wall(struct work *work, const char *name) {
    return has_word(work, name, wall_words);
}

bool is_preset_terrain(const char *name) {
    return is_plainly_one_of(name, "plain forest mountain river wall");
}

// A list that is already long stays as it is.
static void add_to_list(struct work *work, const char **list, const char *separator,
                        const char *item) {
    if (!*list || strlen(*list) < MAX_TEXT_BYTES)
        *list = *list ? new_text(work, "%s%s%s", *list, separator, item) : item;
}

static void explain(struct guess *guess, const char *reason) {
    add_to_list(guess->work, &guess->meaning.why, "; ", reason);
}

// The readers of one property give what they took it for, or NULL if its value is of no use.
static const char *take_cost(struct guess *guess, const char *type, json_t *value) {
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

static const char *take_number(struct guess *guess, const char *field, json_t *value) {
    double number = round(json_number_value(value));
    if (!json_is_number(value) || fabs(number) > MAX_STAT ||
        json_object_get(guess->meaning.terrain, field))
        return NULL;
    json_object_set_new(guess->meaning.terrain, field, json_integer((int)number));
    return new_text(guess->work, "%s %d", field, (int)number);
}

static const char *take_flag(struct guess *guess, const char *key, bool set) {
    if (is_one_of(key, "blocks_sight blocks_vision opaque")) {
        json_object_set_new(guess->meaning.terrain, "blocks_sight", json_boolean(set));
        return set ? "blocks sight" : "does not block sight";
    }
    bool means_wall = is_one_of(key, wall_words);
    if (!means_wall && !is_one_of(key, "walkable passable traversable can_walk"))
        return NULL;
    bool blocked = set == means_wall;
    guess->blocked |= blocked;
    guess->passable |= !blocked;
    return blocked ? "cannot be entered" : "can be entered";
}

static const char *take_property(struct guess *guess, const char *key, json_t *value) {
    if (is_one_of(key, cost_words) || is_one_of(key, "cost_default move_cost_default"))
        return take_cost(guess, "default", value);
    for (int i = 0; i < COUNT_OF(type_costs); i++)
        if (is_one_of(key, type_costs[i].words))
            return take_cost(guess, type_costs[i].field, value);
    for (int i = 0; i < COUNT_OF(terrain_numbers); i++)
        if (is_one_of(key, terrain_numbers[i].words))
            return take_number(guess, terrain_numbers[i].field, value);
    // Before properties had types, a flag was text, and an empty one was set by being there.
    const char *text = json_string_value(value);
    bool set = json_is_true(value) || json_number_value(value) != 0 ||
               (text && (is_one_of(text, "true yes") || (!text[0] && is_one_of(key, wall_words))));
    if (!set && !json_is_false(value) && !json_is_number(value) &&
        !(text && is_one_of(text, "false no")))
        return NULL;
    return take_flag(guess, strncasecmp(key, "is", 2) == 0 ? key + 2 : key, set);
}

// The members of a class property `cost` are read as `cost.flying` and so on. `whose` is empty for
// the tile's own properties.
static void take_properties(struct guess *guess, json_t *properties, const char *prefix,
                            const char *whose) {
    struct work *work = guess->work;
    const char *name;
    json_t *json;
    json_object_foreach (properties, name, json) {
        work_spend(work, 1000);
        const char *key = new_text(work, "%s%.64s", prefix, name);
        json_t *value = typed_value(json);
        if (json_is_object(value) && !prefix[0] && is_one_of(key, cost_words)) {
            take_properties(guess, value, new_text(work, "%s.", key), whose);
            continue;
        }
        const char *taken = take_property(guess, key, value);
        if (taken)
            explain(guess, new_text(work, "%s, from %s\"%s\"", taken, whose, key));
        else if (!whose[0] && !is_one_of(key, "name terrain"))
            add_to_list(work, &guess->meaning.unused, ", ", new_text(work, "\"%s\"", key));
    }
}

static bool knows_movement(const struct guess *guess) {
    return guess->blocked || guess->passable || json_object_get(guess->costs, "default");
}

static bool guess_from_name(struct guess *guess, const char *name) {
    if (is_preset_terrain(name))
        return true;
    if (suggests_wall(guess->work, name)) {
        guess->blocked = true;
        explain(guess, "cannot be entered, guessed from the name");
    } else if (has_word(guess->work, name, floor_words)) {
        guess->passable = true;
        explain(guess, "open ground, guessed from the name");
    } else if (has_word(guess->work, name, gap_words)) {
        json_object_update_missing(guess->costs,
                                   json_pack("{s:b,s:i}", "default", false, "flying", 1));
        explain(guess, "only fliers can enter, guessed from the name");
    }
    return knows_movement(guess);
}

static void guess_movement(struct guess *guess, const struct tile_clues *clues) {
    if (clues->label && clues->label_first && guess_from_name(guess, clues->label))
        return;
    if (suggests_wall(guess->work, clues->layer)) {
        guess->blocked = true;
        explain(guess, "cannot be entered, guessed from the name of its layer");
    } else if (clues->has_collision_shape) {
        guess->blocked = true;
        explain(guess, "cannot be entered, guessed from the tile's collision shape");
    } else {
        guess_from_name(guess, clues->label ? clues->label : clues->layer);
    }
}

// NULL if nothing gives one.
static json_t *cost_of(const struct guess *guess, const char *name) {
    json_t *usual = json_object_get(guess->costs, "default");
    bool varies = json_object_size(guess->costs) > (usual != NULL);
    if (guess->blocked) {
        usual = json_false();
        json_object_set(guess->costs, "default", usual);
    }
    if (varies)
        return guess->costs;
    // A forest that does not collide is still as slow as a forest.
    bool keeps_preset = is_preset_terrain(name) && strcmp(name, "wall") != 0;
    return !usual && guess->passable && !keeps_preset ? json_integer(1) : usual;
}

static bool is_wall_layer(struct work *work, const struct tile_clues *clues) {
    struct guess layer = {work, {.terrain = json_object()}, .costs = json_object()};
    take_properties(&layer, clues->layer_properties, "", "its layer's ");
    return layer.blocked || suggests_wall(work, clues->layer);
}

struct meaning guess_meaning(struct work *work, const struct tile_clues *clues) {
    struct guess guess = {work, {.terrain = json_object()}, .costs = json_object()};
    struct meaning *meaning = &guess.meaning;
    take_properties(&guess, clues->properties, "", "");
    if (!knows_movement(&guess))
        take_properties(&guess, clues->set_properties, "", "its tileset's ");
    if (!knows_movement(&guess))
        take_properties(&guess, clues->layer_properties, "", "its layer's ");
    meaning->is_stated = knows_movement(&guess);
    if (!meaning->is_stated) {
        guess_movement(&guess, clues);
        meaning->is_bare_floor =
            guess.passable && !clues->label &&
            json_object_size(guess.costs) + json_object_size(meaning->terrain) == 0;
    }
    const char *name = clues->label ? clues->label : clues->layer;
    meaning->is_barred = guess.blocked || json_is_false(json_object_get(guess.costs, "default")) ||
                         (!knows_movement(&guess) && strcmp(name, "wall") == 0);
    meaning->is_crossable =
        !meaning->is_barred && (knows_movement(&guess) || is_preset_terrain(name));
    if (meaning->is_barred && is_wall_layer(work, clues))
        meaning->weight = SAYS_WALL_LAYER;
    else if (clues->label || is_preset_terrain(name) || guess.blocked || meaning->is_bare_floor ||
             json_object_size(guess.costs) + json_object_size(meaning->terrain) > 0)
        meaning->weight = SAYS_TERRAIN;
    json_t *cost = cost_of(&guess, name);
    if (cost)
        json_object_set(meaning->terrain, "cost", cost);
    return *meaning;
}
