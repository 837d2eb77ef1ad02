#include "core/tactics/threat/stand.h"

#include <math.h>

#include "core/tactics/attack_odds.h"
#include "core/tactics/game/ahead.h"

static bool is_steady(const struct battle *battle) {
    const struct rules *rules = battle->rules;
    bool steady = !battle_has_triggers(battle) && !upkeep_reads_board(rules) &&
                  !(rules->formulas && rules->formulas->reads_round) &&
                  !(rules->upkeep && rules->upkeep->reads_round);
    for (const struct unit *unit = battle->units; unit < battle->units + battle->unit_count; unit++)
        steady &= !unit->alert && unit->arrives != battle->round + 1 && !may_recover(unit);
    return steady;
}

static bool needs_real_play(const struct battle *battle, int unit) {
    bool needs = fights_read_board(battle->rules) || battle->rules->turn_order == BY_INITIATIVE;
    for (const struct unit *other = battle->units; other < battle->units + battle->unit_count;
         other++)
        needs |=
            other->def->has_area && unit_is_alive(other) && other->side != battle->units[unit].side;
    return needs;
}

static struct zones look_ahead_once(struct stand_survey *survey) {
    struct battle *ahead = &survey->ahead;
    *ahead = foes_ahead(survey->work, &survey->start, survey->unit);
    struct zones danger = zones_now(survey->work, ahead, survey->unit, NULL);
    // A unit only ever stands in its foes' way, so with it off the board they reach all they could.
    struct reach *reaches = NEW_ARRAY(survey->work, struct reach, ahead->unit_count);
    battle_set_occupant(ahead, ahead->units[survey->unit].cell, NOBODY);
    survey->suspects = zones_now(survey->work, ahead, survey->unit, reaches);
    survey->reaches = reaches;
    return danger;
}

struct stand_survey *stand_survey_create(struct work *work, const struct battle *battle, int unit,
                                         struct zones *danger) {
    struct stand_survey *survey = NEW_ARRAY(work, struct stand_survey, 1);
    *survey = (struct stand_survey){work,
                                    unit,
                                    battle_save(work, battle),
                                    game_create(work, battle),
                                    is_steady(battle),
                                    .finder = origin_finder_create(work, battle, unit),
                                    .marks = NEW_ARRAY(work, bool, battle->unit_count)};
    give_phase(&survey->start, unit);
    survey->game.judged = false;
    survey->game.last_round = LAST_ROUND + 1;
    table_reset(&survey->caches, work, 1, 1, 0);
    table_reset(&survey->situations, work, 1, 1, 0);
    if (survey->is_steady)
        *danger = look_ahead_once(survey);
    else
        *danger = survey->suspects = zones_ahead(&survey->game, &survey->start, unit);
    if (needs_real_play(battle, unit)) {
        int16_t *target = NEW_ARRAY(work, int16_t, 1);
        *target = (int16_t)unit;
        survey->hunt = hunt_create(work, &(struct hunt_question){battle, {target, 1}, true});
    }
    return survey;
}

static double chance_to_kill(struct stand_survey *survey, struct action action) {
    struct game *game = &survey->game;
    if (!game->fights)
        game->fights = fight_cache_create(survey->work, survey->start.unit_count);
    game_restore(game, &survey->start);
    return attack_odds(game->fights, &game->battle, action).kill;
}

// Whether foes who cannot reach the unit at first could make a way for each other.
static bool foes_may_open_a_way(const struct stand_survey *survey) {
    return !survey->is_steady || (survey->hunt && survey->start.level->side_count > 2);
}

struct stand stand_create(struct stand_survey *survey, struct action action) {
    struct stand stand = {action, .unexplored = 1};
    if (is_attack(action)) {
        stand.kill = chance_to_kill(survey, action);
    } else {
        stand.attackers = zone_at(survey->suspects, grid_index(&survey->start.map, action.cell));
        stand.unexplored = stand.attackers.count > 0 || foes_may_open_a_way(survey);
    }
    return stand;
}

