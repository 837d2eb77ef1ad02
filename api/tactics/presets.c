// GET /v1/rules/{name}
#include <strings.h>

#include "api/endpoints.h"
#include "api/tactics/names.h"

// A weight of 0 is shown where another preset differs, so that a document overrides any base.
static bool some_preset_weighs(int rating, int stat) {
    for (int i = 0; i < PRESETS; i++)
        if (presets[i]->weights[rating][stat] != 0)
            return true;
    return false;
}

static void write_terrain(struct writer *out, const struct terrain *terrain) {
    begin_object(out, terrain->name);
    begin_object(out, "cost");
    for (int type = 0; type < UNIT_TYPES; type++) {
        if (terrain->cost[type] == CANNOT_ENTER)
            write_bool(out, unit_type_names[type], false);
        else
            write_int(out, unit_type_names[type], terrain->cost[type]);
    }
    end_object(out);
    write_int(out, "defense", terrain->cover.defense);
    write_int(out, "avoid", terrain->cover.avoid);
    write_int(out, "resistance", terrain->cover.resistance);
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
    begin_object(out, "terrain");
    for (int i = 0; i < rules->terrain_count; i++)
        write_terrain(out, &rules->terrain[i]);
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
