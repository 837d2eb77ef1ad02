#include "core/tactics/hunt/start.h"

#include <math.h>

#include "core/tactics/area.h"
#include "core/tactics/fight/traits.h"

// The target's HP and uses belong to a defender's states, so the key holds only the rest.
static struct defender *defender_for(struct work *work, struct table *defenders,
                                     const struct unit *target) {
    uint64_t key =
        (uint64_t)target->statuses << 32 | (uint64_t)target->def->number << 8 | target->equipped;
    struct defender *defender = table_pointer(defenders, &key);
    if (!defender) {
        struct unit *copy = NEW_ARRAY(work, struct unit, 1);
        *copy = *target;
        defender = NEW_ARRAY(work, struct defender, 1);
        *defender = defender_create(work, copy, MOST_HUNTERS);
        defender->by_hp = NULL;
        table_add_pointer(defenders, &key, defender);
    }
    return defender;
}

static bool is_alone_best(const struct survey_of_hunt *survey) {
    const struct battle *battle = survey->battle;
    bool best =
        survey->known && !fights_read_board(battle->rules) && !upkeep_reads_board(battle->rules);
    for (int i = 0; i < battle->unit_count; i++)
        best &= !survey->question->until_its_phase ||
                !(battle->units[i].alert || battle->units[i].arrives);

    return best;
}

void prepare_start(struct work *work, const struct hunt_question *question, struct table *defenders,
                   const struct battle *battle, struct hunt_start *start) {
    struct survey_of_hunt survey = survey_hunt(work, question, battle);
    int count = min_int(question->targets.count, MOST_CEILINGS);
    struct ceiling *ceilings = NEW_ZEROED(work, struct ceiling, count);
    start->places = NEW_ZEROED(work, uint64_t, battle->unit_count);
    start->matters = NEW_ZEROED(work, bool, battle->unit_count);
    start->hunters = 0;
    for (int unit = 0, hunters = 0; unit < battle->unit_count && survey.known; unit++) {
        for (int i = 0; i < question->targets.count; i++) {
            const struct conceivable_attack *attacks =
                conceivable_attacks_on(&survey, unit, question->targets.units[i],
                                       i < count ? &ceilings[i].beside : &(unsigned){0});
            start->matters[unit] |= attacks != NULL;
            if (i < count && hunters < MOST_HUNTERS)
                ceilings[i].attacks[hunters] = attacks;
        }
        survey.known &= !start->matters[unit] || hunters < MOST_HUNTERS;
        if (start->matters[unit] && survey.known)
            start->hunters |= start->places[unit] = UINT64_C(1) << hunters++;
    }
    if (survey.known)
        mark_bystanders(&survey, start->matters);
    else
        memset(start->matters, true, (size_t)battle->unit_count);
    for (int i = 0; i < count && survey.known; i++) {
        ceilings[i].target = question->targets.units[i];
        ceilings[i].defender = defender_for(work, defenders, &battle->units[ceilings[i].target]);
        ceilings[i].counts_cells = !survey.has_areas;
        ceiling_begin(work, &ceilings[i]);
    }
    start->alone_is_best = is_alone_best(&survey);
    start->ceilings = ceilings;
    start->ceiling_count = survey.known ? count : 0;
}

double bound_at(const struct hunt_start *start, const struct battle *battle, uint64_t left) {
    double bound = 1;
    for (int i = 0; i < start->ceiling_count; i++)
        bound = fmin(bound, ceiling_at(&start->ceilings[i], battle, left, start->places, NOBODY));
    return bound;
}

double bound_after(const struct hunt_start *start, const struct battle *battle, uint64_t left,
                   struct action action) {
    double bound = 1;
    left &= ~start->places[action.unit];
    for (struct ceiling *each = start->ceilings; each < start->ceilings + start->ceiling_count;
         each++) {
        if (!is_victim(battle, action, each->target)) {
            bound = fmin(bound, ceiling_at(each, battle, left, start->places, action.unit));
            continue;
        }
        struct engagement engagement;
        engage(&engagement, battle, action, each->target);
        bound = fmin(bound, ceiling_after(each, battle, left, start->places, &engagement));
    }
    return bound;
}
