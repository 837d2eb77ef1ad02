#include "core/tactics/ai/mission.h"

#include <limits.h>
#include <math.h>

#include "core/tactics/game/script.h"

enum { SIDESHOW = 12 }; // the handicap of a foe that no objective names, if one names another
static const float RALLY = 2.7F; // a foe's handicap for each cell from the team as a whole

// The objectives that name a foe and no other living unit.
static uint64_t ended_by_death(const struct battle *battle, const struct unit *foe) {
    uint64_t ended = foe->def->target_of;
    for (const struct unit *other = battle->units;
         ended && other < battle->units + battle->unit_count; other++)
        ended &=
            other->def != foe->def && unit_is_alive(other) ? ~other->def->target_of : UINT64_MAX;
    return ended;
}

bool must_spare(const struct battle *battle, int side, const struct unit *foe) {
    return foe->def->target_of && !is_quarry(battle, side, foe) && ended_by_death(battle, foe);
}

bool death_wins(const struct battle *battle, int side, const struct unit *foe) {
    if (foe->def->target_of && ended_by_death(battle, foe) & objectives_of(battle->level, side))
        return true;
    for (const struct unit *other = battle->units; other < battle->units + battle->unit_count;
         other++)
        if (other->def != foe->def && other->side != side && unit_is_in_play(other))
            return false;
    return battle->level->routs;
}

static const struct trigger *wanted_trigger(const struct mission *mission, int index) {
    const struct trigger *trigger = &mission->battle->level->triggers[index];
    return trigger->wanted_by == mission->side && has_trigger(&mission->battle->pending, index)
               ? trigger
               : NULL;
}

// A foe that the side wants to meet, as for a recruit, is of no use dead.
static bool is_awaited(const struct mission *mission, int unit) {
    for (int i = 0; mission->side_goals && i < mission->battle->level->trigger_count; i++) {
        const struct trigger *trigger = wanted_trigger(mission, i);
        if (trigger && trigger->meets[1] == unit &&
            unit_is_in_play(&mission->battle->units[trigger->meets[0]]))
            return true;
    }
    return false;
}

float stake_in(const struct mission *mission, const struct unit *unit) {
    const struct battle *battle = mission->battle;
    bool is_ours = unit->side == mission->side;
    if (!is_ours && must_spare(battle, mission->side, unit))
        return -1;
    float stake = 0;
    // Those who must all die share it.
    for (uint64_t rest =
             unit->def->target_of & (is_ours ? ~mission->objectives : mission->objectives);
         rest; rest &= rest - 1) {
        int targets = 0;
        for (int i = 0; i < battle->unit_count; i++)
            targets += unit_is_alive(&battle->units[i]) &&
                       battle->units[i].def->target_of >> first_bit(rest) & 1;
        stake = fmaxf(stake, 1 / (float)max_int(targets * targets, 1));
        work_spend(mission->memory->work, battle->unit_count);
    }
    int runners = 0;
    for (int i = 0; unit->runner_for && i < battle->unit_count; i++)
        runners +=
            unit_is_alive(&battle->units[i]) && battle->units[i].runner_for & unit->runner_for;
    if (runners == 1)
        return fmaxf(stake, 0.25F);
    return stake == 0 && !is_ours && is_awaited(mission, unit->def->number) ? -0.25F : stake;
}

// A foe that stays where it is, and that nobody of the team could attack at a fair risk.
static bool is_shunned(const struct mission *mission, int foe) {
    const struct battle *battle = mission->battle;
    const struct unit *other = &battle->units[foe];
    bool shunned = other->side != mission->side && unit_is_on_board(other) && !unit_roams(other);
    for (int i = 0; i < battle->unit_count && shunned; i++)
        shunned = battle->units[i].team != mission->team || !unit_is_on_board(&battle->units[i]) ||
                  !can_hurt(mission->memory->fights, battle, i, foe, FAIR_RISK);
    return shunned;
}

// Foes far from the team as a whole are handicapped, so that it makes for the same few.
static int *find_handicaps(const struct mission *mission) {
    const struct battle *battle = mission->battle;
    struct work *work = mission->memory->work;
    int *handicaps = NEW_ZEROED(work, int, battle->unit_count);
    struct cell_list team = {NEW_ARRAY(work, struct cell, battle->unit_count), 0};
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->team == mission->team && unit_is_on_board(unit))
            team.cells[team.count++] = unit->cell;
    int least = INT_MAX;
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *foe = &battle->units[i];
        if (foe->side == mission->side || !unit_is_on_board(foe))
            continue;
        int total = 0;
        for (int k = 0; k < team.count; k++)
            total += battle_distance(battle, team.cells[k], foe->cell);
        handicaps[i] =
            (int)(RALLY * (float)total / (float)max_int(team.count, 1)) +
            (foe->def->target_of & mission->objectives || foe->runner_for ? 0 : SIDESHOW);
        least = min_int(least, handicaps[i]);
        work_spend(work, team.count);
    }
    for (int i = 0; i < battle->unit_count; i++)
        handicaps[i] = max_int(handicaps[i] - least, 0) + (is_shunned(mission, i) ? SHUNNED : 0);
    return handicaps;
}

