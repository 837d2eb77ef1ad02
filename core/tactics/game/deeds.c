#include "core/tactics/game/deeds.h"

#include "core/tactics/area.h"
#include "core/tactics/fight/roll.h"

static uint32_t roll_statuses(struct game *game, uint64_t dice, enum role role, uint32_t statuses,
                              const uint8_t *chances) {
    uint32_t gained = 0;
    dice += (uint64_t)(ROLL_INFLICT + (int)role * MOST_STATUSES);
    for (; statuses; statuses &= statuses - 1) {
        int status = first_bit(statuses);
        gained |= (uint32_t)roll_under(game, dice + (uint64_t)status, chances[status]) << status;
    }
    return gained;
}

static void roll_fight(struct game *game, const struct engagement *engagement, uint64_t dice,
                       struct aftermath *after) {
    struct arena_mark mark = work_mark(game->work);
    struct fight fight;
    struct rolled_fight rolled;
    fight_prepare(&fight, game->work, engagement);
    fight_roll(&fight, dice, &rolled);
    work_release(game->work, mark);

    const int units[ROLES] = {engagement->fighters[ATTACKER].unit->def->number, after->victim};
    for (const struct rolled_strike *strike = rolled.strikes;
         game->on_event && strike < rolled.strikes + rolled.count; strike++)
        tell(game, (struct event){EVENT_STRIKES, units[strike->role], units[!strike->role],
                                  fight.sides[strike->role].weapon, strike->damage, strike->drained,
                                  .blow = (enum blow)strike->blow});
    after->held = fight.sides[DEFENDER].weapon;
    for (enum role role = ATTACKER; role < ROLES; role++) {
        const struct fight_side *side = &fight.sides[role];
        after->hp[role] = rolled.end.hp[role];
        after->spent[role] = fight.start.uses[role] - rolled.end.uses[role];
        if (rolled.end.landed[role] > 0 && rolled.end.hp[other_role(role)] > 0)
            after->gained[other_role(role)] =
                roll_statuses(game, dice, role, side->inflicts, side->chances);
    }
}

static void branch_fight(struct game *game, const struct engagement *engagement,
                         struct aftermath *after) {
    struct arena_mark mark = work_mark(game->work);
    const struct fight_results *results = fight_results(game->fights, engagement);
    const struct ending *end =
        game->outcomes->likeliest
            ? likeliest_ending(results->endings)
            : &results->endings.items[take_branch(game->outcomes, results->endings.count)];
    game->outcomes->chance *= end->probability;
    after->held = results->held;
    for (enum role role = ATTACKER; role < ROLES; role++) {
        after->hp[role] = end->hp[role];
        after->spent[role] = end->spent[role];
        if (end->landed[role])
            after->gained[other_role(role)] =
                roll_statuses(game, 0, role, results->inflicts[role], results->chances[role]);
    }
    work_release(game->work, mark);
}

static void spend(int16_t *uses, int count) {
    if (*uses != UNLIMITED_USES)
        *uses = (int16_t)(*uses - count);
}

static void settle(struct game *game, int unit, int other, int hp, uint32_t gained) {
    struct unit *own = &game->battle.units[unit];
    own->hp = hp;
    if (hp > 0) {
        gain_statuses(game, unit, gained);
        return;
    }
    lose_statuses(game, unit, own->statuses);
    battle_set_occupant(&game->battle, own->cell, NOBODY);
    tell(game, (struct event){EVENT_DIES, unit, .target = other});
}

void play_attack(struct game *game, struct action action, bool strikes) {
    struct battle *battle = &game->battle;
    struct unit *unit = &battle->units[action.unit];
    bool is_area = action.kind == ACTION_AREA;

    // Every fight is on the board as it was before the attack.
    struct aftermath *end = game->aftermaths;
    for (int victim = NOBODY; strikes && (victim = next_victim(battle, action, victim)) != NOBODY;
         end++) {
        struct engagement engagement;
        engage(&engagement, battle, action, victim);
        *end = (struct aftermath){.victim = victim};
        uint64_t dice = dice_of(game, action.unit);
        if (game->outcomes)
            branch_fight(game, &engagement, end);
        else
            roll_fight(game, &engagement,
                       is_area ? scramble(dice) + battle->units[victim].def->dice_seed : dice, end);
    }

    battle_move(battle, action.unit, action.cell);
    unit->equipped = (uint8_t)action.weapon;
    for (const struct aftermath *after = game->aftermaths; after < end; after++) {
        if (after->held != NO_WEAPON)
            spend(&battle->units[after->victim].uses[after->held], after->spent[DEFENDER]);
        settle(game, after->victim, action.unit, after->hp[DEFENDER], after->gained[DEFENDER]);
    }
    struct aftermath own = strikes && !is_area
                               ? game->aftermaths[0]
                               : (struct aftermath){.hp = {unit->hp}, .spent = {is_area}};
    spend(&unit->uses[action.weapon], own.spent[ATTACKER]);
    settle(game, action.unit, action.target, own.hp[ATTACKER],
           own.gained[ATTACKER] | unit->def->weapons[action.weapon].cooldown);
}

void play_item(struct game *game, struct action action) {
    struct unit *unit = &game->battle.units[action.unit];
    struct unit *target = &game->battle.units[action.target];
    const struct item *item = &unit->def->items[action.item];
    battle_move(&game->battle, action.unit, action.cell);
    int healed = min_int(item->heal, target->def->max_hp - target->hp);
    target->hp += healed;
    tell(game,
         (struct event){EVENT_HEALS, action.unit, action.target, action.item, .amount = healed});
    lose_statuses(game, action.target, item->cures);
    gain_statuses(game, action.target, item->grants);
    spend(&unit->item_uses[action.item], 1);
    gain_statuses(game, action.unit, item->cooldown);
}
