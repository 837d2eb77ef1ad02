#include "core/tactics/ai/careful/view.h"

#include <math.h>

#include "core/base/ranking.h"
#include "core/tactics/ai/careful/lapses.h"
#include "core/tactics/ai/near_unit.h"
#include "core/tactics/game/actions.h"

enum { SAMPLED = 5 };
static const float NEGLIGIBLE_RISK = 0.02F;

static const float WARD_LOSS = 0.15F; // a friend that stands to lose less is not worth shielding

enum company_kind { WAITING, OTHER_FRIENDS, FOES };

// Adds the units of a kind that are nearest to a cell. A friend that must live is never left out.
static void add_nearest(const struct view *view, struct unit_list *list, enum company_kind kind,
                        struct cell centre, int most) {
    const struct battle *board = view->board;
    struct ranking ranking =
        ranking_create(view->mission.memory->work, most, sizeof(struct near_unit), compare_near);
    for (int i = 0; i < board->unit_count; i++) {
        const struct unit *unit = &board->units[i];
        bool is_foe = unit->side != view->mission.side;
        if (!unit_is_on_board(unit) || is_foe != (kind == FOES) ||
            (kind == WAITING && !is_waiting(board, i)) ||
            (kind == OTHER_FRIENDS && list_has_unit(view->movers, i)))
            continue;
        int distance = kind == OTHER_FRIENDS && must_live(board, unit)
                           ? 0
                           : battle_distance(board, centre, unit->cell);
        ranking_offer(&ranking, &(struct near_unit){distance, i, unit->cell});
    }
    const struct near_unit *nearest = ranking_finish(&ranking);
    for (int i = 0; i < ranking.count; i++)
        list->units[list->count++] = (int16_t)nearest[i].unit;
    work_spend(view->mission.memory->work, 8L * board->unit_count);
}

// The cell of the waiting unit that is nearest to the foe on whom the team is closing.
static struct cell find_front(const struct view *view) {
    const struct battle *board = view->board;
    const int *handicaps = view->mission.handicaps;
    const struct unit *foe = NULL;
    for (const struct unit *unit = board->units; unit < board->units + board->unit_count; unit++) {
        if (unit->side == view->mission.side || !unit_is_on_board(unit))
            continue;
        int lead = foe ? handicaps[foe->def->number] - handicaps[unit->def->number] : 1;
        foe = lead > 0 || (lead == 0 && cell_compare(unit->cell, foe->cell) < 0) ? unit : foe;
    }
    int16_t first = 0;
    add_nearest(view, &(struct unit_list){&first, 0}, WAITING, foe ? foe->cell : (struct cell){0},
                1);
    return board->units[first].cell;
}

static float measure_worth(const struct view *view, int unit, struct unit_list foes) {
    struct fight_cache *fights = view->mission.memory->fights;
    float offence = 0;
    float frailty = 0;
    int count = min_int(foes.count, SAMPLED);
    for (int i = 0; i < count; i++) {
        offence += damage_share(fights, view->board, unit, foes.units[i]) / (float)count;
        frailty += damage_share(fights, view->board, foes.units[i], unit) / (float)count;
    }
    return unit_worth(&view->mission, &view->board->units[unit], offence, frailty);
}

// Scaled so that the units watched have 1 on average. A foe that none can hurt now has 1 too.
static void set_worths(struct view *view, struct cell front) {
    const struct battle *board = view->board;
    struct work *work = view->mission.memory->work;
    int16_t nearest[SAMPLED];
    struct unit_list foes = {nearest, 0};
    add_nearest(view, &foes, FOES, front, SAMPLED);
    view->worths = NEW_ARRAY(work, float, board->unit_count);
    view->stakes = NEW_ARRAY(work, float, board->unit_count);
    for (int i = 0; i < board->unit_count; i++) {
        view->worths[i] = 1;
        view->stakes[i] =
            unit_is_on_board(&board->units[i]) ? stake_in(&view->mission, &board->units[i]) : 0;
    }
    float total = 0;
    for (int i = 0; i < view->watched.count; i++)
        total += view->worths[view->watched.units[i]] =
            measure_worth(view, view->watched.units[i], foes);
    float scale = (float)view->watched.count / total;
    for (int i = 0; i < view->watched.count; i++)
        view->worths[view->watched.units[i]] *= scale;
    for (int i = 0; i < board->unit_count; i++) {
        if (board->units[i].side == view->mission.side)
            continue;
        float worth = view->helpers[i] ? scale * measure_worth(view, i, view->watched) : 1;
        worth *= priority_of(&view->mission, &board->units[i]);
        view->worths[i] =
            (worth + (view->stakes[i] < 0 ? LOSS : QUARRY) * view->stakes[i]) * view->alive[i];
    }
}

struct helper_search {
    struct view *view;
    int target;
    float most;
    struct engagement best;
    uint64_t pair;
};

