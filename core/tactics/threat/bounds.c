#include "core/tactics/threat/bounds.h"

#include <math.h>

#include "core/tactics/threat/additive_damage.h"
#include "core/tactics/threat/expectimax.h"
#include "core/tactics/threat/simplify.h"

enum { EASY_STATES = 1000 }; // most situations need fewer, and then bounds would only waste time

static void settle(struct bounds *bounds, double death) {
    bounds->death = (struct chance){death, death};
    bounds->final = true;
}

struct bounds bounds_create(struct work *work, struct situation situation) {
    struct bounds bounds = {{0, crude_death_bound(work, &situation)}, .situation = situation};
    bool has_choice = !situation.additive || situation.cell_count > 0;
    for (int i = 0; i < situation.foe_count; i++)
        has_choice |= situation.foes[i].option_count > 1;
    if (!has_choice || bounds.death.at_most == 0)
        settle(&bounds, bounds.death.at_most);
    return bounds;
}

static double search(struct work *work, const struct situation *situation, int64_t *budget) {
    struct arena_mark mark = work_mark(work);
    const double *curve = situation->additive ? additive_curve(work, situation, budget) : NULL;
    double death = !situation->additive ? expectimax_death(work, situation, budget)
                   : curve              ? curve[situation->unit->hp]
                                        : -1;
    work_release(work, mark);
    return death;
}

static void search_exactly(struct work *work, struct bounds *bounds, int64_t budget) {
    double death = search(work, &bounds->situation, &budget);
    if (death >= 0)
        settle(bounds, death);
}

// Returns the simpler situation's chance, and sets `cost` to the states searched.
static double search_simpler(struct work *work, struct situation situation, int64_t *cost) {
    int64_t budget = INT64_MAX;
    double death = search(work, &situation, &budget);
    *cost = INT64_MAX - budget + 1;
    return death;
}

void bounds_tighten(struct work *work, struct bounds *bounds) {
    enum { FIRST_KEPT = 3, MORE_KEPT = 2, WIDEST_WINDOW = 5 };
    const struct situation *situation = &bounds->situation;
    struct chance *death = &bounds->death;
    bool searchable = situation_is_searchable(situation);
    int kept = bounds->kept == 0 ? FIRST_KEPT : bounds->kept + MORE_KEPT;
    bool can_merge = searchable && kept + 1 < contending_foes(situation);
    bool can_widen = bounds->window < WIDEST_WINDOW &&
                     (!searchable || 2 * bounds->window < contending_foes(situation));
    if (bounds->cost == 0) {
        bounds->cost = 1;
        if (searchable)
            search_exactly(work, bounds, EASY_STATES);
        return;
    }
    // The cheaper side goes next.
    if (can_widen &&
        (!searchable || bounds->lower_cost <= bounds->upper_cost * (can_merge ? 1 : 4))) {
        struct situation lower = with_foes_lined_up(work, situation, ++bounds->window);
        death->at_least = fmax(death->at_least, search_simpler(work, lower, &bounds->lower_cost));
    } else if (can_merge) {
        struct situation upper = with_weak_foes_merged(work, situation, bounds->kept = kept);
        death->at_most = fmin(death->at_most, search_simpler(work, upper, &bounds->upper_cost));
    } else if (searchable) {
        search_exactly(work, bounds, INT64_MAX);
    } else {
        bounds->final = true;
    }
    bounds->cost = bounds->lower_cost + bounds->upper_cost + 1;
    if (death->at_least >= death->at_most * (1 - 1e-13))
        settle(bounds, death->at_most);
}
