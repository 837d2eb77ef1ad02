#include "core/bomb/move/search.h"

#include <float.h>
#include <math.h>

#include "core/bomb/move/tick.h"
#include "core/bomb/move/weights.h"

enum { MOST_REPLIES = 18, NEAR = 4 };

// For each effort, how many replies are tried on each tick.
static const int widths[][MOST_PLIES + 1] = {
    {6}, {3, 1}, {6, 1}, {6, 2}, {8, 3}, {12, 4}, {8, 3, 1}, {12, 4, 1}, {12, 4, 2}, {18, 6, 3},
};

struct replies {
    enum move_kind moves[MOST_REPLIES][MOST_PLAYERS];
    int count;
};

bool has_company(const struct bout *game) {
    for (int i = 1; i < game->player_count; i++)
        if (spot_distance(game->players[i].spot, game->players[0].spot) <= NEAR)
            return true;
    return false;
}

static bool can_interfere(const struct bout *game, const struct bout_player *rival) {
    for (int i = 0; rival->kicks && i < game->bomb_count; i++)
        if (spot_distance(game->bombs[i].spot, rival->spot) == 1)
            return true;
    return spot_distance(rival->spot, game->players[0].spot) <= NEAR;
}

// A rival avoids the next tick's fire if it can, but may kick a bomb even if that kills it. A
// distant rival gets a single move.
static int likely_moves(const struct bout *game, const struct prospect *prospect, int rival,
                        enum move_kind moves[MOVE_KINDS]) {
    const struct bout_player *player = &game->players[rival];
    int legal = bout_moves(game, rival, moves);
    struct spots bombs = bout_bombs(game);
    int count = 0;
    for (int i = 0; i < legal; i++) {
        int spot =
            is_step(moves[i]) ? spot_step(player->spot, (int)moves[i] - MOVE_UP) : player->spot;
        if (!spots_has(&prospect->fire.at[1], spot) ||
            (is_step(moves[i]) && spots_has(&bombs, spot)))
            moves[count++] = moves[i];
    }
    return !can_interfere(game, player) ? 1 : count > 0 ? count : legal;
}

// All the replies, or `width` of them among which each rival makes each move about equally often.
static void list_replies(struct move_search *search, const struct bout *game,
                         const struct prospect *prospect, int width, struct replies *replies) {
    enum move_kind moves[MOST_PLAYERS][MOVE_KINDS];
    int counts[MOST_PLAYERS];
    int all = 1;
    for (int rival = 1; rival < game->player_count; rival++)
        all *= counts[rival] = likely_moves(game, prospect, rival, moves[rival]);
    replies->count = min_int(all, width);
    for (int rival = 1, period = 1; rival < game->player_count; period *= counts[rival++]) {
        int count = counts[rival];
        for (int i = 0; i < replies->count; i++) {
            int left = count - i % count; // the moves are dealt like cards
            int dealt = all <= width ? i / period % count : random_below(&search->random, left);
            enum move_kind move = replies->moves[i][rival] = moves[rival][dealt];
            if (all > width) {
                moves[rival][dealt] = moves[rival][left - 1];
                moves[rival][left - 1] = move;
            }
        }
    }
}

static void blend(struct bot_merit *merit, const struct bot_merit *other, double share) {
    merit->survival += share * (other->survival - merit->survival);
    merit->attack += share * (other->attack - merit->attack);
    merit->demolition += share * (other->demolition - merit->demolition);
    merit->pickups += share * (other->pickups - merit->pickups);
    merit->approach += share * (other->approach - merit->approach);
    merit->spare += share * (other->spare - merit->spare);
}

static bool rival_drops(const struct bout *game, const enum move_kind *moves) {
    for (int i = 1; i < game->player_count; i++)
        if (moves[i] == MOVE_BOMB)
            return true;
    return false;
}

static struct bot_merit rate_position(struct move_search *search, const struct bout *game,
                                      const int *width);

static struct bot_merit rate_move(struct move_search *search, const struct bout *game,
                                  enum move_kind move, struct replies *replies, const int *width) {
    struct bot_merit mean = {0};
    double least_survival = 1;
    double least_attack = DBL_MAX;
    double calm_attack = 0; // the mean when no rival drops, so as not to count on blunders
    for (int i = 0, calm = 0; i < replies->count; i++) {
        struct bout next;
        bout_copy(&next, game);
        replies->moves[i][0] = move;
        bout_play(&next, replies->moves[i]);
        struct bot_merit merit = rate_position(search, &next, width + 1);
        blend(&mean, &merit, 1.0 / (i + 1));
        least_survival = fmin(least_survival, merit.survival);
        least_attack = fmin(least_attack, merit.attack);
        if (!rival_drops(game, replies->moves[i]))
            calm_attack += (merit.attack - calm_attack) / ++calm;
    }
    mean.survival += move_weights.pessimism * (least_survival - mean.survival);
    mean.attack = least_attack + (1 - move_weights.pessimism) * fmax(calm_attack - least_attack, 0);
    return mean;
}

static struct bot_merit rate_position(struct move_search *search, const struct bout *game,
                                      const int *width) {
    work_spend(search->work, 200L * game->player_count + 50L * game->bomb_count);
    struct prospect prospect;
    look_ahead(&prospect, game);
    struct bot_merit now = judge(game, &prospect, &search->baseline);
    if (*width == 0 || !game->players[0].alive)
        return now;
    struct replies replies;
    list_replies(search, game, &prospect, *width, &replies);
    enum move_kind moves[MOVE_KINDS];
    int count = bout_moves(game, 0, moves);
    struct bot_merit best = rate_move(search, game, moves[0], &replies, width);
    for (int i = 1; i < count; i++) {
        struct bot_merit merit = rate_move(search, game, moves[i], &replies, width);
        best = merit_score(&merit) > merit_score(&best) ? merit : best;
    }
    blend(&now, &best, move_weights.later);
    return now;
}

void search_moves(struct move_search *search, const struct bout *game, const enum move_kind *moves,
                  int count, struct bot_merit *merits) {
    ASSERT(search->effort >= 1 && search->effort <= COUNT_OF(widths));
    const int *width = widths[search->effort - 1];
    struct prospect prospect;
    look_ahead(&prospect, game);
    search->baseline.blocks = prospect.blocks;
    search->baseline.enemies = prospect.enemies;
    struct replies replies;
    list_replies(search, game, &prospect, *width, &replies);
    for (int i = 0; i < count; i++)
        merits[i] = rate_move(search, game, moves[i], &replies, width);
}
