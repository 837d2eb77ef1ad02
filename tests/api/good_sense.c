// Positions in which computer players are known to look stupid, and what the objectives ask for.
#include "tests/support/ask.h"
#include "tests/support/units.h"

#define BLADE(id, team, x, y, move, hp, might, more)                                               \
    UNIT(id, team, x, y, move, ",'hp':" #hp "," WEAPON(sword, might, 200, "") "" more)
#define DUMMY(id, x, y, more) UNIT(id, enemy, x, y, 0, ",'hp':5" more)

enum players { SEARCH_ONLY = 1, GREEDY_TOO = 0 };

static void assert_game(enum players first, const char *level, const char *wanted) {
    static const char *const players[] = {"'greedy'}", "'search'},'effort':1", "'search'}",
                                          "'search'},'effort':10"};
    for (int i = (int)first; i < COUNT_OF(players); i++) {
        json_t *reply = ask("tactics/simulate",
                            "{%s,'games':1,'log':true,'policies':{'enemy':'greedy','player':%s}",
                            level, players[i]);
        cr_assert(json_has(reply, wanted), "%s: %.3000s", players[i], json_text(reply));
    }
}

static const char won[] = "{'wins':{'player':1}}";

// clang-format off
Test(sense, it_goes_round_a_tile_that_costs_more_than_its_move) {
    assert_game(GREEDY_TOO, "'rules':{'terrain':{'mountain':{'cost':3}}},'max_rounds':5,"
        "'map':['.M..',"
        "       '.##.',"
        "       '....'],"
        "'units':[" BLADE(hero, player, 0, 0, 2, 20, 9, "") "," DUMMY(foe, 2, 0, "") "]", won);
}

Test(sense, it_goes_round_a_friend_that_cannot_move) {
    assert_game(GREEDY_TOO, "'max_rounds':5,"
        "'map':['....',"
        "       '.##.',"
        "       '....'],"
        "'units':[" BLADE(hero, player, 0, 0, 2, 20, 9, "") ","
                    UNIT(statue, player, 1, 0, 0, ",'hp':9") "," DUMMY(foe, 2, 0, "") "]", won);
}

Test(sense, it_leaves_a_foe_that_it_cannot_hurt_for_one_that_it_can) {
    assert_game(GREEDY_TOO, "'max_rounds':4,'map':['.........'],"
        "'units':[" BLADE(hero, player, 1, 0, 2, 20, 9, "") ","
                    DUMMY(rock, 0, 0, ",'defense':99") "," DUMMY(foe, 8, 0, "") "]",
        "{'survival':{'rock':1,'foe':0}}");
}

Test(sense, it_steps_out_of_fire_that_it_can_never_return) {
    assert_game(SEARCH_ONLY, "'rules':'gba','map':['.~..'],"
        "'units':[" BLADE(hero, player, 2, 0, 2, 40, 9, ",'type':'armored'") ","
                    UNIT(archer, enemy, 0, 0, 0, ",'hp':9," WEAPON(bow, 2, 200, "")) "]",
        "{'units':{'hero':{'damage_taken':0}}}");
}

Test(sense, a_slow_gun_backs_off_to_fire) {
    assert_game(GREEDY_TOO, "'max_rounds':4,'map':['......'],"
        "'units':[" UNIT(gun, player, 1, 0, 1, ",'hp':9,"
                         WEAPON(bow, 9, 200, ",'min_range':4,'max_range':5")) ","
                    DUMMY(foe, 0, 0, "") "]", won);
}

Test(sense, a_harmless_friend_backs_out_of_a_corridor) {
    assert_game(GREEDY_TOO, "'max_rounds':12,"
        "'map':['..######',"
        "       '........',"
        "       '..######'],"
        "'units':[" BLADE(hero, player, 4, 1, 3, 20, 9, "") ","
                    UNIT(monk, player, 6, 1, 3, ",'hp':9") "," DUMMY(foe, 7, 1, "") "]", won);
}

Test(sense, a_crowd_of_harmless_foes_does_not_hide_an_archer) {
    const char *crowd = "";
    for (int i = 0; i < 40; i++)
        crowd = format_text("%s,{'id':%d,'team':'enemy','x':%d,'y':%d,'move':0,'hp':1}",
                            crowd, i, i % 8, 2 + i / 8);
    assert_game(SEARCH_ONLY, format_text("'max_rounds':2,'map':['%s','%s',%s],'units':[%s,%s,%s%s]",
        repeated(".", "", 24), repeated("#", "", 24), repeated("'........................'", ",", 5),
        BLADE(hero, player, 2, 0, 4, 10, 9, ""), DUMMY(bait, 7, 0, ""),
        UNIT(archer, enemy, 23, 0, 0, ",'hp':9," WEAPON(bow, 50, 200, ",'max_range':18")), crowd),
        "{'survival':{'hero':1}}");
}

Test(objective, it_passes_a_fight_by_to_take_the_throne) {
    assert_game(SEARCH_ONLY, "'max_rounds':3,'map':['..........','..........'],"
        "'objectives':[{'side':'player','reach':[{'x':9,'y':0}]}],"
        "'units':[" BLADE(hero, player, 0, 0, 3, 20, 1, "") "," DUMMY(foe, 0, 1, "") "]", won);
}

Test(objective, a_winning_move_comes_before_any_fight) {
    assert_game(SEARCH_ONLY, "'map':['....','....'],"
        "'objectives':[{'side':'player','reach':[{'x':3,'y':0}],'by':['lord']}],"
        "'units':[" BLADE(pal, player, 0, 1, 3, 20, 9, "") "," BLADE(lord, player, 0, 0, 3, 20, 9, "") ","
                    DUMMY(foe, 1, 1, "") "," DUMMY(other, 3, 1, "") "]",
        "{'log':{'winner':'player','actions':[{'unit':'lord','x':3,'y':0}]}}");
}

// a b . g B     The guard must die from afar, so that the blade can stand in its place.
Test(objective, it_kills_a_guard_to_get_at_the_boss) {
    assert_game(SEARCH_ONLY, "'max_rounds':1,'map':['.....'],'rules':{'pass_through':'friends'},"
        "'objectives':[{'side':'player','defeat':['boss']}],"
        "'units':[" BLADE(blade, player, 0, 0, 3, 20, 9, "") ","
                    UNIT(bow, player, 1, 0, 0, ",'hp':9," WEAPON(bow, 9, 200, "")) ","
                    DUMMY(guard, 3, 0, "") "," DUMMY(boss, 4, 0, "") "]", won);
}

// The friend has no blow to strike, and only the fight's end would make it move.
Test(objective, a_friend_steps_aside_for_the_winning_blow_and_into_no_danger_that_matters) {
    assert_game(SEARCH_ONLY, "'max_rounds':1,'map':['#.###','.....'],"
        "'units':[" BLADE(first, player, 0, 1, 3, 20, 9, "") ","
                    UNIT(monk, player, 1, 1, 1, ",'hp':9") "," DUMMY(foe, 4, 1, "") "]", won);
}

Test(objective, it_bars_the_way_to_the_cell_that_the_foe_must_reach) {
    assert_game(SEARCH_ONLY, "'max_rounds':1,'map':['.....','..###'],"
        "'objectives':[{'side':'enemy','reach':[{'x':0,'y':0}]}],"
        "'units':[" UNIT(wall, player, 1, 1, 1, ",'hp':30") "," BLADE(thief, enemy, 4, 0, 4, 9, 5, "") "]",
        "{'draws':1}");
}

Test(objective, it_runs_out_the_clock_against_a_foe_that_it_cannot_beat) {
    assert_game(SEARCH_ONLY, "'map':['............'],'objectives':[{'side':'player','survive':4}],"
        "'units':[" BLADE(hero, player, 8, 0, 2, 10, 1, "") "," BLADE(ogre, enemy, 11, 0, 2, 99, 20, "") "]",
        won);
}

Test(objective, it_heals_the_unit_that_must_live) {
    assert_game(GREEDY_TOO, "'map':['.....'],"
        "'objectives':[{'side':'enemy','defeat':['lord']},{'side':'player','survive':1}],"
        "'units':[" UNIT(monk, player, 0, 0, 2, ",'hp':9,'items':[{'heal':10,'min_range':1,'max_range':1}]") ","
                    UNIT(lord, player, 3, 0, 0, ",'hp':3,'max_hp':20") "," BLADE(foe, enemy, 4, 0, 0, 9, 8, "") "]",
        won);
}
// clang-format on
