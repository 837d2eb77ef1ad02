#include "core/tactics/ai/search/reply.h"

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

// Looks for a cell from which an attack on the target beats the best so far.
static void seek_cell(struct guess *guess, int attacker, const struct reach *reach, int target,
                      struct guessed_attack *best) {
    struct lookahead *lookahead = guess->lookahead;
    const struct attack_cells *cells = cells_for(lookahead, attacker, reach, target);
    if (cells->count == 0)
        return;
    struct planning_group *group = lookahead->group;
    const struct health *healths = lookahead->healths;
    const struct known_attack *priced = cells->best[0].attack;
    const struct fight_losses *effect = losses_at(group, cells->best[0].attack, healths);
    guess->threats[target] += health_alive(&healths[attacker]) * effect->dealt.mean;
    float prize = member_loss(&group->members[target], &healths[target], &effect->dealt);
    if (prize + cells->best[0].shelter <= best->gain)
        return;
    float caution = guess->caution * health_alive(&healths[target]);
    for (const struct attack_cell *each = cells->best; each < cells->best + cells->count; each++) {
        if (battle_occupant(lookahead->board, each->cell) != NOBODY)
            continue;
        if (each->attack != priced) {
            priced = each->attack;
            effect = losses_at(group, each->attack, healths);
            prize = member_loss(&group->members[target], &healths[target], &effect->dealt);
        }
        float gain =
            prize + each->shelter -
            caution * member_loss(&group->members[attacker], &healths[attacker], &effect->taken);
        if (gain <= best->gain)
            return;
        if (lookahead_can_go(lookahead, attacker, reach, each->cell)) {
            *best = (struct guessed_attack){gain, each->attack, each->cell, each->aim};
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
    const struct reach *reach =
        own->camp == OURS ? &lookahead->stops[attacker]->onward : &own->reach;
    bool stands = lookahead->on_board[attacker];
    lookahead_lift(lookahead, attacker);
    struct cell start = lookahead->cells[attacker];
    struct guessed_attack best = {own->camp == THEIRS ? group->turn->weights[W_RELUCTANCE] : 0,
                                  NULL, .cell = start};
    int radius = next_move(group, own) + own->range;
    const int *foes = &group->first[other_camp(own->camp)];
    for (int foe = foes[0]; foe < foes[1]; foe++)
        if (grid_distance(own->mover.grid, start, lookahead->cells[foe]) <= radius &&
            health_alive(&lookahead->healths[foe]) >= NEGLIGIBLE)
            seek_cell(guess, attacker, reach, foe, &best);
    if (stands)
        lookahead_place(lookahead, attacker, best.cell);
    else
        lookahead->cells[attacker] = best.cell;
    if (!best.attack)
        return;
    lookahead_splash(lookahead, best.attack, best.aim, false, guess->phase.losses);
    lookahead_fight(lookahead, best.attack, guess->phase.losses);
    guess->phase.comes_into_the_open |= group_cover(group, attacker, start) <= 0;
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
    bool has_runners = camp == THEIRS && group->turn->battle->level->objective_count > 0;
    float at_once = has_runners ? chance_to_arrive(lookahead) : 0;
    for (int i = group->first[camp]; i < group->first[camp + 1]; i++)
        play_member(&guess, i);
    // A way may also be opened by a kill, but that is less sure.
    guess.phase.wins = has_runners ? at_once + (1 - at_once) * chance_to_arrive(lookahead) / 2 : 0;
    for (int foe = foes[0]; foe < foes[1]; foe++) {
        float threat = guess.threats[foe] * guess.threats[foe];
        guess.phase.open += values[foe] * threat / (threat + levels[foe] * levels[foe]);
    }
    return guess.phase;
}