static void keep_helper(struct helper_search *search) {
    if (!search->best.fighters[ATTACKER].unit)

        return;
    struct view *view = search->view;
    struct helpers **all = &view->helpers[search->target];
    if (!*all) {
        *all = NEW_ARRAY(view->mission.memory->work, struct helpers, 1);
        (*all)->count = 0;
    }
    struct helpers *helpers = *all;
    const struct damage_distribution *damage =
        &recall_losses(view->mission.memory, &search->best, search->pair, NULL)->dealt;
    int place = helpers->count;
    for (; place > 0 && damage->mean > helpers->damage[place - 1].mean; place--) {
        if (place < MOST_HELPERS) {
            helpers->units[place] = helpers->units[place - 1];
            helpers->damage[place] = helpers->damage[place - 1];
        }
    }
    if (place < MOST_HELPERS) {
        helpers->units[place] = search->best.fighters[ATTACKER].unit->def->number;
        helpers->damage[place] = *damage;
    }
    helpers->count = min_int(helpers->count + 1, MOST_HELPERS);
}

// An attack that would likely cost the helper its life is not counted on. False if no foe is even
// near.
static bool find_helpers(struct view *view, int index) {
    const struct battle *board = view->board;
    struct work *work = view->mission.memory->work;
    const struct unit *unit = &board->units[index];
    int radius =
        unit_may_attack(unit) ? unit_allowed_move(work, board, unit) + unit_longest_range(unit) : 0;
    struct reach reach = {0};
    float boldest = must_live(board, unit) ? 0.01F : 0.3F;
    for (const struct unit *foe = board->units; foe < board->units + board->unit_count; foe++) {
        if (!unit_opposes(unit, foe) || battle_distance(board, unit->cell, foe->cell) > radius)
            continue;
        reach = reach.cells ? reach : reach_to_act(work, board, unit, AMONG_ALL);
        struct helper_search search = {view, foe->def->number, .pair = pair_fingerprint(unit, foe)};
        for (struct attacks all = attacks_on(work, board, unit, &reach, foe, foe->cell);
             attacks_next(&all);) {
            struct engagement engagement;
            engage_at(&engagement, board, unit, all.weapon, all.cell, foe, foe->cell);
            struct fight_summary odds =
                summarize(view->mission.memory->fights, &engagement, search.pair);
            if (odds.dealt > search.most && odds.death < boldest) {
                search.most = odds.dealt;
                search.best = engagement;
                all.listing = false; // one cell stands for all of this weapon's
            }
        }
        keep_helper(&search);
    }
    work_spend(work, 2L * board->unit_count);
    return reach.cells;
}

// Under initiative, every friend has a phase before the unit's own next.
static bool may_help(const struct battle *board, int unit) {
    return board->actor != NOBODY || is_waiting(board, unit);
}

float chance_to_finish(const struct view *view, int foe, int unit,
                       const struct damage_distribution *damage) {
    const struct helpers *helpers = view->helpers[foe];
    const struct unit *target = &view->board->units[foe];
    struct health health;
    health_start(&health, target->hp, target->def->max_hp);
    if (damage)
        health_suffer(&health, damage, 1);
    for (int i = 0, joined = 0; helpers && i < helpers->count && joined < 2; i++) {
        if (helpers->units[i] != unit && may_help(view->board, helpers->units[i])) {
            health_suffer(&health, &helpers->damage[i], 1);
            joined++;
        }
    }
    return 1 - health_alive(&health);
}

// A foe has one attack, and each friend that it could spend it on makes it less likely to come
// here.
static void count_rivals(struct view *view) {
    memset(view->rivals, 0, sizeof view->rivals);
    for (int i = 0; i < view->watched.count; i++)
        if (!is_waiting(view->board, view->watched.units[i]))
            for (uint64_t rest =
                     threats_on(view->threats, view->board->units[view->watched.units[i]].cell);
                 rest; rest &= rest - 1)
                view->rivals[first_bit(rest)]++;
}

void expose(const struct view *view, int unit, struct exposure *exposure) {
    exposure_begin(exposure, view->threats, &view->board->units[unit]);
    uint64_t counted = is_waiting(view->board, unit)
                           ? 0
                           : threats_on(view->threats, view->board->units[unit].cell);

    for (int i = 0; i < view->threats->count; i++) {
        int foe = view->threats->foes[i].unit->def->number;
        int rivals = max_int(view->rivals[i] - (int)(counted >> i & 1), 0);
        float attention = view->alive[foe];

        exposure->worths[i] = fminf(view->worths[foe], 1);

        // The game is not staked on a foe's looking elsewhere.
        if (view->stakes[unit] <= 0)
            attention /= 1 + view->weights[W_DISTRACTION] * (float)rivals;
        exposure->attention[i] = overlooks(view->config, view->board, unit, foe) ? 0 : attention;
    }
}

