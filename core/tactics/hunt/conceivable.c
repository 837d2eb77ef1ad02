#include "core/tactics/hunt/conceivable.h"

#include "core/tactics/fight/traits.h"
#include "core/tactics/game/game.h"
#include "core/tactics/range.h"

enum { MOST_VARIANTS = 4096 }; // of one unit's state and what it reads, from one cell

// Counts through every combination of some numbers, each within its range.
struct odometer {
    int count;
    struct wheel {
        int *value;
        int least, most;
    } wheels[ROLES * MOST_READINGS + 2];
    int64_t combinations;
};

static void add_wheel(struct odometer *all, int *value, int least, int most) {
    *value = least;
    if (most > least) {
        all->wheels[all->count++] = (struct wheel){value, least, most};
        all->combinations *= all->combinations > MOST_VARIANTS ? 1 : most - least + 1;
    }
}

static bool turn_wheels(struct odometer *all) {
    for (const struct wheel *wheel = all->wheels; wheel < all->wheels + all->count; wheel++) {
        if (++*wheel->value <= wheel->most)
            return true;
        *wheel->value = wheel->least;
    }
    return false;
}

static bool may_appear(const struct battle *battle, const struct unit *unit) {
    return unit_is_in_play(unit) && unit->arrives <= battle->round + 1;
}

// Whether a unit is sure to be on its cell throughout.
static bool is_fixed(const struct survey_of_hunt *survey, int unit) {
    return unit_is_on_board(&survey->battle->units[unit]) && survey->prospects[unit].move == 0 &&
           !survey->prospects[unit].round && !survey->has_areas &&
           survey->question->until_its_phase;
}

static struct span stat_range(const struct survey_of_hunt *survey, const struct unit *unit,
                              int stat) {
    const struct rules *rules = survey->battle->rules;
    struct span range = {unit->def->stats[stat], unit->def->stats[stat]};
    for (uint32_t rest = (unit->statuses | survey->inflicted) & rules->adding; rest;
         rest &= rest - 1) {
        int added = rules->statuses[first_bit(rest)].adds[stat];
        *(added < 0 ? &range.first : &range.last) += added;
    }
    return range;
}

static struct span neighbours_range(const struct survey_of_hunt *survey,
                                    const struct reading *reading, struct placing self,
                                    struct placing other) {
    const struct battle *battle = survey->battle;
    struct span count = {0, 0};
    struct span aura = {0, 0};
    for (int i = 0; i < battle->unit_count; i++) {
        struct unit unit = battle->units[i];
        unit.statuses |= survey->inflicted;
        int gap = i == other.unit
                      ? battle_distance(battle, self.cell, other.cell)
                      : battle_distance(battle, self.cell, unit.cell) - survey->prospects[i].move;
        if (i == self.unit || gap > reading->radius || !may_appear(battle, &unit) ||
            !reading_counts(reading, &battle->units[self.unit], &unit))
            continue;
        count.first += !reading->statuses && (i == other.unit || is_fixed(survey, i));
        count.last++;
        struct span values = stat_range(survey, &unit, reading->stat);
        aura = (struct span){min_int(aura.first, values.first), max_int(aura.last, values.last)};
    }
    work_spend(survey->work, 8L * battle->unit_count);
    if (reading->kind != AURA)
        return count;
    int now[MOST_READINGS];
    int index = (int)(reading - battle->rules->readings);
    if (count.first < count.last || battle->rules->adding)
        return aura;
    take_readings(battle, UINT32_C(1) << index, self, other, now);
    return (struct span){now[index], now[index]};
}

static struct span flanks_range(const struct survey_of_hunt *survey, struct placing self,
                                struct placing other) {
    const struct battle *battle = survey->battle;
    struct cell beyond;
    struct span range = {0, 0};
    if (other.unit == NOBODY || !find_cell_beyond(battle, self.cell, other.cell, &beyond))
        return range;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *unit = &battle->units[i];
        if (i != self.unit && unit->side != battle->units[other.unit].side &&
            may_appear(battle, unit) &&
            battle_distance(battle, unit->cell, beyond) <= survey->prospects[i].move)
            range = (struct span){range.first || is_fixed(survey, i), 1};
    }
    return range;
}

