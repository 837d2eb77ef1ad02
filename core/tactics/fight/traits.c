#include "core/tactics/fight/traits.h"

static bool strikes_read(const struct fight_side *side, enum variable variable) {
    int reads = 0;
    for (int formula = FORMULA_HIT; formula <= FORMULA_DRAIN; formula++)
        reads |= side->reads[formula];
    return side->strikes > 0 && reads >> variable & 1;
}

bool fight_reads_hp(const struct fight *fight, enum role role) {
    return fight->schedule_reads[role] || strikes_read(&fight->sides[role], OWN_HP) ||
           strikes_read(&fight->sides[other_role(role)], OTHER_HP);
}

bool fight_damage_adds_up(const struct fight *fight) {
    const struct fight_side *defender = &fight->sides[DEFENDER];
    return !fight_reads_hp(fight, DEFENDER) && !(defender->drains && defender->strikes > 0);
}

int fight_most_wear(const struct fight *fight) {
    return fight->schedule_reads[DEFENDER] ? MOST_STRIKES : fight->sides[DEFENDER].strikes;
}