static void read_clock(struct mission *mission) {
    const struct battle *battle = mission->battle;
    const struct objective *first = first_survive(battle->level);
    mission->can_wait = first && first->side == mission->side;
    mission->rounds_left = first && !mission->can_wait ? first->round - battle->round + 1 : 0;
    mission->holds_ground = mission->can_wait;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->side == mission->side && unit_is_on_board(unit) && must_live(battle, unit) &&
            (unit->team != mission->team || !unit_roams(unit)))
            mission->holds_ground = false;
}

// How far a unit is from firing a trigger, as the crow flies; INT_MAX if it is not for that unit.
static int distance_to_fire(const struct battle *battle, const struct trigger *trigger, int index) {
    const struct unit *unit = &battle->units[index];
    if ((trigger->by.count > 0 && !list_has_unit(trigger->by, index)) ||
        (trigger->side != NO_SIDE && trigger->side != unit->side))
        return INT_MAX;
    if (trigger->meets[0] == NOBODY)
        return battle_distance(battle, unit->cell, trigger->enters.cells[0]);
    const struct unit *other = &battle->units[trigger->meets[1]];
    return trigger->meets[0] == index && unit_is_on_board(other)
               ? battle_distance(battle, unit->cell, other->cell)
               : INT_MAX;
}

// The one that would be soonest, of those that the battle does not hang on if there are any.
static void send_to_side_goal(struct mission *mission, int index) {
    enum { NEEDED_ELSEWHERE = 1000 };
    const struct battle *battle = mission->battle;
    const struct unit *best = NULL;
    float least = 0;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
         unit++) {
        int number = unit->def->number;
        int distance = distance_to_fire(battle, &battle->level->triggers[index], number);
        if (distance == INT_MAX || unit->team != mission->team || !unit_is_on_board(unit) ||
            !unit_roams(unit) || unit->has_goal || mission->side_goals[number] >= 0)
            continue;
        float turns = (float)distance / (float)max_int(unit->def->stats[STAT_MOVE], 1) +
                      (float)(stake_in(mission, unit) > 0 ? NEEDED_ELSEWHERE : 0);
        if (!best || turns < least ||
            (turns == least && cell_compare(unit->cell, best->cell) < 0)) {
            least = turns;
            best = unit;
        }
    }
    work_spend(mission->memory->work, 4L * battle->unit_count);
    if (best)
        mission->side_goals[best->def->number] = index;
}

struct mission mission_create(struct ai_memory *memory, const struct battle *battle) {
    int side = battle->level->sides[battle->team];
    struct mission mission = {
        memory, battle, battle->team, side, objectives_of(battle->level, side), .opening = true};
    for (int i = 0; i < battle->unit_count; i++)
        mission.opening &= !(battle->units[i].acted && has_phase(battle, i));
    mission.handicaps = find_handicaps(&mission);
    read_clock(&mission);
    for (int i = 0; i < battle->level->trigger_count; i++) {
        const struct trigger *trigger = wanted_trigger(&mission, i);
        if (!trigger || !needs_actor(trigger))
            continue;
        if (!mission.side_goals)
            mission.side_goals = NEW_UNSET(memory->work, int, battle->unit_count);
        if (trigger_is_ripe(battle, trigger))
            send_to_side_goal(&mission, i);
    }
    return mission;
}

bool meets_side_goal(const struct mission *mission, int unit, struct cell cell) {
    for (int i = 0; mission->side_goals && i < mission->battle->level->trigger_count; i++) {
        const struct trigger *trigger = wanted_trigger(mission, i);
        if (trigger && needs_actor(trigger) && trigger_holds(mission->battle, trigger, unit, cell))
            return true;
    }
    return false;
}

struct cell_list side_goal_cells(const struct mission *mission, int unit) {
    if (!mission->side_goals || mission->side_goals[unit] < 0)
        return (struct cell_list){0};
    const struct battle *battle = mission->battle;
    const struct trigger *trigger = &battle->level->triggers[mission->side_goals[unit]];
    if (trigger->enters.count > 0)
        return trigger->enters;
    enum grid_kind grid = battle->rules->grid;
    struct cell_list beside = {NEW_ARRAY(mission->memory->work, struct cell, direction_count(grid)),
                               0};
    for (struct ring ring =
             ring_around(grid, battle->units[trigger->meets[1]].cell, 1, 1, battle_box(battle));
         ring_next(&ring);)
        beside.cells[beside.count++] = ring.cell;
    return beside;
}