static void add_readings(const struct survey_of_hunt *survey, struct odometer *all,
                         const struct formulas *formulas, struct placing self, struct placing other,
                         int *values) {
    for (uint32_t rest = formulas ? formulas->readings : 0; rest; rest &= rest - 1) {
        const struct reading *reading = &survey->battle->rules->readings[first_bit(rest)];
        if (reading->kind == MOVED) {
            take_readings(survey->battle, rest & ~(rest - 1), self, other, values);
            continue;
        }
        struct span range = reading->kind == FLANKS
                                ? flanks_range(survey, self, other)
                                : neighbours_range(survey, reading, self, other);
        add_wheel(all, &values[first_bit(rest)], range.first, range.last);
    }
}

// A unit in each state that it may act in.
struct variant {
    struct unit unit;
    int subset; // of the statuses in doubt, a bit for each in turn
};

static void add_states(const struct survey_of_hunt *survey, struct odometer *all, int unit,
                       struct variant *variant) {
    enum { MOST_IN_DOUBT = 16 };
    const struct prospects *prospects = &survey->prospects[unit];
    variant->unit = survey->battle->units[unit];
    add_wheel(all, &variant->unit.hp, prospects->least_hp, prospects->most_hp);
    add_wheel(all, &variant->subset, 0,
              (1 << min_int(count_bits(prospects->statuses), MOST_IN_DOUBT)) - 1);
}

static void set_statuses(struct variant *variant, uint32_t in_doubt) {
    variant->unit.statuses &= ~in_doubt;
    for (int bits = variant->subset; bits; bits >>= 1, in_doubt &= in_doubt - 1)
        variant->unit.statuses |= (uint32_t)(bits & 1) << first_bit(in_doubt);
}

static int most_move(struct survey_of_hunt *survey, int unit) {
    const struct battle *battle = survey->battle;
    const struct unit *own = &battle->units[unit];
    const struct prospects *prospects = &survey->prospects[unit];
    if (!battle->rules->moves_vary)
        return own->def->stats[STAT_MOVE];
    struct odometer all = {.combinations = 1};
    struct variant variant;
    struct fighter fighter;
    add_states(survey, &all, unit, &variant);
    place_fighter(&fighter, battle, &variant.unit, own->cell);
    add_readings(survey, &all, battle->rules->upkeep, (struct placing){unit, own->cell},
                 (struct placing){.unit = NOBODY}, fighter.readings);
    survey->known &= all.combinations <= MOST_VARIANTS;
    int most = 0;
    for (bool more = survey->known; more; more = turn_wheels(&all)) {
        set_statuses(&variant, prospects->statuses);
        most = max_int(most, fighter_upkeep(survey->work, &fighter, prospects->round).move);
    }
    return most;
}

// Whether a unit has yet to act in this round.
static bool is_yet_to_act(const struct battle *battle, int unit) {
    const struct unit *own = &battle->units[unit];
    return is_waiting(battle, unit) ||
           (unit_is_on_board(own) &&
            (battle->actor == NOBODY ? own->team > battle->team : !own->acted));
}

static int round_of(struct survey_of_hunt *survey, int unit) {
    const struct battle *battle = survey->battle;
    if (!survey->question->until_its_phase)
        return is_waiting(battle, unit) ? battle->round : 0;
    int target = survey->question->targets.units[0];
    if (battle->units[unit].side == battle->units[target].side)
        return 0;
    bool now = is_yet_to_act(battle, unit);
    bool before = goes_before(battle, unit, target);
    if (is_yet_to_act(battle, target))
        return now && before ? battle->round : 0;
    bool next = before && may_appear(battle, &battle->units[unit]);
    survey->known &= !(now && next);
    return now ? battle->round : next ? battle->round + 1 : 0;
}

// Whether the next round may begin with a trigger that bears on the hunt.
static bool trigger_may_fire(const struct battle *battle, int target) {
    bool may = false;
    for (int i = 0; i < battle->level->trigger_count && !is_yet_to_act(battle, target); i++) {
        const struct trigger *trigger = &battle->level->triggers[i];
        may |= has_trigger(&battle->pending, i) && !needs_actor(trigger) &&
               trigger->round <= battle->round + 1 &&
               (battle->actor != NOBODY || battle->units[target].team > 0 || trigger->change_count);
    }
    return may;
}

