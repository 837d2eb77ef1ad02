// GET /v1/rules/{name}
#include <strings.h>

#include "api/endpoints.h"
#include "api/tactics/rules/names.h"

// A weight of 0 is shown where another preset differs, so that a document overrides any base.
static bool some_preset_weighs(int rating, int stat) {
    for (int i = 0; i < PRESETS; i++)
        if (presets[i]->weights[rating][stat] != 0)
            return true;
    return false;
}

// In a preset, cover is the same for every unit type.
static void write_terrain(struct writer *out, const struct rules *rules, int terrain) {
    const struct ground *grounds = rules_ground(rules, terrain, 0);
    begin_object(out, terrain_names[terrain]);
    begin_object(out, "cost");
    for (int type = 0; type < BUILT_IN_UNIT_TYPES; type++) {
        if (grounds[type].cost == CANNOT_ENTER)
            write_bool(out, unit_type_names[type], false);
        else
            write_int(out, unit_type_names[type], grounds[type].cost);
    }
    end_object(out);
    write_int(out, "defense", grounds->cover.defense);
    write_int(out, "avoid", grounds->cover.avoid);
    write_int(out, "resistance", grounds->cover.resistance);
    end_object(out);
}

static void write_rules(struct writer *out, const struct rules *rules) {
    write_string(out, "attack_speed", attack_speed_names[rules->attack_speed]);
    for (int rating = 0; rating < RATINGS; rating++) {
        begin_object(out, rating_names[rating]);
        for (int stat = 0; stat < RATED_STATS; stat++)
            if (some_preset_weighs(rating, stat))
                write_decimal(out, rated_stat_names[stat], rules->weights[rating][stat], 2);
        end_object(out);
    }
    write_bool(out, "terrain_defense_against_magic", rules->terrain_defense_against_magic);
    write_bool(out, "fliers_get_cover", rules->fliers_get_cover);
    begin_object(out, "triangle");
    write_int(out, "damage", rules->triangle_damage);
    write_int(out, "hit", rules->triangle_hit);
    end_object(out);
    write_string(out, "hit_roll", hit_roll_names[rules->hit_roll]);
    write_string(out, "pass_through", pass_through_names[rules->pass_through]);
    write_int(out, "double_threshold", rules->double_threshold);
    write_int(out, "crit_multiplier", rules->crit_multiplier);
    write_int(out, "effective_multiplier", rules->effective_multiplier);
    write_bool(out, "zone_of_control", rules->zone_of_control);
    write_string(out, "grid", grid_names[rules->grid]);
    write_bool(out, "cut_corners", rules->cut_corners);
    write_string(out, "counter_weapon", counter_weapon_names[rules->counter_weapon]);
    write_string(out, "crit_roll", crit_roll_names[rules->crit_roll]);
    begin_object(out, "terrain");
    for (int i = 0; i < rules->terrain_count; i++)
        write_terrain(out, rules, i);
    end_object(out);
}

void look_up_rules(struct call *call, const char *name) {
    for (int i = 0; i < PRESETS; i++) {
        if (strcasecmp(name, preset_names[i]) == 0) {
            write_rules(&call->out, presets[i]);
            return;
        }
    }
    refuse(call, NOT_FOUND, "There is no rule set \"%.64s\". The presets are classic and gba.",
           name);
}
