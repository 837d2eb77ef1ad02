#include "core/tactics/threat/map.h"

#include "core/base/heap.h"
#include "core/tactics/game/actions.h"

// Naming so few attackers takes a few milliseconds, and is done even if time is up.
enum { CHEAP_ORIGINS = 30000 };
enum { FIRST_WAYS = 64, STATES_IN_A_WAY = 16, STATES_IN_A_POSITION = 16 }; // relative costs
enum { ROOM_FOR_REPLY = 16 }; // this part of the memory is kept back from the search

struct threat_map threat_map_begin(struct work *work, const struct threat_question *question) {
    const struct battle *battle = question->battle;
    struct threat_map map = {0};
    map.survey = stand_survey_create(work, battle, question->unit, &map.danger);
    struct reach reach = reach_find(work, battle, &battle->units[question->unit], AMONG_ALL);
    struct cell_list stops = reach_stops(work, &reach);
    struct action_array attacks = question->attacks
                                      ? list_attacks(work, battle, question->unit, &reach)
                                      : (struct action_array){0};
    map.stands = NEW_ARRAY(work, struct stand, stops.count + attacks.count);
    for (int i = 0; i < stops.count; i++)
        map.stands[map.count++] = stand_create(map.survey, wait_at(question->unit, stops.cells[i]));
    map.tile_count = map.count;
    for (int i = 0; i < attacks.count; i++)
        if (question->target == NOBODY || is_victim(battle, attacks.items[i], question->target))
            map.stands[map.count++] = stand_create(map.survey, attacks.items[i]);
    work_spend(work, map.count);
    return map;
}

// A stand with ways left to go through, or a peril that is not exact.
struct task {
    struct stand *stand;
    struct peril *peril;
    int64_t ways;
};

struct solving {
    struct work *work;
    struct threat_map *map;
    double tolerance;
    int begun; // stands
    struct task *tasks;
    int task_count, task_room;
    struct heap queue;
    int queue_room;
    struct task *in_hand;
};

// Tasks with a wide gap that are cheap to work on go first.
static void enqueue(struct solving *solving, int index) {
    const struct task *task = &solving->tasks[index];
    const struct peril *peril = task->peril;
    struct chance chance =
        peril ? peril_chance(peril) : (struct chance){0, task->stand->unexplored};
    double gap = chance.at_most - chance.at_least;
    bool is_done = !peril ? gap == 0 : peril->chase ? is_exact(chance) : peril->bounds->final;
    if (is_done || (peril && solving->tolerance > 0 && gap <= solving->tolerance))
        return;
    int64_t cost = !peril         ? task->ways * STATES_IN_A_WAY
                   : peril->chase ? peril->chase->cost * STATES_IN_A_POSITION
                                  : peril->bounds->cost;
    struct heap *queue = &solving->queue;
    queue->entries = GROW_ARRAY(solving->work, queue->entries, queue->count, &solving->queue_room);
    heap_push(queue, (int64_t)((double)cost / (gap * (peril ? peril->weight : 1) + 1e-6)), index);
}

static void add_task(struct solving *solving, struct task task) {
    solving->tasks =
        GROW_ARRAY(solving->work, solving->tasks, solving->task_count, &solving->task_room);
    solving->tasks[solving->task_count] = task;
    enqueue(solving, solving->task_count++);
}

static void take_fresh_perils(struct solving *solving) {
    for (struct peril **fresh = &solving->map->survey->fresh; *fresh; *fresh = (*fresh)->next)
        add_task(solving, (struct task){.peril = *fresh});
}

static void tighten(void *context) {
    struct solving *solving = context;
    bounds_tighten(solving->work, solving->in_hand->peril->bounds);
}

// False if the task cannot go on.
static bool work_on(struct solving *solving, struct task *task) {
    if (task->stand) {
        explore_stand(solving->map->survey, task->stand, task->ways);
        task->ways *= 2;
        return true;
    }
    if (task->peril->chase) {
        hunt_step(solving->map->survey->hunt, task->peril->chase);
        return true;
    }
    // A step that runs out of memory ends only its own situation.
    struct arena_mark mark = work_mark(solving->work);
    solving->in_hand = task;
    bool finished = work_attempt(solving->work, tighten, solving);
    work_release(solving->work, mark);
    if (!finished)
        work_poll(solving->work);
    return finished;
}

static void solve(void *context) {
    struct solving *solving = context;
    struct threat_map *map = solving->map;
    for (; solving->begun < map->count; solving->begun++) {
        struct stand *stand = &map->stands[solving->begun];
        if (stand->unexplored > 0)
            explore_stand(map->survey, stand, FIRST_WAYS);
        if (stand->unexplored > 0)
            add_task(solving, (struct task){stand, .ways = FIRST_WAYS});
        take_fresh_perils(solving);
    }
    while (solving->queue.count > 0) {
        int index = heap_pop(&solving->queue).value;
        if (work_on(solving, &solving->tasks[index]))
            enqueue(solving, index);
        take_fresh_perils(solving);
    }
}

// Names the attackers of the tiles that time ran out on, if that is cheap.
static void name_last_attackers(struct threat_map *map, int first) {
    const struct battle *battle = &map->survey->start;
    int64_t origins = 0;
    for (int i = first; i < map->tile_count && origins <= CHEAP_ORIGINS; i++) {
        for (int k = 0; k < map->stands[i].attackers.count; k++) {
            const struct unit *foe = &battle->units[map->stands[i].attackers.units[k]];
            origins += (int64_t)foe->def->weapon_count *
                       cells_within(battle->rules->grid, unit_longest_range(foe));
        }
    }
    if (origins > CHEAP_ORIGINS || !map->survey->is_steady || battle->opaque ||
        grid_area(&battle->map) > CHEAP_ORIGINS / 8)
        return;
    for (int i = first; i < map->tile_count; i++)
        if (!map->stands[i].ways)
            name_attackers(map->survey, &map->stands[i]);
}

void threat_map_solve(struct work *work, struct threat_map *map, double tolerance) {
    struct solving solving = {work, map, .tolerance = tolerance};
    size_t kept = (work->arena.cap - work->arena.held) / ROOM_FOR_REPLY;
    work->arena.cap -= kept;
    work_attempt(work, solve, &solving);
    work->arena.cap += kept;
    name_last_attackers(map, solving.begun);
    for (int i = 0; i < map->count; i++)
        sum_up_stand(&map->stands[i]);
}
