#include "core/tactics/battle.h"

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

struct battle battle_copy(struct work *work, const struct battle *battle) {
    struct battle copy = *battle;
    copy.units = NEW_ARRAY(work, struct unit, battle->unit_count);
    memcpy(copy.units, battle->units, (size_t)battle->unit_count * sizeof *copy.units);
    copy.occupants = NEW_UNSET(work, int16_t, grid_area(&battle->map));
    place_units(&copy);
    return copy;
}

void battle_restore(struct battle *copy, const struct battle *original) {
    for (int i = 0; i < copy->unit_count; i++)
        battle_set_occupant(copy, copy->units[i].cell, NOBODY);
    memcpy(copy->units, original->units, (size_t)copy->unit_count * sizeof *copy->units);
    copy->round = original->round;
    place_units(copy);
}

void battle_mark_team(const struct battle *battle, int team, bool *marks) {
    for (int i = 0; i < battle->unit_count; i++)
        marks[i] = battle->units[i].team == team && unit_is_on_board(&battle->units[i]);
}

void battle_use_item(struct battle *battle, struct action action) {
    struct unit *unit = &battle->units[action.unit];
    struct unit *target = &battle->units[action.target];
    ASSERT(unit->item_uses[action.item] != 0 && target->hp < target->max_hp);
    target->hp = min_int(target->max_hp, target->hp + unit->items[action.item].heal);
    if (unit->item_uses[action.item] > 0)
        unit->item_uses[action.item]--;
}

bool must_spare(const struct battle *battle, int side, const struct unit *foe) {
    if (!foe->target_of || foe->target_of & objectives_of(battle->level, side))
        return false;
    uint64_t ended = foe->target_of;
    for (const struct unit *other = battle->units; other < battle->units + battle->unit_count;
         other++)
        ended &= other != foe && unit_is_alive(other) ? ~other->target_of : UINT64_MAX;
    return ended != 0;
}
