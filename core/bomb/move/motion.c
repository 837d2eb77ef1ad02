// Each piece claims the spot that it moves toward. A piece that is turned back keeps that claim and
// claims its own spot too, so any piece that follows it is turned back as well.
#include "core/bomb/move/motion.h"

struct piece {
    int from, to;
    int partner; // the bomb that this player kicks, or the player who kicks this bomb; or NO_ONE
};

struct side {
    struct piece *pieces;
    int count;
    uint8_t claims[SPOTS];
};

struct traffic {
    struct side players, bombs;
    bool players_block;
};

static bool is_moving(const struct piece *piece) {
    return piece->to != piece->from;
}

static void send(struct side *side, struct piece *piece, int spot) {
    piece->to = spot;
    side->claims[spot]++;
}

static bool is_head_on(const struct piece *a, const struct piece *b) {
    return is_moving(a) && a->to == b->from && b->to == a->from;
}

static void stop_trades(struct side *side) {
    for (struct piece *a = side->pieces; a < side->pieces + side->count; a++) {
        for (struct piece *b = a + 1; is_moving(a) && b < side->pieces + side->count; b++) {
            if (is_head_on(a, b)) {
                a->to = a->from;
                b->to = b->from;
            }
        }
    }
}

static void stake_claims(struct traffic *traffic) {
    struct side *players = &traffic->players;
    struct side *bombs = &traffic->bombs;
    for (int i = 0; i < bombs->count; i++) // a bomb that meets a player head on is the one to stop
        for (int k = 0; is_moving(&bombs->pieces[i]) && k < players->count; k++)
            if (is_head_on(&bombs->pieces[i], &players->pieces[k]))
                bombs->pieces[i].to = bombs->pieces[i].from;
    if (traffic->players_block)
        stop_trades(players);
    stop_trades(bombs);
    for (int i = 0; i < players->count; i++)
        players->claims[players->pieces[i].to]++;
    for (int i = 0; i < bombs->count; i++)
        bombs->claims[bombs->pieces[i].to]++;
}

// Turns back each piece of a side whose spot has more claims than `players` and `bombs` allow, and
// undoes its kick. True if any piece was turned back.
static bool turn_back(struct traffic *traffic, struct side *side, int players, int bombs) {
    struct side *other = side == &traffic->players ? &traffic->bombs : &traffic->players;
    bool any = false;
    for (struct piece *piece = side->pieces; piece < side->pieces + side->count; piece++) {
        if ((!is_moving(piece) && piece->partner == NO_ONE) ||
            (traffic->players.claims[piece->to] <= players &&
             traffic->bombs.claims[piece->to] <= bombs))
            continue;
        send(side, piece, piece->from);
        if (piece->partner != NO_ONE) {
            struct piece *partner = &other->pieces[piece->partner];
            send(other, partner, partner->from);
            piece->partner = partner->partner = NO_ONE;
        }
        any = true;
    }
    return any;
}

// Before the kicks, one player and one bomb may claim the same spot.
static void clear_crowds(struct traffic *traffic, bool before_kicks) {
    int most_players = traffic->players_block ? 1 : UINT8_MAX;
    for (bool any = true; any;) {
        any = turn_back(traffic, &traffic->players, most_players, before_kicks);
        any |= turn_back(traffic, &traffic->bombs, before_kicks, 1);
    }
}

// Where a player and a bomb claim one spot, the bomb is kicked on, or both are turned back. Every
// kick is judged before any of them takes effect. True if there was such a spot.
static bool settle_kicks(struct traffic *traffic, const int *directions,
                         const struct spots *lanes) {
    struct side *players = &traffic->players;
    struct side *bombs = &traffic->bombs;
    struct meeting {
        int player, bomb, onward; // `onward` is NO_ONE if there is no kick
    } meetings[MOST_PLAYERS];
    int count = 0;
    for (int k = 0; k < players->count; k++) {
        const struct piece *player = &players->pieces[k];
        for (int i = 0; bombs->claims[player->to] > 0 && i < bombs->count; i++) {
            if (bombs->pieces[i].to != player->to ||
                (!is_moving(player) && !is_moving(&bombs->pieces[i])))
                continue;
            bool tries = is_moving(player) && directions[k] != AT_REST;
            int onward = tries ? spot_step(player->to, directions[k]) : NO_ONE;
            if (tries && spots_has(lanes, onward) && !players->claims[onward] &&
                !bombs->claims[onward])
                bombs->claims[player->to] = 0;
            else
                onward = NO_ONE;
            meetings[count++] = (struct meeting){k, i, onward};
            break;
        }
    }
    for (const struct meeting *meeting = meetings; meeting < meetings + count; meeting++) {
        struct piece *player = &players->pieces[meeting->player];
        struct piece *bomb = &bombs->pieces[meeting->bomb];
        send(bombs, bomb, meeting->onward == NO_ONE ? bomb->from : meeting->onward);
        if (meeting->onward != NO_ONE) {
            player->partner = meeting->bomb;
            bomb->partner = meeting->player;
        } else if (is_moving(player)) {
            send(players, player, player->from);
        }
    }
    return count > 0;
}

static struct piece piece_heading(int spot, int direction, const struct spots *open) {
    int next = direction == AT_REST ? spot : spot_step(spot, direction);
    return (struct piece){spot, spots_has(open, next) ? next : spot, NO_ONE};
}

void move_pieces(struct bout *game, const enum move_kind *moves) {
    struct spots floor = bout_floor(game);
    struct spots lanes = spots_less(floor, game->pickups);
    struct piece players[MOST_PLAYERS];
    struct piece bombs[MOST_BOMBS];
    struct bout_player *living[MOST_PLAYERS];
    int kicks[MOST_PLAYERS] = {0}; // the direction in which each would kick, or AT_REST
    int count = 0;
    for (int i = 0; i < game->player_count; i++) {
        if (!game->players[i].alive)
            continue;
        int direction = is_step(moves[i]) ? (int)moves[i] - MOVE_UP : AT_REST;
        living[count] = &game->players[i];
        kicks[count] = game->players[i].kicks ? direction : AT_REST;
        players[count++] = piece_heading(game->players[i].spot, direction, &floor);
    }
    for (int i = 0; i < game->bomb_count; i++)
        bombs[i] = piece_heading(game->bombs[i].spot, game->bombs[i].heading, &lanes);

    struct traffic traffic = {
        {players, count, {0}}, {bombs, game->bomb_count, {0}}, game->stage->players_block};
    stake_claims(&traffic);
    clear_crowds(&traffic, true);
    if (settle_kicks(&traffic, kicks, &lanes))
        clear_crowds(&traffic, false);

    for (int i = 0; i < traffic.bombs.count; i++) {
        struct bomb *bomb = &game->bombs[i];
        bomb->spot = bombs[i].to;
        if (bombs[i].partner != NO_ONE)
            bomb->heading = kicks[bombs[i].partner];
        else if (!is_moving(&bombs[i]))
            bomb->heading = AT_REST;
    }
    for (int i = 0; i < count; i++) {
        living[i]->spot = players[i].to;
        living[i]->pickups += spots_has(&game->pickups, players[i].to);
        spots_remove(&game->pickups, players[i].to);
    }
}
