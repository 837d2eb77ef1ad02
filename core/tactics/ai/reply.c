#include "core/tactics/ai/reply.h"

#include "core/tactics/ai/weights.h"

// A reach is kept for every stop, so on a large map those for the next turn are cut short.
enum { LONGEST_ONWARD_MOVE = 32, SMALL_MAP = 64 * 64 };

static const float NEGLIGIBLE = 0.03F; // a member less likely than this to be alive is left out

struct guess {
    struct lookahead *lookahead;
    float caution;
    float threats[MOST_MEMBERS]; // the levels that each would lose if all who can attacked it
    struct phase_result phase;
};

struct guessed_attack {
    float gain;
    int target;
    struct cell post;
};

// Foes attack from where they stand, so our member's stop can keep the posts for both directions.
static const struct attack_cells *posts_for(struct lookahead *lookahead, int attacker,
                                            const struct journey *journey, int target) {
    struct planning_group *group = lookahead->group;
    enum camp camp = group->members[attacker].camp;
    struct stop *stop = lookahead->stops[camp == OURS ? attacker : target];
    int foe = (camp == OURS ? target : attacker) - group->first[THEIRS];
    struct cell at = lookahead->cells[target];
    struct attack_cells **posts =
        camp == OURS ? &stop->attacks_from[foe][(unsigned)(at.x + 2 * at.y) % PLACES_KEPT]
                     : &stop->attacked_from[foe];
    if (*posts && cell_equal((*posts)->target, at))
        return *posts;
    if (!*posts)
        *posts = NEW_ARRAY(group->turn->work, struct attack_cells, 1);
    if (!journey->reach->cells)
        stop->onward =
            occupancy_reach(lookahead->occupancy, journey->type, journey->move, stop->cell);
    posts_find(*posts, group, attacker, journey->reach, target, at);
    return *posts;
}

// Looks for a post from which an attack on the target beats the best so far.
static void seek_post(struct guess *guess, int attacker, const struct journey *journey, int target,
                      struct guessed_attack *best) {
    struct lookahead *lookahead = guess->lookahead;
    const struct attack_cells *posts = posts_for(lookahead, attacker, journey, target);
    if (posts->count == 0)
        return;
    const struct planning_group *group = lookahead->group;
    const struct member *own = &group->members[attacker];
    const struct health *health = &lookahead->healths[target];
    guess->threats[target] += health_alive(&lookahead->healths[attacker]) * posts->attack->mean;
    float prize = member_loss(&group->members[target], health, posts->attack);
    if (prize + posts->best[0].shelter <= best->gain)
        return;
    float caution = guess->caution * health_alive(health);
    for (const struct attack_cell *post = posts->best; post < posts->best + posts->count; post++) {
        if (!occupancy_is_free(lookahead->occupancy, post->cell))
            continue;
        float gain = prize + post->shelter;
        if (post->counter)
            gain -= caution * member_loss(own, &lookahead->healths[attacker], post->counter);
        if (gain <= best->gain)
            return;
        if (occupancy_can_arrive(lookahead->occupancy, journey, post->cell)) {
            *best = (struct guessed_attack){gain, target, post->cell};
            return;
        }
    }
}

static void play_member(struct guess *guess, int attacker) {
    struct lookahead *lookahead = guess->lookahead;
    const struct planning_group *group = lookahead->group;
    const struct member *own = &group->members[attacker];
    if (!own->can_hurt || health_alive(&lookahead->healths[attacker]) < NEGLIGIBLE)
        return;
    struct journey journey = member_journey(own);
    if (own->camp == OURS) {
        if (grid_area(&lookahead->occupancy->bare.map) > SMALL_MAP)
            journey.move = min_int(journey.move, LONGEST_ONWARD_MOVE);
        journey.reach = &lookahead->stops[attacker]->onward;
    }
    bool stands = lookahead->on_board[attacker];
    lookahead_lift(lookahead, attacker);
    struct guessed_attack best = {own->camp == THEIRS ? RELUCTANCE : 0, NOBODY,
                                  lookahead->cells[attacker]};
    struct cell start = best.post;
    int radius = journey.move + own->unit.weapon.max_range;
    const int *foes = &group->first[other_camp(own->camp)];
    for (int foe = foes[0]; foe < foes[1]; foe++)
        if (cell_distance(start, lookahead->cells[foe]) <= radius &&
            health_alive(&lookahead->healths[foe]) >= NEGLIGIBLE)
            seek_post(guess, attacker, &journey, foe, &best);
    if (stands)
        lookahead_place(lookahead, attacker, best.post);
    else
        lookahead->cells[attacker] = best.post;
    if (best.target == NOBODY)
        return;
    lookahead_fight(lookahead, attacker, best.target, guess->phase.losses);
    guess->phase.sallies |= group_cover(group, attacker, start) <= 0;
}

struct phase_result guess_phase(struct lookahead *lookahead, enum camp camp, float caution) {
    const struct planning_group *group = lookahead->group;
    const int *foes = &group->first[other_camp(camp)];
    float values[MOST_MEMBERS];
    float levels[MOST_MEMBERS]; // if alive, and never 0
    struct guess guess;
    guess.lookahead = lookahead;
    guess.caution = caution;
    guess.phase = (struct phase_result){0};
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        const struct health *health = &lookahead->healths[foe];
        guess.threats[foe] = 0;
        values[foe] = member_value(&group->members[foe], health);
        levels[foe] = health->mean / (health_alive(health) + NEGLIGIBLE) + 1;
    }
    for (int i = group->first[camp]; i < group->first[camp + 1]; i++)
        play_member(&guess, i);
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        float threat = guess.threats[foe] * guess.threats[foe];
        guess.phase.open += values[foe] * threat / (threat + levels[foe] * levels[foe]);
    }
    return guess.phase;
}