static void mark_attacker(void *context, struct battle *board, int foe) {
    struct stand_survey *survey = context;
    survey->marks[foe] = survey->marks[foe] || find_origins(&survey->finder, board, foe, NULL);
}

// Keeps only the suspects that can really strike the unit. With a cache, lists their origins too.
static void sift_suspects(struct stand_survey *survey, struct stand *stand,
                          struct attack_cache *cache) {
    struct unit_list *foes = &stand->attackers;
    battle_move(&survey->ahead, survey->unit, stand->action.cell);
    survey->finder.reaches = survey->reaches;
    survey->finder.count = 0;
    for (int i = 0; i < foes->count; i++)
        survey->marks[i] = find_origins(&survey->finder, &survey->ahead, foes->units[i], cache);
    // The list is changed last, so that it stays true if time runs out in the loop above.
    int kept = 0;
    for (int i = 0; i < foes->count; i++)
        if (survey->marks[i])
            foes->units[kept++] = foes->units[i];
    foes->count = kept;
    stand->unexplored = kept > 0 || foes_may_open_a_way(survey);
}

void name_attackers(struct stand_survey *survey, struct stand *stand) {
    if (survey->is_steady) {
        sift_suspects(survey, stand, NULL);
        return;
    }
    int units = survey->start.unit_count;
    memset(survey->marks, false, (size_t)units);
    visit_foes_ahead(&survey->game, &survey->start, stand->action, mark_attacker, survey);
    struct unit_list foes = {NEW_ARRAY(survey->work, int16_t, units), 0};
    for (int i = 0; i < units; i++)
        if (survey->marks[i])
            foes.units[foes.count++] = (int16_t)i;
    stand->attackers = foes;
    stand->unexplored = foes.count > 0 || survey->hunt;
}

static struct peril *add_peril(struct stand_survey *survey, struct peril peril) {
    struct peril *added = NEW_ARRAY(survey->work, struct peril, 1);
    *added = peril;
    if (!peril.bounds || !peril.bounds->final) {
        added->next = survey->fresh;
        survey->fresh = added;
    }
    return added;
}

static struct attack_cache *cache_for(struct stand_survey *survey, const struct battle *board) {
    const struct unit *unit = &board->units[survey->unit];
    uint64_t key = hash_on(unit_fingerprint(unit), unit->statuses);
    for (int i = 0; i < unit->def->weapon_count; i++)
        key = hash_on(key, (uint64_t)unit->uses[i]);
    struct attack_cache *cache = table_pointer(&survey->caches, &key);
    if (!cache) {
        cache = attack_cache_create(survey->work, board, survey->unit);
        table_add_pointer(&survey->caches, &key, cache);
    }
    return cache;
}

// The peril from the finder's origins. NULL if none can do harm.
static const struct peril *peril_of_origins(struct stand_survey *survey, struct attack_cache *cache,
                                            struct cell cell, double weight) {
    struct work *work = survey->work;
    struct origin *origins = survey->finder.origins;
    int count = survey->finder.count > 0 ? choose_attacks(cache, origins, survey->finder.count) : 0;
    if (count == 0)
        return NULL;
    struct arena_mark mark = work_mark(work);
    cache->unit.cell = cell;
    struct situation situation =
        situation_create(work, survey->start.rules, &cache->unit, origins, count);
    uint64_t hash = hash_on(situation_hash(&situation), (uintptr_t)cache);
    const struct peril *earlier = table_pointer(&survey->situations, &hash);
    if (earlier && situation_equal(&earlier->bounds->situation, &situation)) {
        work_release(work, mark);
        return earlier;
    }
    struct bounds *bounds = NEW_ARRAY(work, struct bounds, 1);
    *bounds = bounds_create(work, situation);
    const struct peril *peril = add_peril(survey, (struct peril){bounds, .weight = weight});
    if (!earlier)
        table_add_pointer(&survey->situations, &hash, peril);
    return peril;
}

