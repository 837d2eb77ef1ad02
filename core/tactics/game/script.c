#include "core/tactics/game/script.h"

static void wake(struct game *game, int index) {
    unit_wake(&game->battle.units[index]);
    tell(game, (struct event){EVENT_WAKES, .unit = index});
}

// If its cell is held, it tries again in the next round.
static void arrive(struct game *game, int index) {
    struct battle *battle = &game->battle;
    struct unit *unit = &battle->units[index];
    if (battle_occupant(battle, unit->cell) != NOBODY) {
        unit->arrives = (int16_t)(battle->round + 1);
        return;
    }
    unit->arrives = 0;
    unit->acted = true;
    battle_set_occupant(battle, unit->cell, index);
    tell(game, (struct event){EVENT_ARRIVES, .unit = index});
}

void wake_and_arrive(struct game *game) {
    struct battle *battle = &game->battle;
    for (int i = 0; i < battle->unit_count; i++) {
        struct unit *unit = &battle->units[i];
        if (unit->wakes && unit->wakes <= battle->round)
            wake(game, i);
        if (!unit->arrives || unit->arrives > battle->round)
            continue;
        if (unit_is_in_play(unit))
            arrive(game, i);
        else
            unit->arrives = 0;
    }
}

void heed_alert(struct game *game, int unit) {
    const struct battle *battle = &game->battle;
    const struct unit *own = &battle->units[unit];
    work_spend(game->work, own->alert ? battle->unit_count : 0);
    for (int i = 0; own->alert && i < battle->unit_count; i++)
        if (unit_opposes(own, &battle->units[i]) &&
            battle_distance(battle, own->cell, battle->units[i].cell) <= own->alert)
            wake(game, unit);
}

static bool actor_fits(const struct battle *battle, const struct trigger *trigger, int actor,
                       struct cell cell) {
    if (actor == NOBODY || !unit_is_on_board(&battle->units[actor]))
        return false;
    if (trigger->meets[0] != NOBODY) {
        const struct unit *other = &battle->units[trigger->meets[1]];
        if (actor != trigger->meets[0] || !unit_is_on_board(other) ||
            battle_distance(battle, cell, other->cell) != 1)
            return false;
    }
    return (trigger->enters.count == 0 || list_has_cell(trigger->enters, cell)) &&
           (trigger->side == NO_SIDE || trigger->side == battle->units[actor].side) &&
           (trigger->by.count == 0 || list_has_unit(trigger->by, actor));
}

bool trigger_is_ripe(const struct battle *battle, const struct trigger *trigger) {
    if (battle->round < trigger->round)
        return false;
    for (int i = 0; i < trigger->dead.count; i++)
        if (unit_is_alive(&battle->units[trigger->dead.units[i]]))
            return false;
    bool hurt = trigger->hurt.count == 0;
    for (int i = 0; i < trigger->hurt.count && !hurt; i++) {
        const struct unit *unit = &battle->units[trigger->hurt.units[i]];
        hurt = unit->hp < unit->def->max_hp;
    }
    return hurt;
}

bool trigger_holds(const struct battle *battle, const struct trigger *trigger, int actor,
                   struct cell cell) {
    return (!needs_actor(trigger) || actor_fits(battle, trigger, actor, cell)) &&
           trigger_is_ripe(battle, trigger);
}

static void leave(struct game *game, int index) {
    struct unit *unit = &game->battle.units[index];
    if (!unit_is_alive(unit))
        return;
    bool was_on_board = unit_is_on_board(unit);
    unit->reserve = true;
    unit->arrives = 0;
    if (was_on_board) {
        battle_set_occupant(&game->battle, unit->cell, NOBODY);
        tell(game, (struct event){EVENT_LEAVES, .unit = index});
    }
}

static void change_unit(struct battle *battle, struct unit *unit,
                        const struct unit_change *change) {
    if (change->team != NO_TEAM && change->team != unit->team) {
        join_team(battle->level, unit, change->team);
        unit->acted |= battle->rules->turn_order == BY_TEAMS;
    }
    if (change->behavior != BEHAVIORS) {
        unit->behavior = change->behavior;
        unit->wakes = unit->alert = 0;
    }
    if (change->has_goal) {
        unit->has_goal = true;
        unit->goal = change->goal;
    }
}

static void fire(struct game *game, int index) {
    struct battle *battle = &game->battle;
    const struct trigger *trigger = &battle->level->triggers[index];
    put_trigger(&battle->pending, index, false);
    tell(game, (struct event){EVENT_FIRES, NOBODY, .which = index});
    for (int i = 0; i < trigger->terrain_count; i++)
        battle->map.values[grid_index(&battle->map, trigger->terrain[i].cell)] =
            (uint16_t)trigger->terrain[i].terrain;
    for (int i = 0; i < trigger->leave.count; i++)
        leave(game, trigger->leave.units[i]);
    for (int i = 0; i < trigger->arrive.count; i++) {
        struct unit *unit = &battle->units[trigger->arrive.units[i]];
        bool comes = unit->reserve && unit_is_alive(unit);
        unit->reserve = false;
        if (comes)
            arrive(game, trigger->arrive.units[i]);
    }
    for (const struct unit_change *change = trigger->changes;
         change < trigger->changes + trigger->change_count; change++)
        for (int i = 0; i < change->units.count; i++)
            change_unit(battle, &battle->units[change->units.units[i]], change);
    for (int i = 0; i < COUNT_OF(battle->pending.words); i++)
        battle->pending.words[i] &= ~trigger->cancels.words[i];
    work_spend(game->work, trigger->terrain_count + battle->unit_count);
}

bool fire_triggers(struct game *game, int actor) {
    const struct battle *battle = &game->battle;
    const struct level *level = battle->level;
    bool any = false;
    for (bool again = level->trigger_count > 0; again; any |= again) {
        again = false;
        for (int i = 0; i < level->trigger_count; i++) {
            const struct trigger *trigger = &level->triggers[i];
            struct cell cell = actor == NOBODY ? (struct cell){0} : battle->units[actor].cell;
            if (has_trigger(&battle->pending, i) && trigger_holds(battle, trigger, actor, cell)) {
                fire(game, i);
                again = true;
            }
            work_spend(game->work, 2 + trigger->dead.count + trigger->hurt.count);
        }
    }
    return any;
}
