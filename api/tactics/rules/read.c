#include "api/tactics/rules/read.h"

#include <math.h>

#include "api/tactics/formula/compile.h"
#include "api/tactics/rules/names.h"
#include "api/tactics/rules/statuses.h"
#include "api/tactics/rules/terrain.h"
#include "api/tactics/rules/vocabulary.h"

// In hundredths.
static int read_weight_or(struct value value, int fallback) {
    if (!value.json)
        return fallback;
    double weight = json_number_value(value.json);
    if (weight > MAX_WEIGHT)
        refuse_at(value, LIMIT_EXCEEDED, "The weight is %.15g; the limit is %d.", weight,
                  MAX_WEIGHT);
    double hundredths = round(weight * 100);
    if (!json_is_number(value.json) || weight < 0 || fabs(weight * 100 - hundredths) > 1e-9)
        refuse_at(value, INVALID_REQUEST,
                  "A weight is a number from 0 to %d with at most two decimals.", MAX_WEIGHT);
    return (int)hundredths;
}

static void read_ratings(struct object *changes, struct rules *rules) {
    for (int rating = 0; rating < RATINGS; rating++) {
        struct object stats = open_optional_object(field(changes, rating_names[rating]));
        int *weights = rules->weights[rating];
        for (int stat = 0; stat < RATED_STATS; stat++)
            weights[stat] = read_weight_or(field(&stats, rated_stat_names[stat]), weights[stat]);
        close_object(&stats);
    }
}

static void read_changes(struct object *changes, struct rules *rules) {
    rules->attack_speed =
        (enum attack_speed_rule)read_choice_or(field(changes, "attack_speed"), attack_speed_names,
                                               ATTACK_SPEED_RULES, (int)rules->attack_speed);
    rules->hit_roll = (enum hit_roll)read_choice_or(field(changes, "hit_roll"), hit_roll_names,
                                                    HIT_ROLLS, (int)rules->hit_roll);
    rules->pass_through =
        (enum pass_through)read_choice_or(field(changes, "pass_through"), pass_through_names,
                                          PASS_THROUGH_RULES, (int)rules->pass_through);
    rules->grid = (enum grid_kind)read_choice_or(field(changes, "grid"), grid_names, GRID_KINDS,
                                                 (int)rules->grid);
    rules->crit_roll = (enum crit_roll)read_choice_or(field(changes, "crit_roll"), crit_roll_names,
                                                      CRIT_ROLLS, (int)rules->crit_roll);
    rules->counter_weapon =
        (enum counter_weapon)read_choice_or(field(changes, "counter_weapon"), counter_weapon_names,
                                            COUNTER_WEAPON_RULES, (int)rules->counter_weapon);
    rules->turn_order = (enum turn_order)read_choice_or(
        field(changes, "turn_order"), turn_order_names, TURN_ORDERS, (int)rules->turn_order);
    rules->cut_corners = read_bool_or(field(changes, "cut_corners"), rules->cut_corners);
    rules->terrain_defense_against_magic = read_bool_or(
        field(changes, "terrain_defense_against_magic"), rules->terrain_defense_against_magic);
    rules->fliers_get_cover =
        read_bool_or(field(changes, "fliers_get_cover"), rules->fliers_get_cover);
    rules->zone_of_control =
        read_bool_or(field(changes, "zone_of_control"), rules->zone_of_control);
    rules->double_threshold =
        read_int_or(field(changes, "double_threshold"), 1, MAX_STAT, rules->double_threshold);
    rules->crit_multiplier =
        read_int_or(field(changes, "crit_multiplier"), 1, MAX_MULTIPLIER, rules->crit_multiplier);
    rules->effective_multiplier = read_int_or(field(changes, "effective_multiplier"), 1,
                                              MAX_MULTIPLIER, rules->effective_multiplier);
    read_ratings(changes, rules);

    struct object triangle = open_optional_object(field(changes, "triangle"));
    rules->triangle_damage =
        read_int_or(field(&triangle, "damage"), 0, MAX_STAT, rules->triangle_damage);
    rules->triangle_hit = read_int_or(field(&triangle, "hit"), 0, MAX_STAT, rules->triangle_hit);
    close_object(&triangle);
}

static struct ruleset *start_from(struct value name) {
    const struct rules *preset = presets[read_choice_or(name, preset_names, PRESETS, 0)];
    struct ruleset *ruleset = NEW_ARRAY(&name.call->work, struct ruleset, 1);
    *ruleset =
        (struct ruleset){.rules = *preset,
                         .unit_types = {BUILT_IN_NAMES("unit type", unit_type_names)},
                         .weapon_types = {BUILT_IN_NAMES("weapon type", weapon_type_names)},
                         .terrains = {"terrain", terrain_names, .count = preset->terrain_count},
                         .tags = {.kind = "tag"},
                         .stats = {.kind = "stat"},
                         .statuses = {.kind = "status"}};
    return ruleset;
}

// Reading units adds to nothing but the dice.
static struct ruleset *copy_of(struct work *work, const struct ruleset *kept) {
    struct ruleset *ruleset = NEW_ARRAY(work, struct ruleset, 1);
    *ruleset = *kept;
    if (kept->dice_seen)
        ruleset->dice_seen =
            memcpy(NEW_ARRAY(work, const struct dice *, (MAX_DICE * MAX_FACES)), kept->dice_seen,
                   sizeof(const struct dice * [MAX_DICE * MAX_FACES]));
    return ruleset;
}

struct ruleset *read_rules(struct value value) {
    if (!value.json || json_is_string(value.json))
        return start_from(value);
    for (const struct kept_value *kept = value.call->kept; kept < value.call->kept + KEPT_FIELDS;
         kept++)
        if (kept->json == value.json && kept->ruleset)
            return copy_of(&value.call->work, kept->ruleset);
    struct object changes = open_object(value);
    struct ruleset *ruleset = start_from(field(&changes, "base"));
    read_changes(&changes, &ruleset->rules);
    read_vocabulary(&changes, ruleset);
    struct value terrain = field(&changes, "terrain");
    struct value definitions = field(&changes, "define");
    struct value formulas = field(&changes, "formulas");
    struct value dice = field(&changes, "dice");
    struct value statuses = field(&changes, "statuses");
    struct value initiative_dice = field(&changes, "initiative_dice");
    close_object(&changes); // first, so that a misspelt key is not reported as a name unknown
    read_terrains(terrain, ruleset);
    bool has_formulas = read_statuses(statuses, ruleset);
    if (formulas.json || definitions.json || has_formulas)
        compile_formulas(formulas, definitions, statuses, ruleset);
    if (dice.json)
        ruleset->dice = read_damage_dice(dice, ruleset);
    if (initiative_dice.json)
        ruleset->rules.initiative_dice = read_dice(initiative_dice, ruleset);
    return ruleset;
}

struct ruleset *read_game(struct object *body) {
    struct ruleset *ruleset = read_rules(field(body, "rules"));
    ruleset->catalog = read_catalog(field(body, "catalog"));
    field(body, "expect");
    return ruleset;
}
