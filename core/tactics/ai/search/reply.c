#include "core/tactics/ai/search/reply.h"

#include <math.h>
#include <string.h>

// A reach is kept for every stop, so on a large map those for the next turn are cut short.
enum { LONGEST_ONWARD_MOVE = 32, SMALL_MAP = 64 * 64 };

static const float NEGLIGIBLE = 0.03F; // a member less likely than this to be alive is left out

struct target {
    int attacker, victim;
    float threat; // in levels
    const struct attack_cells *cells;
};

struct guess {
    struct lookahead *lookahead;
    float caution;
    float focus;
    float threats[MOST_MEMBERS]; // the levels that each would lose to all who are yet to attack
    struct target targets[MOST_OF_OURS * MOST_FOES]; // by attacker
    int target_count;
    struct phase_result phase;
};

struct guessed_attack {
    float gain;
    struct known_attack *attack;
    struct cell cell, aim;
};

static int next_move(const struct planning_group *group, const struct member *member) {
    bool is_cut = member->camp == OURS && grid_area(&group->turn->battle->map) > SMALL_MAP;
    return is_cut ? min_int(member->reach.move, LONGEST_ONWARD_MOVE) : member->reach.move;
}

// Foes attack from where they stand, so our member's stop can keep the cells for both directions.
static const struct attack_cells *cells_for(struct lookahead *lookahead, int attacker,
                                            const struct reach *reach, int target) {
    struct planning_group *group = lookahead->group;
    const struct member *own = &group->members[attacker];
    struct stop *stop = lookahead->stops[own->camp == OURS ? attacker : target];
    struct foe_cells *kept =
        &stop->by_foe[(own->camp == OURS ? target : attacker) - group->first[THEIRS]];
    struct cell at = lookahead->cells[target];
    struct attack_cells **cells =
        own->camp == OURS ? &kept->ours[(unsigned)(at.x + 2 * at.y) % PLACES_KEPT] : &kept->theirs;
    if (*cells && cell_equal((*cells)->target, at))
        return *cells;
    if (!*cells)
        *cells = NEW_ARRAY(group->turn->work, struct attack_cells, 1);
    if (!reach->cells)
        stop->onward = reach_from(group->turn->work, mover_of(lookahead->board, &own->unit, ALONE),
                                  stop->cell, next_move(group, own), ALONE);
    find_attack_cells(*cells, group, attacker, reach, target, at);
    return *cells;
}

static const struct reach *next_reach(const struct lookahead *lookahead, int member) {
    const struct member *own = &lookahead->group->members[member];
    return own->camp == OURS ? &lookahead->stops[member]->onward : &own->reach;
}

// Lists the foes that a member could attack on an empty map.
static void find_targets(struct guess *guess, int attacker) {
    struct lookahead *lookahead = guess->lookahead;
    struct planning_group *group = lookahead->group;
    const struct member *own = &group->members[attacker];
    const int *foes = &group->first[other_camp(own->camp)];
    float alive = health_alive(&lookahead->healths[attacker]);
    int radius = next_move(group, own) + own->range;
    for (int foe = foes[0]; foe < foes[1] && own->can_hurt && alive >= NEGLIGIBLE; foe++) {
        if (grid_distance(own->mover.grid, lookahead->cells[attacker], lookahead->cells[foe]) >
                radius ||
            health_alive(&lookahead->healths[foe]) < NEGLIGIBLE)
            continue;
        const struct attack_cells *cells =
            cells_for(lookahead, attacker, next_reach(lookahead, attacker), foe);
        if (cells->count == 0)
            continue;
        float threat =
            alive * losses_at(group, cells->best[0].attack, lookahead->healths)->dealt.mean;
        guess->targets[guess->target_count++] = (struct target){attacker, foe, threat, cells};
        guess->threats[foe] += threat;
    }
}

// A blow that does not kill is worth a share of the victim's life, if those who follow can.
static float share_of_kill(const struct guess *guess, int victim,
                           const struct damage_distribution *damage) {
    const struct health *health = &guess->lookahead->healths[victim];
    float per_level = health_alive(health) / (health->mean + 1e-3F);
    float overkill = guess->threats[victim] * per_level;
    overkill *= overkill * overkill * overkill;
    return guess->focus * guess->lookahead->group->members[victim].life_value *
           health_alive(health) * overkill / (1 + overkill) * fminf(damage->mean * per_level, 1) *
           (1 - health_risk(health, damage));
}

