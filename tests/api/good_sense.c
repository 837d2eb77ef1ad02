// Positions in which computer players are known to look stupid, and what the objectives ask for.
#include "tests/support/ask.h"
#include "tests/support/units.h"

#define BLADE(id, team, x, y, move, hp, might, more)                                               \
    UNIT(id, team, x, y, move, ",'hp':" #hp "," WEAPON(sword, might, 200, "") "" more)
#define DUMMY(id, x, y, more) UNIT(id, enemy, x, y, 0, ",'hp':5" more)

enum players { GREEDY_TOO, CAREFUL_TOO, SEARCH_ONLY };

static void assert_game(enum players first, const char *level, const char *wanted) {
    static const char *const players[] = {"'greedy'}", "'careful'}", "'search'},'effort':1",
                                          "'search'}", "'search'},'effort':10"};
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
    assert_game(CAREFUL_TOO, "'rules':'gba','map':['.~..'],"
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

Test(sense, it_walks_out_of_fire_when_safety_is_two_moves_away) {
    assert_game(CAREFUL_TOO, "'rules':'gba','map':['..~......'],"
        "'units':[" BLADE(hero, player, 3, 0, 2, 20, 9, "") ","
                    UNIT(archer, enemy, 1, 0, 0, ",'hp':9," WEAPON(bow, 3, 200, ",'max_range':4")) "]",
        "{'units':{'hero':{'damage_taken':3}}}");
}

Test(sense, it_goes_to_a_far_fort_to_heal_for_a_fight_that_it_would_lose) {
    assert_game(CAREFUL_TOO, "'rules':{'base':'gba','terrain':{'fort':{'heal':30}}},"
        "'map':['O............'],"
        "'units':[" BLADE(hero, player, 8, 0, 3, 5, 7, ",'max_hp':30") ","
                    BLADE(foe, enemy, 12, 0, 0, 20, 8, "") "]", won);
}

Test(sense, a_foe_that_it_cannot_hurt_does_not_draw_it_back_and_forth) {
    assert_game(GREEDY_TOO, "'rules':{'base':'gba','grid':'square_diagonal','pass_through':'none',"
        "'cut_corners':true},'max_rounds':6,"
        "'map':['.#FF.','#..#.','...#.','#.M..','.#F..','M.#.#','.....','.#...'],"
        "'units':[" BLADE(hero, player, 1, 2, 1, 20, 9, "") "," DUMMY(foe, 2, 7, "") ","
                    DUMMY(rock, 3, 5, ",'defense':99") "]", "{'survival':{'foe':0}}");
}

Test(sense, it_walks_past_a_foe_that_it_shuns_by_the_shortest_way) {
    assert_game(GREEDY_TOO, "'max_rounds':5,'map':['.......','.......','.......'],"
        "'units':[" BLADE(hero, player, 0, 1, 1, 20, 9, "") "," DUMMY(foe, 6, 1, "") ","
                    DUMMY(rock, 3, 0, ",'defense':99") "]", "{'survival':{'foe':0}}");
}

Test(sense, it_passes_a_fixed_friend_by_another_way_if_one_is_too_dear) {
    assert_game(GREEDY_TOO, "'rules':'gba','max_rounds':4,"
        "'map':['#..###',"
        "       '#.F...',"
        "       '#.####'],"
        "'units':[" BLADE(hero, player, 1, 2, 2, 20, 9, "") ","
                    UNIT(statue, player, 1, 1, 0, ",'hp':9") "," DUMMY(foe, 5, 1, "") "]", won);
}

Test(sense, it_goes_where_a_formula_lets_it_do_harm) {
    static const char *const conditions[] = {"distance == 1", "self.terrain == \\u0027forest\\u0027"};
    for (int i = 0; i < COUNT_OF(conditions); i++)
        assert_game(GREEDY_TOO, format_text("'rules':{'formulas':{'damage':'if(%s, base, 0)'}},"
            "'map':['.........','........F'],"
            "'units':[" UNIT(hero, player, 0, 0, 2, ",'hp':9," WEAPON(axe, 9, 200, ",'max_range':5")) ","
                        DUMMY(foe, 8, 0, "") "]", conditions[i]), won);
}

Test(sense, a_corridor_is_cleared_whoever_is_in_it) {
    static const char *const friends[] = {
        UNIT(monk, ally, 7, 1, 3, ",'hp':9"),
        UNIT(monk, player, 7, 1, 1, ",'hp':9"),
        UNIT(monk, player, 7, 1, 3, ",'hp':9") "," BLADE(second, player, 5, 1, 3, 20, 9, ""),
        UNIT(archer, player, 7, 1, 3, ",'hp':9," WEAPON(bow, 9, 200, "")),
    };
    for (int i = 0; i < COUNT_OF(friends); i++)
        assert_game(GREEDY_TOO, format_text("'rules':{'pass_through':'none'},'max_rounds':12,"
            "'map':['...######',"
            "       '.........',"
            "       '...######'],"
            "'units':[%s," BLADE(hero, player, 6, 1, 5, 20, 9, "") "," DUMMY(foe, 8, 1, "") "]",
            friends[i]), won);
}

Test(sense, it_lets_in_a_foe_that_must_arrive_to_be_beaten) {
    assert_game(GREEDY_TOO, "'max_rounds':4,'map':['.....'],"
        "'units':[" BLADE(hero, player, 0, 0, 3, 20, 9, "") "," DUMMY(foe, 4, 0, "") ","
                    DUMMY(late, 3, 0, ",'arrives':3") "]", won);
}

Test(sense, a_crowd_of_harmless_foes_does_not_hide_an_archer) {
    const char *crowd = "";
    for (int i = 0; i < 40; i++)
        crowd = format_text("%s,{'id':%d,'team':'enemy','x':%d,'y':%d,'move':0,'hp':1}",
                            crowd, i, i % 8, 2 + i / 8);
    assert_game(CAREFUL_TOO, format_text("'max_rounds':2,'map':['%s','%s',%s],'units':[%s,%s,%s%s]",
        repeated(".", "", 24), repeated("#", "", 24), repeated("'........................'", ",", 5),
        BLADE(hero, player, 2, 0, 4, 10, 9, ""), DUMMY(bait, 7, 0, ""),
        UNIT(archer, enemy, 23, 0, 0, ",'hp':9," WEAPON(bow, 50, 200, ",'max_range':18")), crowd),
        "{'survival':{'hero':1}}");
}

// Among so many units it tries the nearest foes first, and these are all behind a wall.
Test(sense, a_crowd_out_of_reach_does_not_hide_a_far_foe) {
    const char *crowd = "";
    for (int i = 0; i < 70; i++)
        crowd = format_text("%s,{'id':%d,'team':'enemy','x':%d,'y':2,'move':0,'hp':1}", crowd, i, i);
    assert_game(GREEDY_TOO, format_text("'map':['%s','%s','%s'],'objectives':[{'side':'player','defeat':['far']}],"
        "'units':[%s,%s%s]", repeated(".", "", 120), repeated("#", "", 120), repeated(".", "", 120),
        BLADE(hero, player, 0, 0, 20, 10, 9, ""), DUMMY(far, 119, 0, ""), crowd), won);
}

Test(objective, it_passes_a_fight_by_to_take_the_throne) {
    assert_game(CAREFUL_TOO, "'max_rounds':3,'map':['..........','..........'],"
        "'objectives':[{'side':'player','reach':[{'x':9,'y':0}]}],"
        "'units':[" BLADE(hero, player, 0, 0, 3, 20, 1, "") "," DUMMY(foe, 0, 1, "") "]", won);
}

Test(objective, a_winning_move_comes_before_any_fight) {
    assert_game(CAREFUL_TOO, "'map':['....','....'],"
        "'objectives':[{'side':'player','reach':[{'x':3,'y':0}],'by':['lord']}],"
        "'units':[" BLADE(pal, player, 0, 1, 3, 20, 9, "") "," BLADE(lord, player, 0, 0, 3, 20, 9, "") ","
                    DUMMY(foe, 1, 1, "") "," DUMMY(other, 3, 1, "") "]",
        "{'log':{'winner':'player','actions':[{'unit':'lord','x':3,'y':0}]}}");
}

// a b . g B     The guard must die from afar, so that the blade can stand in its place.
Test(objective, it_kills_a_guard_to_get_at_the_boss) {
    assert_game(CAREFUL_TOO, "'max_rounds':1,'map':['.....'],'rules':{'pass_through':'friends'},"
        "'objectives':[{'side':'player','defeat':['boss']}],"
        "'units':[" BLADE(blade, player, 0, 0, 3, 20, 9, "") ","
                    UNIT(bow, player, 1, 0, 0, ",'hp':9," WEAPON(bow, 9, 200, "")) ","
                    DUMMY(guard, 3, 0, "") "," DUMMY(boss, 4, 0, "") "]", won);
}

// The friend has no blow to strike, and only the fight's end would make it move.
Test(objective, a_friend_steps_aside_for_the_winning_blow_and_into_no_danger_that_matters) {
    assert_game(CAREFUL_TOO, "'max_rounds':1,'map':['#.###','.....'],"
        "'units':[" BLADE(first, player, 0, 1, 3, 20, 9, "") ","
                    UNIT(monk, player, 1, 1, 1, ",'hp':9") "," DUMMY(foe, 4, 1, "") "]", won);
}

Test(objective, it_bars_the_way_to_the_cell_that_the_foe_must_reach) {
    assert_game(CAREFUL_TOO, "'max_rounds':1,'map':['.....','..###'],"
        "'objectives':[{'side':'enemy','reach':[{'x':0,'y':0}]}],"
        "'units':[" UNIT(wall, player, 1, 1, 1, ",'hp':30") "," BLADE(thief, enemy, 4, 0, 4, 9, 5, "") "]",
        "{'draws':1}");
}

Test(objective, it_runs_out_the_clock_against_a_foe_that_it_cannot_beat) {
    assert_game(CAREFUL_TOO, "'map':['............'],'objectives':[{'side':'player','survive':4}],"
        "'units':[" BLADE(hero, player, 8, 0, 2, 10, 1, "") "," BLADE(ogre, enemy, 11, 0, 2, 99, 20, "") "]",
        won);
}

Test(objective, it_gets_to_the_foes_goal_in_time_and_is_not_lured_off_it) {
    static const char objectives[] =
        "'objectives':[{'side':'enemy','reach':[{'x':13,'y':0}]},{'side':'player','survive':8}]";
    assert_game(CAREFUL_TOO, format_text("%s,"
        "'map':['..............','#############.','#############.','#############.'],"
        "'units':[" BLADE(hero, player, 13, 3, 1, 20, 1, "") ","
                    UNIT(runner, enemy, 0, 0, 4, ",'hp':30") "]", objectives), won);
    assert_game(CAREFUL_TOO, format_text("%s,"
        "'map':['..............','..............','..............'],"
        "'units':[" BLADE(hero, player, 13, 0, 3, 20, 9, "") ","
                    UNIT(runner, enemy, 0, 0, 7, ",'hp':90") "," DUMMY(bait, 8, 2, "") "]",
        objectives), won);
}

Test(objective, a_guard_that_bars_the_only_way_is_free_to_fight) {
    assert_game(CAREFUL_TOO, "'map':['............'],"
        "'objectives':[{'side':'enemy','reach':[{'x':0,'y':0}]}],"
        "'units':[" BLADE(hero, player, 0, 0, 3, 20, 2, "") ","
                    UNIT(runner, enemy, 11, 0, 5, ",'hp':20") "]", won);
}

Test(objective, it_goes_to_the_rescue_of_an_ally_who_must_live) {
    assert_game(CAREFUL_TOO, "'map':['................','................'],"
        "'objectives':[{'side':'enemy','defeat':['ward']},{'side':'player','survive':8}],"
        "'units':[" BLADE(hero, player, 14, 1, 4, 30, 20, "") ","
                    UNIT(ward, ally, 6, 1, 0, ",'hp':5") "," BLADE(foe, enemy, 0, 1, 2, 10, 6, "") "]",
        won);
}

Test(objective, it_goes_round_a_foe_that_would_kill_it) {
    static const char *const objectives[] = {"'reach':[{'x':6,'y':0}]", "'defeat':['boss']"};
    for (int i = 0; i < COUNT_OF(objectives); i++)
        assert_game(CAREFUL_TOO, format_text("'objectives':[{'side':'player',%s}],"
            "'map':['........','.#####.#','.#####.#','.......#'],"
            "'units':[" BLADE(hero, player, 0, 0, 3, 20, 9, "") "," DUMMY(boss, 7, 0, "") ","
                        BLADE(ogre, enemy, 3, 0, 0, 30, 30, "") "]", objectives[i]), won);
}

Test(objective, it_does_not_stop_for_a_kill_that_would_make_it_late) {
    assert_game(CAREFUL_TOO, "'map':['................'],"
        "'objectives':[{'side':'player','defeat':['boss']},{'side':'enemy','survive':4}],"
        "'units':[" BLADE(hero, player, 3, 0, 3, 20, 9, "") "," DUMMY(boss, 15, 0, "") ","
                    DUMMY(bait, 1, 0, "") "]", won);
}

Test(objective, in_the_last_round_it_stakes_all_on_any_chance_unless_an_ally_follows) {
    const char *body = "{'team':'player','map':['......'],"
        "'objectives':[{'side':'enemy','survive':1},{'side':'enemy','defeat':['lord']}],"
        "'units':[" UNIT(lord, player, 0, 0, 3, ",'hp':9," WEAPON(sword, 9, 45, "")) ","
                    BLADE(foe, enemy, 3, 0, 0, 5, 50, "") "%s]}";
    assert_json(ask("tactics/ai-turn", body, ""), "{'actions':[{'target':'foe'}]}");
    assert_json(ask("tactics/ai-turn", body, "," BLADE(friend, ally, 5, 0, 3, 20, 9, "")),
        "{'actions':[{'target':null}]}");
}

Test(objective, it_spares_a_foe_whose_death_wins_for_a_third_side) {
    assert_game(GREEDY_TOO, "'teams':[{'name':'player'},{'name':'enemy'},{'name':'orcs'}],"
        "'objectives':[{'side':'enemy','defeat':['chief']}],'max_rounds':3,'map':['........'],"
        "'units':[" BLADE(hero, player, 5, 0, 3, 20, 9, "") "," DUMMY(foe, 0, 0, "") ","
                    UNIT(chief, orcs, 6, 0, 0, ",'hp':5") "]", "{'survival':{'chief':1,'foe':0}}");
}

Test(objective, it_keeps_clear_of_a_foe_that_wakes_before_its_next_turn) {
    assert_game(CAREFUL_TOO, "'teams':[{'name':'enemy'},{'name':'player'}],"
        "'objectives':[{'side':'player','survive':2}],'map':['..........'],"
        "'units':[" UNIT(hero, player, 4, 0, 4, ",'hp':9," WEAPON(bow, 5, 200, "")) ","
                    BLADE(foe, enemy, 8, 0, 3, 40, 50, ",'behavior':'hold','wakes':2") "]", won);
}

Test(objective, a_hurt_lord_goes_on_if_no_other_can) {
    assert_game(GREEDY_TOO, "'objectives':[{'side':'enemy','defeat':['lord']}],"
        "'map':['.......','.......'],"
        "'units':[" BLADE(lord, player, 0, 0, 3, 10, 30, ",'max_hp':20") ","
                    BLADE(page, player, 0, 1, 3, 20, 1, "") "," DUMMY(foe, 6, 1, ",'defense':5") "]", won);
}

Test(objective, a_lord_who_need_only_last_picks_no_fatal_fight) {
    assert_game(GREEDY_TOO, "'map':['.....'],"
        "'objectives':[{'side':'player','survive':3},{'side':'enemy','defeat':['lord']}],"
        "'units':[" BLADE(lord, player, 0, 0, 3, 20, 5, "") ","
                    BLADE(foe, enemy, 3, 0, 0, 30, 30, "") "]", won);
}

Test(objective, a_lord_who_need_only_last_still_goes_to_a_safe_fight) {
    assert_game(GREEDY_TOO, "'map':['............'],'max_rounds':5,"
        "'objectives':[{'side':'player','survive':50},{'side':'enemy','defeat':['lord','ward']}],"
        "'units':[" BLADE(lord, player, 0, 0, 3, 20, 9, "") "," DUMMY(foe, 9, 0, "") ","
                    UNIT(ward, ally, 11, 0, 0, ",'hp':5") "]", won);
}

Test(objective, it_heals_the_unit_that_must_live) {
    assert_game(GREEDY_TOO, "'map':['.....'],"
        "'objectives':[{'side':'enemy','defeat':['lord']},{'side':'player','survive':1}],"
        "'units':[" UNIT(monk, player, 0, 0, 2, ",'hp':9,'items':[{'heal':10,'min_range':1,'max_range':1}]") ","
                    UNIT(lord, player, 3, 0, 0, ",'hp':3,'max_hp':20") "," BLADE(foe, enemy, 4, 0, 0, 9, 8, "") "]",
        won);
}
// clang-format on