struct breach find_breach(const struct view *view, int unit) {
    struct work *work = view->mission.memory->work;
    struct unit *units = view->board->units;
    struct breach breach = {NEW_ARRAY(work, struct exposure, 1), 0};
    int fallers[MOST_WATCHED];
    int count = 0;
    for (int i = 0; i < view->watched.count; i++) {
        int friend = view->watched.units[i];
        if (!units[friend].acted || !threats_on(view->threats, units[friend].cell))
            continue;
        exposure_begin(breach.exposure, view->threats, &units[friend]);
        float death = outlook_at(breach.exposure, units[friend].cell).death;
        if (death > NEGLIGIBLE_RISK)
            fallers[count++] = friend;
        breach.chance = fmaxf(breach.chance, death);
    }
    if (count == 0)
        return (struct breach){0};
    for (int i = 0; i < count; i++) // one that is yet to move is in nobody's way
        units[fallers[i]].acted = false;
    struct threats *threats = threats_to_one(view->mission.memory, view->board, unit);
    for (int i = 0; i < count; i++)
        units[fallers[i]].acted = true;
    exposure_begin(breach.exposure, threats, &units[unit]);
    return breach;
}

static void add_ward(struct view *view, struct ward ward) {
    int least = view->ward_count < MOST_WARDS ? view->ward_count++ : 0;
    for (int i = 1;
         i < MOST_WARDS && view->ward_count == MOST_WARDS && view->wards[MOST_WARDS - 1].loss > 0;
         i++)
        least = view->wards[i].loss < view->wards[least].loss ? i : least;
    if (ward.loss > view->wards[least].loss)
        view->wards[least] = ward;
}

static void ward_goals(struct view *view) {
    const struct level *level = view->board->level;
    for (int i = 0; i < level->objective_count; i++) {
        struct cell_list cells = level->objectives[i].cells;
        for (int k = 0; level->objectives[i].side != view->mission.side && k < cells.count; k++) {
            uint64_t runners = runners_to(view->threats, cells.cells[k]);
            if (runners)
                add_ward(view, (struct ward){NULL, cells.cells[k], runners, LOSS, LOSS});
            work_spend(view->mission.memory->work, view->threats->count);
        }
    }
}

// A friend that may yet walk away counts only if the game hangs on it.
static void find_wards(struct view *view) {
    struct exposure *spare = NULL;
    view->ward_count = 0;
    memset(view->wards, 0, sizeof view->wards);
    ward_goals(view);
    for (int i = 0; i < view->watched.count; i++) {
        int unit = view->watched.units[i];
        struct cell cell = view->board->units[unit].cell;
        uint64_t threats = threats_on(view->threats, cell);
        bool may_leave = is_waiting(view->board, unit) && unit_roams(&view->board->units[unit]);
        if (!threats || (may_leave && view->stakes[unit] <= 0))
            continue;
        spare = spare ? spare : NEW_ARRAY(view->mission.memory->work, struct exposure, 1);
        expose(view, unit, spare);
        float price = view->weights[W_SCREEN] * price_of_life(view, unit) * (may_leave ? 0.25F : 1);
        float loss = price * outlook_at(spare, cell).death;
        if (loss >= WARD_LOSS) {
            add_ward(view, (struct ward){spare, cell, threats, price, loss});
            spare = NULL;
        }
    }
}

static void read_the_mood(struct view *view) {
    const struct mission *mission = &view->mission;
    const float *weights = view->weights;
    bool has_healer = false;
    for (int i = 0; i < view->watched.count; i++)
        has_healer |= heals_others(&view->board->units[view->watched.units[i]]);
    view->life_price = weights[W_OWN_LIFE] * (has_healer ? weights[W_HEALER_LIFE] : 1);
    view->wound_price = has_healer ? weights[W_HEALER_HEALTH] : 1;
    view->pressure = 1;
    view->boldness = 1 + (foes_are_coming(mission) || mission->can_wait ? 0 : weights[W_SIEGE]) +
                     IMPATIENCE * mission->lull + mission->urgency;
}

struct view *view_create(struct ai_memory *memory, struct battle *board, struct ai_config config,
                         const float *alive) {
    struct work *work = memory->work;
    struct view *view = NEW_ARRAY(work, struct view, 1);
    struct mission mission = mission_create(memory, board, config.weights);
    *view = (struct view){mission,
                          board,
                          mission.weights,
                          config,
                          alive,
                          .movers = {NEW_ARRAY(work, int16_t, MOST_WATCHED), 0},
                          .helpers = NEW_ZEROED(work, struct helpers *, board->unit_count)};
    struct cell front = find_front(view);
    add_nearest(view, &view->movers, WAITING, front, MOST_IN_VIEW);
    view->watched = view->movers;
    add_nearest(view, &view->watched, OTHER_FRIENDS, front, MOST_IN_VIEW);
    view->threats = threats_create(memory, board, view->watched);
    for (int i = 0; i < view->watched.count; i++)
        view->is_engaged[i] =
            may_help(board, view->watched.units[i]) && find_helpers(view, view->watched.units[i]);
    read_the_mood(view);
    set_worths(view, front);
    count_rivals(view);
    find_wards(view);
    return view;
}

void view_settle(struct view *view, int unit, struct cell cell) {
    battle_move(view->board, unit, cell);
    view->board->units[unit].acted = true;
    threats_settle(view->threats, unit, cell);
    if (threats_on(view->threats, cell) || view->ward_count > 0) {
        count_rivals(view);
        find_wards(view);
    }
}