static bool may_be_struck_by_area(const struct survey_of_hunt *survey, const struct unit *victim) {
    const struct battle *battle = survey->battle;
    bool may = false;
    for (int i = 0; i < battle->unit_count && survey->has_areas; i++) {
        const struct unit *unit = &battle->units[i];
        for (int k = 0; survey->prospects[i].round && unit != victim && k < unit->def->weapon_count;
             k++) {
            struct area area = unit->def->weapons[k].area;
            may |= area.size && (area.strikes_friends || unit->side != victim->side);
        }
    }
    work_spend(survey->work, survey->has_areas ? battle->unit_count : 0);
    return may;
}

static void find_states(struct survey_of_hunt *survey, int index) {
    const struct battle *battle = survey->battle;
    const struct rules *rules = battle->rules;
    const struct unit *unit = &battle->units[index];
    struct prospects *prospects = &survey->prospects[index];
    bool struck = may_be_struck_by_area(survey, unit);
    prospects->is_later = !is_waiting(battle, index) || prospects->round > battle->round;
    prospects->least_hp = prospects->most_hp = unit->hp;
    prospects->statuses = struck ? survey->inflicted & ~unit->statuses : 0;
    for (uint32_t rest = unit->statuses; prospects->is_later && rules->upkeep && rest;
         rest &= rest - 1)
        prospects->statuses |= (uint32_t)(rules->upkeep->by_status[first_bit(rest)] != NOT_GIVEN)
                               << first_bit(rest);
    if (struck || (prospects->is_later && upkeep_reads_board(rules))) {
        prospects->least_hp = 1;
        prospects->most_hp = prospects->is_later ? unit->def->max_hp : unit->hp;
    } else if (prospects->is_later) {
        struct fighter fighter;
        place_fighter(&fighter, battle, unit, unit->cell);
        prospects->least_hp = prospects->most_hp = hp_after_regaining(
            unit, fighter_upkeep(survey->work, &fighter, prospects->round).regain);
    }
}

static enum behavior freest_behavior(const struct survey_of_hunt *survey, int index) {
    const struct unit *unit = &survey->battle->units[index];
    const struct prospects *prospects = &survey->prospects[index];
    bool wakes = unit->alert || (unit->wakes && unit->wakes <= prospects->round);
    return prospects->is_later && wakes ? BEHAVIOR_FREE : unit->behavior;
}

struct survey_of_hunt survey_hunt(struct work *work, const struct hunt_question *question,
                                  const struct battle *battle) {
    int count = battle->unit_count;
    struct survey_of_hunt survey = {work, question, battle,
                                    NEW_ZEROED(work, struct prospects, count), .known = true};
    survey.known =
        !question->until_its_phase || !trigger_may_fire(battle, question->targets.units[0]);
    for (int i = 0; i < count; i++) {
        const struct unit_definition *def = battle->units[i].def;
        survey.prospects[i].round = round_of(&survey, i);
        // Until moves are known, formulas that read the board must take anyone to be anywhere.
        survey.prospects[i].move = survey.prospects[i].round ? INT16_MAX : 0;
        survey.has_areas |= survey.prospects[i].round && def->has_area;
        for (int k = 0; k < def->weapon_count; k++)
            survey.inflicted |= def->weapons[k].inflicts | def->weapons[k].cooldown;
    }
    for (int i = 0; i < count; i++) {
        if (!survey.prospects[i].round)
            continue;
        find_states(&survey, i);
        survey.prospects[i].move =
            freest_behavior(&survey, i) >= BEHAVIOR_HOLD ? 0 : most_move(&survey, i);
    }
    return survey;
}

// A unit's reach, if only the units that are sure to stay put are in its way.
static struct reach open_reach(const struct survey_of_hunt *survey, int unit, int target) {
    struct work *work = survey->work;
    struct battle board = *survey->battle;
    const struct unit *own = &board.units[unit];
    struct box box = grid_widen(&board.map, (struct box){own->cell.x, own->cell.y, 1, 1},
                                survey->prospects[unit].move);
    board.occupants = NEW_UNSET(work, int16_t, grid_area(&board.map));
    for (int i = 0; i < board.unit_count; i++)
        if (i == target || (is_fixed(survey, i) && board.units[i].side != own->side))
            battle_set_occupant(&board, board.units[i].cell, i);
    work_spend(work, box_area(box) + board.unit_count);
    return reach_from(work, mover_of(&board, own, AMONG_ALL), own->cell,
                      survey->prospects[unit].move, AMONG_ALL);
}