// Looks for a cell from which an attack on the target beats the best so far.
static void seek_cell(struct guess *guess, const struct target *aim, struct guessed_attack *best) {
    struct lookahead *lookahead = guess->lookahead;
    struct planning_group *group = lookahead->group;
    const struct health *healths = lookahead->healths;
    const struct attack_cells *cells = aim->cells;
    int attacker = aim->attacker;
    int target = aim->victim;
    const struct known_attack *priced = cells->best[0].attack;
    const struct fight_losses *effect = losses_at(group, cells->best[0].attack, healths);
    float lure = guess->focus > 0 ? share_of_kill(guess, target, &effect->dealt) : 0;
    float prize = lure + member_loss(&group->members[target], &healths[target], &effect->dealt);
    if (prize + cells->best[0].shelter <= best->gain)
        return;
    float caution = guess->caution * health_alive(&healths[target]);
    for (const struct attack_cell *each = cells->best; each < cells->best + cells->count; each++) {
        if (battle_occupant(lookahead->board, each->cell) != NOBODY)
            continue;
        if (each->attack != priced) {
            priced = each->attack;
            effect = losses_at(group, each->attack, healths);
            prize = lure + member_loss(&group->members[target], &healths[target], &effect->dealt);
        }
        float gain =
            prize + each->shelter -
            caution * member_loss(&group->members[attacker], &healths[attacker], &effect->taken);
        if (gain <= best->gain)
            return;
        if (lookahead_can_go(lookahead, attacker, next_reach(lookahead, attacker), each->cell)) {
            *best = (struct guessed_attack){gain, each->attack, each->cell, each->aim};
            return;
        }
    }
}

// Plays the attacker of a target, and gives the first target of the next attacker.
static const struct target *play_member(struct guess *guess, const struct target *target) {
    struct lookahead *lookahead = guess->lookahead;
    const struct planning_group *group = lookahead->group;
    int attacker = target->attacker;
    bool stands = lookahead->on_board[attacker];
    lookahead_lift(lookahead, attacker);
    struct cell start = lookahead->cells[attacker];
    struct guessed_attack best = {.cell = start};
    for (; target < guess->targets + guess->target_count && target->attacker == attacker;
         target++) {
        if (health_alive(&lookahead->healths[target->victim]) >= NEGLIGIBLE)
            seek_cell(guess, target, &best);
        guess->threats[target->victim] -= target->threat;
    }
    if (stands)
        lookahead_place(lookahead, attacker, best.cell);
    else
        lookahead->cells[attacker] = best.cell;
    if (!best.attack)
        return target;
    lookahead_splash(lookahead, best.attack, best.aim, false, guess->phase.losses);
    lookahead_fight(lookahead, best.attack, guess->phase.losses);
    guess->phase.comes_into_the_open |= group_cover(group, attacker, start) <= 0;
    return target;
}

// The chance that a foe can walk to a cell that wins, as the board now stands.
static float chance_to_arrive(struct lookahead *lookahead) {
    const struct planning_group *group = lookahead->group;
    float none = 1;
    for (int i = group->first[THEIRS]; i < group->count; i++) {
        const struct member *foe = &group->members[i];
        bool arrives = false;
        for (int k = 0; k < foe->goals.count && !arrives; k++)
            arrives = cell_equal(foe->goals.cells[k], foe->unit.cell) ||
                      lookahead_can_go(lookahead, i, &foe->reach, foe->goals.cells[k]);
        none *= arrives ? 1 - health_alive(&lookahead->healths[i]) : 1;
    }
    return 1 - none;
}

// A member that all who can reach it would overwhelm counts in full.
static float open_value(const struct guess *guess, int member) {
    const struct health *health = &guess->lookahead->healths[member];
    float levels = health->mean / (health_alive(health) + NEGLIGIBLE) + 1; // if alive, and never 0
    float threat = guess->threats[member] * guess->threats[member];
    return member_value(&guess->lookahead->group->members[member], health) * threat /
           (threat + levels * levels);
}

struct phase_result guess_phase(struct lookahead *lookahead, enum camp camp, float caution) {
    const struct planning_group *group = lookahead->group;
    const int *foes = &group->first[other_camp(camp)];
    struct guess guess;
    guess.lookahead = lookahead;
    guess.caution = caution;
    guess.focus = camp == THEIRS ? group->turn->weights[W_FOCUS] : 0;
    guess.target_count = 0;
    guess.phase = (struct phase_result){0};
    memset(guess.threats, 0, sizeof guess.threats);
    for (int i = group->first[camp]; i < group->first[camp + 1]; i++)
        find_targets(&guess, i);
    for (int foe = foes[0]; foe < foes[1]; foe++)
        guess.phase.open += open_value(&guess, foe);
    bool has_runners = camp == THEIRS && group->turn->battle->level->objective_count > 0;
    float at_once = has_runners ? chance_to_arrive(lookahead) : 0;
    for (const struct target *next = guess.targets; next < guess.targets + guess.target_count;)
        next = play_member(&guess, next);
    // A way may also be opened by a kill, but that is less sure.
    guess.phase.wins = has_runners ? at_once + (1 - at_once) * chance_to_arrive(lookahead) / 2 : 0;
    return guess.phase;
}
