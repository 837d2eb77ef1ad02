#include "core/tactics/threat/bounds.h"

#include "core/tactics/threat/additive_damage.h"
#include "core/tactics/threat/expectimax.h"

enum { EASY_STATES = 1000 }; // most situations need fewer, and then bounds would only waste time

static void settle(struct bounds *bounds, double death) {
    bounds->death = (struct chance){death, death, true};
    bounds->final = true;
}

struct bounds bounds_create(struct work *work, struct situation situation) {
    struct bounds bounds = {{0, crude_death_bound(work, &situation), false},
                            .situation = situation};
    bool has_choice = !situation.additive || situation.cell_count > 0;
    for (int i = 0; i < situation.foe_count; i++)
        has_choice |= situation.foes[i].option_count > 1;
    if (!has_choice || bounds.death.at_most == 0)
        settle(&bounds, bounds.death.at_most);
    return bounds;
}

static double search(struct work *work, const struct situation *situation, int64_t *budget) {
    struct arena_mark mark = work_mark(work);
    double death = situation->additive ? additive_death(work, situation, budget)
                                       : expectimax_death(work, situation, budget);
    work_release(work, mark);
    return death;
}

void bounds_tighten(struct work *work, struct bounds *bounds) {
    int64_t budget = bounds->cost == 0 ? EASY_STATES : INT64_MAX;
    bounds->cost = EASY_STATES;
    if (!situation_is_searchable(&bounds->situation)) {
        bounds->final = true;
        return;
    }
    double death = search(work, &bounds->situation, &budget);
    if (death >= 0)
        settle(bounds, death);
}
