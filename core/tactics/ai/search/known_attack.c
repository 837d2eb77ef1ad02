#include "core/tactics/ai/search/known_attack.h"

#include "core/tactics/fight/traits.h"

static struct fight_losses prepare(const struct planning_group *group,
                                   const struct known_attack *attack,
                                   const struct engagement *engagement) {
    const int steps[ROLES] = {group->members[attack->members[ATTACKER]].health.step,
                              group->members[attack->members[DEFENDER]].health.step};
    return *recall_losses(
        group->turn->memory, engagement,
        pair_fingerprint(engagement->fighters[ATTACKER].unit, engagement->fighters[DEFENDER].unit),
        steps);
}

// A loss is counted only up to the HP that there is, so one of ours that may be healed first is
// taken to have all that it could.
static void allow_for_healing(const struct planning_group *group, struct known_attack *attack) {
    enum role role = group->members[attack->members[ATTACKER]].camp == OURS ? ATTACKER : DEFENDER;
    const struct member *member = &group->members[attack->members[role]];
    const struct damage_distribution *loss =
        role == ATTACKER ? &attack->effect.taken : &attack->effect.dealt;
    struct unit healed = member->unit;
    healed.hp = min_int(member->health.levels * member->health.step, healed.def->max_hp);
    if (healed.hp <= member->unit.hp || health_risk(&member->health, loss) == 0)
        return;
    struct engagement engagement = attack->engagement;
    engagement.fighters[role].unit = &healed;
    struct fight_losses effect = prepare(group, attack, &engagement);
    if (role == ATTACKER)
        attack->effect.taken = effect.taken;
    else
        attack->effect = effect;
}

struct known_attack *find_attack(struct planning_group *group, int attacker, int weapon,
                                 struct cell from, int defender, struct cell at) {
    const struct battle *battle = group->turn->battle;
    struct work *work = group->turn->work;
    struct engagement engagement;
    engage_at(&engagement, battle, &group->members[attacker].unit, weapon, from,
              &group->members[defender].unit, at);
    // Members do not change, so their places stand for their fingerprints.
    uint64_t key =
        fight_key_of(&engagement, scramble((uint64_t)attacker * MOST_MEMBERS + (uint64_t)defender));
    work_spend(work, 8);
    struct known_attack *attack = table_pointer(&group->attacks, &key);
    if (attack)
        return attack;
    attack = NEW_ARRAY(work, struct known_attack, 1);
    *attack = (struct known_attack){.engagement = engagement, .members = {attacker, defender}};
    attack->effect = prepare(group, attack, &engagement);
    if (!attack->effect.depends_on_hp)
        allow_for_healing(group, attack);
    if (attack->effect.depends_on_hp) {
        attack->graded = NEW_ZEROED(work, const struct fight_losses *, (HP_GRADES * HP_GRADES));
        attack->graded[HP_GRADES * HP_GRADES - 1] = &attack->effect;
    }
    table_add_pointer(&group->attacks, &key, attack);
    return attack;
}

const struct fight_losses *graded_losses(struct planning_group *group, struct known_attack *attack,
                                         const struct health *healths) {
    int grades[ROLES];
    for (int role = 0; role < ROLES; role++) {
        const struct health *health = &healths[attack->members[role]];
        float start = group->members[attack->members[role]].health.mean * health_alive(health);
        grades[role] = health->mean >= start
                           ? HP_GRADES
                           : max_int((int)(HP_GRADES * health->mean / start + 0.5F), 1);
    }
    const struct fight_losses **known =
        &attack->graded[(grades[ATTACKER] - 1) * HP_GRADES + grades[DEFENDER] - 1];
    if (*known)
        return *known;
    struct unit units[ROLES];
    struct engagement engagement = attack->engagement;
    for (int role = 0; role < ROLES; role++) {
        units[role] = *engagement.fighters[role].unit;
        units[role].hp = (units[role].hp * grades[role] + HP_GRADES - 1) / HP_GRADES;
        engagement.fighters[role].unit = &units[role];
    }
    struct fight_losses *effect = NEW_ARRAY(group->turn->work, struct fight_losses, 1);
    *effect = prepare(group, attack, &engagement);
    return *known = effect;
}
