// POST /v1/bomb/live
#include "core/bomb/live/live.h"

#include "api/bomb/game.h"
#include "api/endpoints.h"

static void write_fire(struct writer *out, const struct fire_forecast *forecast) {
    begin_array(out, "fire");
    for (int site = 0; site < forecast->site_count; site++) {
        int tick = next_fire(forecast, site, 1);
        if (tick == NEVER)
            continue;
        begin_cell(out, NULL, site_cell(forecast, site));
        begin_array(out, "ticks");
        for (; tick != NEVER; tick = next_fire(forecast, site, tick))
            for (int lull = next_lull(forecast, site, tick); tick < lull; tick++)
                write_int(out, NULL, tick);
        end_array(out);
        end_object(out);
    }
    end_array(out);
}

static void write_destroyed(struct writer *out, const struct fire_forecast *forecast) {
    begin_array(out, "destroyed");
    for (int site = 0; site < forecast->site_count; site++) {
        int tick = forecast->sites[site].kind == BOMB_FLOOR ? NEVER : next_fire(forecast, site, 1);
        if (tick == NEVER)
            continue;
        begin_cell(out, NULL, site_cell(forecast, site));
        write_int(out, "tick", tick);
        end_object(out);
    }
    end_array(out);
}

static void write_moves(struct writer *out, const struct live_move *moves, int count) {
    begin_array(out, "moves");
    for (const struct live_move *move = moves; move < moves + count; move++) {
        begin_object(out, NULL);
        write_string(out, "move", move_names[move->kind]);
        write_bool(out, "safe", move->dies_at == NEVER);
        write_int_or_null(out, "dies_at", move->dies_at, move->dies_at != NEVER);
        write_int(out, "shelters", move->shelters);
        end_object(out);
    }
    end_array(out);
}

static void write_rival_id(struct writer *out, struct rival_id id) {
    if (id.is_number)
        write_int(out, NULL, strtoll(id.name, NULL, 10));
    else
        write_string(out, NULL, id.name);
}

static void begin_placement(struct writer *out, const char *key,
                            const struct live_placement *placement, const struct rival_id *ids) {
    begin_cell(out, key, placement->cell);
    write_int(out, "tick", placement->tick);
    begin_array(out, "trapped");
    for (uint64_t rivals = placement->trapped; rivals; rivals &= rivals - 1)
        write_rival_id(out, ids[first_bit(rivals)]);
    end_array(out);
    write_int(out, "kills", placement->kills);
    write_int(out, "blocks", placement->blocks);
}

static void write_placements(struct writer *out, const struct live_placements *placements,
                             const struct rival_id *ids) {
    begin_array(out, "placements");
    for (int i = 0; i < placements->count; i++) {
        begin_placement(out, NULL, &placements->items[i], ids);
        end_object(out);
    }
    end_array(out);
    if (placements->count == 0) {
        write_null(out, "best");
    } else {
        begin_placement(out, "best", &placements->items[0], ids);
        write_cells(out, "walk", placements->walk);
        end_object(out);
    }
}

void solve_bomb_live(struct call *call, struct object *body) {
    struct live_game game = read_live_game(body);

    struct live_answer answer = bomb_live(&call->work, &game.question);

    struct writer *out = &call->out;
    begin_array(out, "explosions");
    for (int i = 0; i < game.question.bomb_count; i++)
        write_int(out, NULL, answer.forecast->bombs[i].blast.tick);
    end_array(out);
    write_fire(out, answer.forecast);
    write_destroyed(out, answer.forecast);
    if (game.question.board.has_start)
        write_moves(out, answer.moves, answer.move_count);
    if (game.question.fuse > 0)
        write_placements(out, &answer.placements, game.rival_ids);
}
