#include "core/tactics/ai/mission.h"

#include <limits.h>
#include <math.h>

#include "core/tactics/ai/weights.h"
#include "core/tactics/game/script.h"

enum { SIDESHOW = 12 }; // the handicap of a foe that no objective names, if one names another
static const float RALLY = 2.7F; // a foe's handicap for each cell from the team as a whole

// A larger team has no room round a few foes, so each unit takes its nearest foe.
enum { MOST_RALLIED = 32 };

static const float USUAL_HARM = 0.06F; // of all the HP, in each round once the sides have met
enum { LEAST_MARCH = 5 };              // the rounds until they meet
enum { MARCH_PACE = 6 };               // the cells in each of those, on a large map

// A team waits for foes that are free to come, but for one round in so many. That is the first
// round too, as some clients never say which round it is.
enum { PATIENCE = 3 };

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

static bool chooses_its_distance(const struct unit *unit) {
    int shortest = INT32_MAX;
    for (int i = 0; i < unit->def->weapon_count; i++)
        shortest =
            unit->uses[i] != 0 ? min_int(shortest, unit->def->weapons[i].min_range) : shortest;
    return unit_longest_range(unit) > shortest;
}

// By Lanchester's laws, it is the root of offence times staying power if all fight at once, and
// that product itself if they meet a few at a time. A battle is between the two.
float unit_worth(const struct mission *mission, const struct unit *unit, float offence,
                 float frailty) {
    const float *weights = mission->weights;
    offence = heals_others(unit) ? fmaxf(offence, HEALER) : offence;
    float root = sqrtf((offence + weights[W_OFFENCE_FLOOR]) / (frailty + weights[W_FRAILTY_FLOOR]));
    return root * (1 + weights[W_ELITE] * (root - 1)) *
           (chooses_its_distance(unit) ? 1 + weights[W_RANGE_WORTH] : 1);
}

float priority_of(const struct mission *mission, const struct unit *unit) {
    bool can_wait = unit->side != mission->side && !unit_roams(unit) && foes_are_coming(mission);
    return can_wait ? 1 - mission->weights[W_BYSTANDER] : 1;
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
    team.count = team.count > MOST_RALLIED ? 0 : team.count;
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
    mission->urgency = mission->rounds_left > 0
                           ? URGENCY / (float)(mission->rounds_left * mission->rounds_left)
                           : 0;
    mission->holds_ground = mission->can_wait;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        if (unit->side == mission->side && unit_is_on_board(unit) && must_live(battle, unit) &&
            (unit->team != mission->team || !unit_roams(unit)))
            mission->holds_ground = false;
}

static void measure_lull(struct mission *mission) {
    const struct battle *battle = mission->battle;
    float hp = 0;
    float max_hp = 0;
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count;
         unit++) {
        hp += (float)unit->hp;
        max_hp += (float)unit->def->max_hp;
        mission->foes_come |= unit->side != mission->side && unit_is_on_board(unit) &&
                              unit_may_attack(unit) && unit_roams(unit);
    }
    int march = max_int((battle->map.width + battle->map.height) / MARCH_PACE, LEAST_MARCH);
    float expected = fminf(USUAL_HARM * (float)(battle->round - march), 1);
    mission->lull =
        mission->foes_come && !mission->can_wait ? fmaxf(expected - (1 - hp / max_hp), 0) : 0;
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

bool is_opening(const struct battle *battle) {
    bool is = true;
    for (int i = 0; i < battle->unit_count; i++)
        is &= !(battle->units[i].acted && has_phase(battle, i));
    return is;
}

struct mission mission_create(struct ai_memory *memory, const struct battle *battle,
                              const float *weights) {
    int side = battle->level->sides[battle->team];
    struct mission mission = {
        memory,       battle, weights ? weights : fitted_weights,
        battle->team, side,   .objectives = objectives_of(battle->level, side)};
    mission.handicaps = find_handicaps(&mission);
    read_clock(&mission);
    measure_lull(&mission);
    mission.may_stall =
        !is_opening(battle) || mission.can_wait ||
        (mission.foes_come && mission.rounds_left == 0 && battle->round % PATIENCE != 1);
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
    if (!has_side_goal(mission, unit))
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
