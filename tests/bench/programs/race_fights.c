// race_fights RULES: a fight's exact odds under the hex fantasy rules, beside following every roll.
#include <math.h>

#include "api/tactics/duel.h"
#include "api/tactics/rules/read.h"
#include "core/tactics/fight/odds.h"
#include "tests/bench/programs/race.h"

struct duel {
    struct engagement engagement;
};

static uint64_t with_tilewise(struct work *work, const void *input) {
    const struct duel *duel = input;
    struct fight fight;
    fight_prepare(&fight, work, &duel->engagement);
    return (uint64_t)llround(1e9 * fight_odds(&fight).kill);
}

// These rules have no dice or critical hits.
static double follow(const struct fight *fight, struct fight_state state) {
    if (fight_is_over(fight, &state))
        return state.hp[DEFENDER] == 0;
    enum role role = fight_striker(fight, state.next);
    double lands = fight_aim(fight, role, &state).lands / 1e6;
    struct fight_state hit = state;
    fight_strike(fight, &hit, fight_blow(fight, role, &state, BLOW_HIT, 0));
    fight_strike(fight, &state, (struct strike){.blow = BLOW_MISS});
    return lands * follow(fight, hit) + (1 - lands) * follow(fight, state);
}

static uint64_t with_every_roll(struct work *work, const void *input) {
    const struct duel *duel = input;
    struct fight fight;
    fight_prepare(&fight, work, &duel->engagement);
    return (uint64_t)llround(1e9 * follow(&fight, fight.start));
}

static const struct duelist *make_duelist(struct call *call, struct ruleset *ruleset, int hp,
                                          int might, int blows, const char *tag) {
    json_t *unit = json_pack("{si s{ss si si s{si} s[s*]}}", "hp", hp, "weapon", "type", "blade",
                             "might", might, "hit", 0, "stats", "blows", blows, "tags", tag);
    struct duelist *duelist = NEW_ARRAY(&call->work, struct duelist, 1);
    read_duelist(root_value(call, unit), ruleset, hp, duelist);
    return duelist;
}

static void race_with(struct call *call, struct ruleset *ruleset, const char *title,
                      const char *tag) {
    struct value none = root_value(call, NULL);
    struct duel duel = {read_engagement(none, none, 1, make_duelist(call, ruleset, 29, 5, 4, tag),
                                        make_duelist(call, ruleset, 18, 7, 3, NULL))};
    race(title, with_tilewise, with_every_roll, &duel);
}

static void race_all(void *context) {
    struct call *call = context;
    struct ruleset *ruleset =
        read_rules(root_value(call, json_load_file(call->request->name, 0, NULL)));
    race_with(call, ruleset, "A fight of 4 blows against 3, beside following every roll", NULL);
    race_with(call, ruleset, "The same, with a weapon that slows", "slows");
}

int main(int argc, char **argv) {
    struct request request = {.name = argv[argc - 1], .limits = &default_limits};
    struct call call;
    struct problem problem;
    call_begin(&call, &request, &problem);
    bool raced = call_run(&call, race_all, &call);
    if (!raced)
        (void)fprintf(stderr, "race_fights: %s\n", problem.detail);
    free(call_end(&call, true).body);
    return !raced;
}
