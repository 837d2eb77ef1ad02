#include "core/tactics/ai/heading.h"

#include "core/tactics/ai/make_way.h"
#include "core/tactics/ai/near_unit.h"
#include "core/tactics/ai/weights.h"

static const float BADLY_HURT = 0.6F; // of its HP

// The nearest friend that can fight.
static const struct unit *find_leader(const struct battle *battle, const struct unit *unit) {
    struct near_unit best = {INT32_MAX, NOBODY, unit->cell};
    for (int i = 0; i < battle->unit_count; i++) {
        const struct unit *other = &battle->units[i];
        struct near_unit near = {battle_distance(battle, unit->cell, other->cell), i, other->cell};
        if (other != unit && other->side == unit->side && unit_is_on_board(other) &&
            unit_may_attack(other) && compare_near(&near, &best) < 0)
            best = near;
    }
    return best.unit == NOBODY ? NULL : &battle->units[best.unit];
}

// A unit with no task, or only a foe that would kill it, goes any distance to heal any wound.
static struct approach consider_rest(const struct heading *heading, int rest_within) {
    const struct mission *mission = heading->mission;
    const struct unit *unit = heading->unit;
    struct approach usual = heading->approach;
    bool is_idle = usual.task == TASK_NONE || (usual.task == TASK_FIGHT && usual.cost >= SHUNNED);
    bool wants_rest = rest_within > 0 && usual.task != TASK_OBJECTIVE &&
                      mission->rounds_left == 0 &&
                      (float)unit->hp < BADLY_HURT * (float)unit->def->max_hp;
    if (unit->hp == unit->def->max_hp || !(is_idle || wants_rest))
        return usual;
    struct approach rest = approach_healing(mission->memory, mission->battle, unit->def->number);
    return rest.task != TASK_NONE && (is_idle || approach_turns(rest) <= rest_within)
               ? rest
               : approach_for(mission, unit->def->number); // its map may have been pushed out
}

struct heading find_heading(const struct mission *mission, int unit, const struct reach *reach,
                            const struct threats *threats, int rest_within) {
    const struct battle *battle = mission->battle;
    const struct unit *own = &battle->units[unit];
    struct heading heading = {mission, own, reach, .lateness = find_lateness(mission, unit, reach)};
    heading.approach = approach_for(mission, unit);
    heading.makes_way = must_make_way(mission->memory, battle, unit, &heading.approach,
                                      mission->handicaps, reach, &heading.aside);
    if (!unit_roams(own))
        return heading;
    heading.approach = consider_rest(&heading, rest_within);
    if (heading.approach.task != TASK_NONE)
        return heading;
    heading.approach = approach_shelter(
        threats ? threats : threats_to_one(mission->memory, battle, unit), battle, unit);
    if (heading.approach.task == TASK_NONE && own->def->item_count > 0 &&
        stake_in(mission, own) <= 0)
        heading.leader = find_leader(battle, own);
    return heading;
}

// Within two cells is near enough.
static int gap_to_leader(const struct heading *heading, struct cell cell) {
    return max_int(battle_distance(heading->mission->battle, cell, heading->leader->cell) - 2, 0);
}

float progress_to(const struct heading *heading, struct cell cell) {
    enum task_kind task = heading->approach.task;
    if (heading->makes_way)
        return cell_equal(cell, heading->aside) ? MAKE_WAY : 0;
    if (heading->leader)
        return (float)(gap_to_leader(heading, heading->unit->cell) - gap_to_leader(heading, cell)) /
               (float)(2 * heading->reach->move + 1);
    if (task == TASK_FIGHT && heading->mission->holds_ground)
        return 0;
    return (task == TASK_OBJECTIVE || task == TASK_RETREAT ? RUN : 1) *
           approach_progress(heading->approach, cell);
}

float lateness_at(const struct heading *heading, struct cell cell) {
    struct lateness all = heading->lateness;
    if (!all.late || !all.late[box_index(heading->reach->box, cell)])
        return 0;
    return all.guards ? OFF_GUARD : LATE;
}
