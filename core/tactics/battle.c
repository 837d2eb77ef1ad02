#include "core/tactics/battle.h"

#include "core/base/random.h"
#include <string.h>

static void place_units(struct battle *battle) {
    for (int i = 0; i < battle->unit_count; i++)
        if (unit_is_on_board(&battle->units[i]))
            battle_set_occupant(battle, battle->units[i].cell, i);
}

void battle_seat_units(struct work *work, struct battle *battle) {
    const struct rules *rules = battle->rules;
    bool *opaque = NEW_ARRAY(work, bool, rules->terrain_count);
    battle->opaque = NULL;
    for (int i = 0; i < rules->terrain_count; i++) {
        opaque[i] = rules->terrain[i].blocks_sight;
        battle->opaque = opaque[i] ? opaque : battle->opaque;
    }
    battle->occupants = NEW_UNSET(work, int16_t, grid_area(&battle->map));
    place_units(battle);
}

static size_t map_bytes(const struct battle *battle) {
    return (size_t)grid_area(&battle->map) * sizeof *battle->map.values;
}

struct battle battle_save(struct work *work, const struct battle *battle) {
    struct battle copy = *battle;
    copy.occupants = NULL;
    copy.units = NEW_ARRAY(work, struct unit, battle->unit_count);
    memcpy(copy.units, battle->units, (size_t)battle->unit_count * sizeof *copy.units);
    work_spend(work, 4L * battle->unit_count);
    if (battle->level->changes_terrain) {
        copy.map.values =
            memcpy(work_alloc(work, 1, map_bytes(battle)), battle->map.values, map_bytes(battle));
        work_spend(work, grid_area(&battle->map) / 8);
    }
    return copy;
}

struct battle battle_copy(struct work *work, const struct battle *battle) {
    struct battle copy = battle_save(work, battle);
    copy.occupants = NEW_UNSET(work, int16_t, grid_area(&battle->map));
    place_units(&copy);
    return copy;
}

// Only the cells that triggers name can differ.
static void restore_terrain(struct battle *copy, const struct battle *original) {
    const struct level *level = copy->level;
    for (int i = 0; i < level->trigger_count; i++) {
        for (int k = 0; k < level->triggers[i].terrain_count; k++) {
            int index = grid_index(&copy->map, level->triggers[i].terrain[k].cell);
            copy->map.values[index] = original->map.values[index];
        }
    }
}

void battle_keep(struct battle *saved, const struct battle *battle) {
    memcpy(saved->units, battle->units, (size_t)saved->unit_count * sizeof *saved->units);
    saved->round = battle->round;
    saved->team = battle->team;
    saved->actor = battle->actor;
    saved->pending = battle->pending;
    if (saved->level->changes_terrain)
        restore_terrain(saved, battle);
}

void battle_restore(struct battle *copy, const struct battle *original) {
    for (int i = 0; i < copy->unit_count; i++)
        battle_set_occupant(copy, copy->units[i].cell, NOBODY);
    battle_keep(copy, original);
    place_units(copy);
}

uint64_t terrain_version(const struct battle *battle) {
    const struct level *level = battle->level;
    uint64_t hash = 0;
    for (int i = 0; level->changes_terrain && i < level->trigger_count; i++)
        for (int k = 0; k < level->triggers[i].terrain_count; k++)
            hash = scramble(hash +
                            (uint64_t)grid_at(&battle->map, level->triggers[i].terrain[k].cell)) +
                   1;
    return hash;
}