// A foe that has had its phase may have left a cell on which another is due.
static void make_room_for_arrivals(struct battle *board) {
    for (const struct unit *due = board->units; due < board->units + board->unit_count; due++) {
        int holder = due->arrives ? battle_occupant(board, due->cell) : NOBODY;
        if (holder != NOBODY && has_phase(board, holder) &&
            board->units[holder].behavior < BEHAVIOR_HOLD) {
            board->units[holder].reserve = true;
            battle_set_occupant(board, due->cell, NOBODY);
        }
    }
}

// Plays on from the unit's action. NULL if there is no danger.
static const struct peril *peril_ahead(struct stand_survey *survey, const struct outcomes *way) {
    struct game *game = &survey->game;
    struct battle *board = &game->battle;
    if (!next_foe_phase(game, survey->unit))
        return NULL;
    if (survey->hunt)
        return add_peril(survey,
                         (struct peril){.chase = hunt_from(survey->hunt, board), way->chance});
    struct attack_cache *cache = cache_for(survey, board);
    survey->finder.reaches = NULL;
    survey->finder.count = 0;
    do {
        for (int i = 0; i < board->unit_count; i++)
            if (has_phase(board, i) && unit_may_attack(&board->units[i]))
                find_origins(&survey->finder, board, i, cache);
        make_room_for_arrivals(board);
    } while (next_foe_phase(game, survey->unit));
    return peril_of_origins(survey, cache, board->units[survey->unit].cell, way->chance);
}

static void add_share(struct work *work, struct stand *stand, const struct peril *peril,
                      double weight) {
    if (peril && stand->shares && stand->shares->peril == peril) {
        stand->shares->weight += weight;
    } else if (peril) {
        struct share *share = NEW_ARRAY(work, struct share, 1);
        *share = (struct share){weight, peril, stand->shares};
        stand->shares = share;
    }
    // Rounding must not bring `unexplored` to 0 before the last way has been seen.
    stand->unexplored = fmax(stand->unexplored - weight, 1e-300);
}

// The units whose rolls matter, or NULL for all. After a wait only the attackers' rolls do, unless
// foes affect each other.
static const bool *rollers_for(struct stand_survey *survey, const struct stand *stand) {
    if (survey->hunt || is_attack(stand->action) || upkeep_reads_board(survey->start.rules))
        return NULL;
    memset(survey->marks, false, (size_t)survey->start.unit_count);
    for (int i = 0; i < stand->attackers.count; i++)
        survey->marks[stand->attackers.units[i]] = true;
    return survey->marks;
}

void explore_stand(struct stand_survey *survey, struct stand *stand, int64_t most) {
    struct game *game = &survey->game;
    if (!is_attack(stand->action) && survey->is_steady && !survey->hunt) {
        struct attack_cache *cache = cache_for(survey, &survey->ahead);
        sift_suspects(survey, stand, cache);
        add_share(survey->work, stand, peril_of_origins(survey, cache, stand->action.cell, 1), 1);
        stand->unexplored = 0;
        return;
    }
    if (!stand->ways) {
        if (!is_attack(stand->action))
            name_attackers(survey, stand);
        stand->ways = NEW_ARRAY(survey->work, struct outcomes, 1);
        outcomes_begin(stand->ways);
    }
    game->rolls_for = rollers_for(survey, stand);
    for (; most > 0 && stand->unexplored > 0; most--) {
        if (!next_outcome(game, stand->ways, &survey->start)) {
            stand->unexplored = 0;
            break;
        }
        game_apply(game, stand->action);
        bool lives = unit_is_alive(&game->battle.units[survey->unit]);
        const struct peril *peril = lives ? peril_ahead(survey, stand->ways) : NULL;
        add_share(survey->work, stand, peril, stand->ways->chance);
        stand->fatal += lives ? 0 : stand->ways->chance;
    }
}

void sum_up_stand(struct stand *stand) {
    struct chance death = {stand->fatal, stand->fatal + stand->unexplored};
    for (const struct share *share = stand->shares; share; share = share->next) {
        death.at_least += share->weight * peril_chance(share->peril).at_least;
        death.at_most += share->weight * peril_chance(share->peril).at_most;
    }
    death.at_most = fmin(death.at_most, 1);
    death.at_least = is_exact(death) ? death.at_most : death.at_least;
    stand->death = death;
}