struct listing {
    struct survey_of_hunt *survey;
    int unit, target;
    struct table seen;
    struct conceivable_attack *list;
};

static void add_variants(struct listing *listing, int weapon, struct cell from) {
    struct survey_of_hunt *survey = listing->survey;
    const struct battle *battle = survey->battle;
    const struct prospects *prospects = &survey->prospects[listing->unit];
    const struct unit *target = &battle->units[listing->target];
    const struct placing places[ROLES] = {{listing->unit, from}, {listing->target, target->cell}};
    struct odometer all = {.combinations = 1};
    struct variant variant;
    struct engagement engagement;
    add_states(survey, &all, listing->unit, &variant);
    engage_at(&engagement, battle, &variant.unit, weapon, from, target, target->cell);
    engagement.round = prospects->round;
    for (enum role role = ATTACKER; role < ROLES; role++)
        add_readings(survey, &all, battle->rules->formulas, places[role], places[other_role(role)],
                     engagement.fighters[role].readings);
    survey->known &= all.combinations <= MOST_VARIANTS;
    for (bool more = survey->known; more; more = turn_wheels(&all)) {
        set_statuses(&variant, prospects->statuses);
        work_spend(survey->work, 32);
        const uint64_t key[] = {fight_key_of(&engagement, unit_fingerprint(&variant.unit)),
                                engagement.distance == 1};
        if (unit_is_stopped(&variant.unit, ACTING) || !weapon_is_ready(&variant.unit, weapon) ||
            table_find(&listing->seen, key))
            continue;
        table_add(&listing->seen, key);
        struct unit *copy = NEW_ARRAY(survey->work, struct unit, 1);
        struct conceivable_attack *attack = NEW_ARRAY(survey->work, struct conceivable_attack, 1);
        *copy = variant.unit;
        *attack = (struct conceivable_attack){listing->list, key[0], engagement, key[1]};
        attack->engagement.fighters[ATTACKER].unit = copy;
        listing->list = attack;
    }
}

const struct conceivable_attack *conceivable_attacks_on(struct survey_of_hunt *survey, int unit,
                                                        int target, unsigned *beside) {
    const struct battle *battle = survey->battle;
    const struct prospects *prospects = &survey->prospects[unit];
    const struct unit *victim = &battle->units[target];
    struct unit rested = battle->units[unit];
    rested.statuses &= ~prospects->statuses;
    if (!prospects->round || freest_behavior(survey, unit) == BEHAVIOR_IDLE ||
        battle_distance(battle, rested.cell, victim->cell) >
            prospects->move + unit_longest_range(&rested))
        return NULL;
    struct listing listing = {survey, unit, .target = target};
    table_reset(&listing.seen, survey->work, 2, 0, 0);
    struct reach reach = open_reach(survey, unit, target);
    for (struct attacks all =
             attacks_on(survey->work, battle, &rested, &reach, victim, victim->cell);
         attacks_next(&all);) {
        add_variants(&listing, all.weapon, all.cell);
        for (int way = 0; way < direction_count(reach.grid); way++)
            *beside |= (unsigned)cell_equal(all.cell, neighbour(reach.grid, victim->cell, way))
                       << way;
    }
    return listing.list;
}

void mark_bystanders(const struct survey_of_hunt *survey, bool *marks) {
    const struct battle *battle = survey->battle;
    const struct prospects *prospects = survey->prospects;
    int margin = max_int(reading_radius(battle->rules), 1);
    int *queue = NEW_ARRAY(survey->work, int, 2 * battle->unit_count);
    int count = 0;
    for (int i = 0; i < battle->unit_count; i++) {
        margin = max_int(margin, battle->units[i].alert);
        if (marks[i] || list_has_unit(survey->question->targets, i))
            queue[count++] = i;
    }
    for (int head = 0; head < count; head++) {
        int near = queue[head];
        for (int i = 0; i < battle->unit_count; i++) {
            const struct unit *unit = &battle->units[i];
            // If any foe may be attacked, a distant unit can help by killing a guard.
            int range = survey->question->until_its_phase ? 0 : unit_longest_range(unit);
            if (marks[i] || !prospects[i].round ||
                battle_distance(battle, unit->cell, battle->units[near].cell) >
                    prospects[i].move + prospects[near].move + margin + range)
                continue;
            marks[i] = true;
            queue[count++] = i;
        }
        work_spend(survey->work, 4L * battle->unit_count);
    }
}
