#include "core/tactics/ai/greedy.h"

#include "core/tactics/ai/weights.h"

// A reach is kept for every stop, so on a large map those for the next turn are cut short.
enum { LONGEST_ONWARD_MOVE = 32, SMALL_MAP = 64 * 64 };

static const float NEGLIGIBLE = 0.03F; // a member less likely than this to be alive is left out

struct guess {
    struct rehearsal *rehearsal;
    float caution;
    float threats[MOST_MEMBERS]; // the levels that each would lose if all who can attacked it
    struct phase phase;
};

struct attack {
    float gain;
    int target;
    struct cell post;
};

// Foes attack from where they stand, so our member's stop can keep the posts for both directions.
static const struct posts *posts_for(struct rehearsal *rehearsal, int attacker,
                                     const struct journey *journey, int target) {
    struct skirmish *skirmish = rehearsal->skirmish;
    enum camp camp = skirmish->members[attacker].camp;
    struct stop *stop = rehearsal->stops[camp == OURS ? attacker : target];
    int foe = (camp == OURS ? target : attacker) - skirmish->first[THEIRS];
    struct cell at = rehearsal->cells[target];
    struct posts **posts = camp == OURS
                               ? &stop->attacks_from[foe][(unsigned)(at.x + 2 * at.y) % PLACES_KEPT]
                               : &stop->attacked_from[foe];
    if (*posts && cell_equal((*posts)->target, at))
        return *posts;
    if (!*posts)
        *posts = NEW_ARRAY(skirmish->campaign->work, struct posts, 1);
    if (!journey->reach->cells)
        stop->onward = field_reach(rehearsal->field, journey->type, journey->move, stop->cell);
    posts_find(*posts, skirmish, attacker, journey->reach, target, at);
    return *posts;
}

// Looks for a post from which an attack on the target beats the best so far.
static void seek_post(struct guess *guess, int attacker, const struct journey *journey, int target,
                      struct attack *best) {
    struct rehearsal *rehearsal = guess->rehearsal;
    const struct posts *posts = posts_for(rehearsal, attacker, journey, target);
    if (posts->count == 0)
        return;
    const struct skirmish *skirmish = rehearsal->skirmish;
    const struct member *own = &skirmish->members[attacker];
    const struct health *health = &rehearsal->healths[target];
    guess->threats[target] += health_alive(&rehearsal->healths[attacker]) * posts->attack->mean;
    float prize = member_loss(&skirmish->members[target], health, posts->attack);
    if (prize + posts->best[0].shelter <= best->gain)
        return;
    float caution = guess->caution * health_alive(health);
    for (const struct post *post = posts->best; post < posts->best + posts->count; post++) {
        if (!field_is_free(rehearsal->field, post->cell))
            continue;
        float gain = prize + post->shelter;
        if (post->counter)
            gain -= caution * member_loss(own, &rehearsal->healths[attacker], post->counter);
        if (gain <= best->gain)
            return;
        if (field_can_arrive(rehearsal->field, journey, post->cell)) {
            *best = (struct attack){gain, target, post->cell};
            return;
        }
    }
}

static void play_member(struct guess *guess, int attacker) {
    struct rehearsal *rehearsal = guess->rehearsal;
    const struct skirmish *skirmish = rehearsal->skirmish;
    const struct member *own = &skirmish->members[attacker];
    if (!own->can_hurt || health_alive(&rehearsal->healths[attacker]) < NEGLIGIBLE)
        return;
    struct journey journey = member_journey(own);
    if (own->camp == OURS) {
        if (grid_area(&rehearsal->field->bare.map) > SMALL_MAP)
            journey.move = min_int(journey.move, LONGEST_ONWARD_MOVE);
        journey.reach = &rehearsal->stops[attacker]->onward;
    }
    bool stands = rehearsal->on_field[attacker];
    rehearsal_lift(rehearsal, attacker);
    struct attack best = {own->camp == THEIRS ? RELUCTANCE : 0, NOBODY, rehearsal->cells[attacker]};
    struct cell start = best.post;
    int radius = journey.move + own->unit.weapon.max_range;
    const int *foes = &skirmish->first[other_camp(own->camp)];
    for (int foe = foes[0]; foe < foes[1]; foe++)
        if (cell_distance(start, rehearsal->cells[foe]) <= radius &&
            health_alive(&rehearsal->healths[foe]) >= NEGLIGIBLE)
            seek_post(guess, attacker, &journey, foe, &best);
    if (stands)
        rehearsal_place(rehearsal, attacker, best.post);
    else
        rehearsal->cells[attacker] = best.post;
    if (best.target == NOBODY)
        return;
    rehearse_fight(rehearsal, attacker, best.target, guess->phase.losses);
    guess->phase.sallies |= skirmish_cover(skirmish, attacker, start) <= 0;
}

struct phase greedy_phase(struct rehearsal *rehearsal, enum camp camp, float caution) {
    const struct skirmish *skirmish = rehearsal->skirmish;
    const int *foes = &skirmish->first[other_camp(camp)];
    float values[MOST_MEMBERS];
    float levels[MOST_MEMBERS]; // if alive, and never 0
    struct guess guess;
    guess.rehearsal = rehearsal;
    guess.caution = caution;
    guess.phase = (struct phase){0};
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        const struct health *health = &rehearsal->healths[foe];
        guess.threats[foe] = 0;
        values[foe] = member_value(&skirmish->members[foe], health);
        levels[foe] = health->mean / (health_alive(health) + NEGLIGIBLE) + 1;
    }
    for (int i = skirmish->first[camp]; i < skirmish->first[camp + 1]; i++)
        play_member(&guess, i);
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        float threat = guess.threats[foe] * guess.threats[foe];
        guess.phase.open += values[foe] * threat / (threat + levels[foe] * levels[foe]);
    }
    return guess.phase;
}
