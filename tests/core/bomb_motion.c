// Blocking, sliding and kicks. Each case is a board before a tick, the moves, and the board after.
//
// A digit is a player who cannot kick, and K one who can; they move in reading order. `o` is a bomb
// at rest and ^ < > v one that slides, + is a pickup, and / ends a row.
#include <criterion/criterion.h>
#include <string.h>

#include "core/bomb/move/tick.h"

static const char bomb_marks[] = "o^<>v";

static void assert_tick(bool players_block, const char *before, const char *moves,
                        const char *after) {
    struct stage stage = {.fuse = 9, .flame_ticks = 1, .players_block = players_block};
    static struct bout game;
    game = (struct bout){.stage = &stage};
    char names[MOST_PLAYERS] = {0};
    enum move_kind kinds[MOST_PLAYERS] = {0};
    char drawn[64] = {0};
    int places[SPOTS] = {0};
    for (int i = 0, spot = 0; before[i];
         spot = before[i++] == '/' ? (spot / ROW_BITS + 1) * ROW_BITS : spot + 1) {
        char mark = before[i];
        places[spot] = i;
        drawn[i] = (char)(strchr("/#", mark) ? mark : '.');
        if (drawn[i] == '.')
            spots_add(&stage.inside, spot);
        if (mark == '+')
            spots_add(&game.pickups, spot);
        if (strchr(bomb_marks, mark))
            game.bombs[game.bomb_count++] =
                (struct bomb){spot, 9, 1, (int)(strchr(bomb_marks, mark) - bomb_marks) - 1, NO_ONE};
        if (strchr("123K", mark)) {
            int player = game.player_count++;
            names[player] = mark;
            kinds[player] = (enum move_kind)(strchr(bomb_marks, moves[player]) - bomb_marks);
            game.players[player] = (struct bout_player){spot, .kicks = mark == 'K', .alive = true};
        }
    }
    bout_play(&game, kinds);
    for (int spot = 0; spot < SPOTS; spot++)
        if (spots_has(&game.pickups, spot))
            drawn[places[spot]] = '+';
    for (int i = 0; i < game.bomb_count; i++)
        drawn[places[game.bombs[i].spot]] = bomb_marks[game.bombs[i].heading + 1];
    for (int i = 0; i < game.player_count; i++)
        drawn[places[game.players[i].spot]] = names[i];
    cr_assert_str_eq(drawn, after, "%s with %s gives %s", before, moves, drawn);
}

Test(bomb_motion, players_neither_share_nor_trade_cells) {
    assert_tick(true, "1.2", "><", "1.2");
    assert_tick(true, "12", "><", "12");
    assert_tick(true, "12.", ">o", "12.");
    assert_tick(true, "12.", ">>", ".12");
    assert_tick(true, "12.3", ">><", "12.3");
    assert_tick(false, "12", "><", "21");
    assert_tick(false, "1.2", "><", ".2.");
}

Test(bomb_motion, a_bomb_slides_until_something_stops_it) {
    assert_tick(true, ">..", "", ".>.");
    assert_tick(true, ">#.", "", "o#.");
    assert_tick(true, ">+.", "", "o+.");
    assert_tick(true, ">o.", "", "oo.");
    assert_tick(true, ">.<", "", "o.o");
    assert_tick(true, ">>.", "", ".>>");
    assert_tick(true, ">1.", "o", "o1.");
    assert_tick(true, ">1.", ">", ".>1");
    assert_tick(true, ">.1", "<", "o.1");
}

Test(bomb_motion, a_kick_needs_a_free_cell_beyond) {
    assert_tick(true, "Ko.", ">", ".K>");
    assert_tick(true, "1o.", ">", "1o.");
    assert_tick(true, "Ko+", ">", "Ko+");
    assert_tick(true, "Koo.", ">", "Koo.");
    assert_tick(true, "Ko1", ">o", "Ko1");
    assert_tick(true, "Ko.1", "><", "Ko1.");
    assert_tick(true, "Ko.oK", "><", "Ko.oK");
    assert_tick(true, "K<.", ">", ".K>");
    assert_tick(true, "#K#/>../#.#", "v", "#.#/.K./#v#");
}

Test(bomb_motion, a_pickup_is_taken) {
    assert_tick(true, "1+.", ">", ".1.");
    assert_tick(true, "1+2", "><", "1+2");
}
