#include "tests/support/ask.h"
#include "tests/support/units.h"

static json_t *turn(const char *map, const char *units, const char *more) {
    return ask("tactics/ai-turn", "{'map':%s,'units':[%s],'team':'player'%s}", map, units, more);
}

// A unit whose blows always land.
#define SURE(id, team, x, y, move, hp, type, might)                                                \
    UNIT(id, team, x, y, move, ",'hp':" #hp "," WEAPON(type, might, 200, ""))

// clang-format off
Test(search, two_units_join_for_a_kill_that_neither_has_alone) {
    const char *units = SURE(a, player, 0, 0, 3, 20, sword, 6) ","
                        SURE(b, player, 0, 2, 3, 20, sword, 6) ","
                        SURE(brute, enemy, 2, 1, 3, 12, sword, 9) ","
                        UNIT(monk, enemy, 3, 0, 0, ",'hp':40");
    assert_json(turn("['....','....','....']", units, ""),
                "{'actions':[{'target':'brute'},{'target':'brute'}],'complete':true}");
}

Test(search, the_cell_that_both_can_use_goes_to_the_one_with_no_other) {
    const char *units = SURE(rider, player, 1, 0, 4, 20, sword, 6) ","
                        SURE(walker, player, 0, 1, 1, 20, sword, 6) ","
                        SURE(foe, enemy, 2, 1, 3, 12, sword, 5);
    json_t *reply = turn("['....',"
                         " '....']", units, "");
    bool walker_first = json_has(json_at(reply, "/actions/0"), "{'unit':'walker'}");
    assert_json(json_at(reply, walker_first ? "/actions/0" : "/actions/1"),
                "{'unit':'walker','x':1,'y':1,'target':'foe'}");
    assert_json(reply, "{'actions':[{'target':'foe'},{'target':'foe'}]}");
}

Test(search, the_archer_softens_a_foe_so_that_it_never_strikes_back) {
    const char *units = SURE(hero, player, 1, 0, 2, 10, sword, 6) ","
                        SURE(archer, player, 0, 0, 2, 10, bow, 6) ","
                        SURE(foe, enemy, 4, 0, 3, 12, sword, 9);
    assert_json(turn("['.....','.....']", units, ",'rules':{'pass_through':'friends'}"),
                "{'actions':[{'unit':'archer','x':2,'target':'foe'},"
                "            {'unit':'hero','x':3,'target':'foe'}]}");
}

Test(search, a_friend_in_the_corridor_goes_first) {
    const char *units = SURE(archer, player, 0, 0, 2, 10, bow, 6) ","
                        SURE(hero, player, 1, 0, 2, 20, sword, 6) ","
                        SURE(foe, enemy, 4, 0, 3, 12, sword, 5);
    assert_json(turn("['.....']", units, ""),
                "{'actions':[{'unit':'hero','x':3,'target':'foe'},"
                "            {'unit':'archer','x':2,'target':'foe'}]}");
}

Test(search, a_kill_is_not_worth_dying_for) {
    const char *units = SURE(hero, player, 2, 0, 3, 20, sword, 10) ","
                        UNIT(bait, enemy, 5, 0, 0, ",'hp':1,'max_hp':20") ","
                        SURE(guard, enemy, 6, 0, 0, 30, bow, 25);
    assert_json(turn("['.......']", units, ""),
                "{'actions':[{'target':null,'danger':{'attackers':[]}}]}");
    assert_json(turn("['.......']", units, ",'policy':'classic'"),
                "{'actions':[{'target':'bait','odds':{'kill_probability':1},"
                "             'danger':{'attackers':['guard'],'death_probability':1}}]}");
}

Test(search, the_way_to_the_foe_may_lead_away_from_it) {
    const char *units = SURE(hero, player, 4, 0, 2, 20, sword, 9) ","
                        SURE(foe, enemy, 4, 2, 0, 10, sword, 1);
    assert_json(turn("['.....',"
                     " '.####',"
                     " '.....']", units, ""), "{'actions':[{'x':2,'y':0}]}");
}

Test(search, a_unit_meets_a_coming_foe_from_cover) {
    const char *units = UNIT(hero, player, 0, 0, 2, ",'hp':20," SWORD) ","
                        UNIT(foe, enemy, 6, 0, 5, ",'hp':20," SWORD);
    assert_json(turn("['.O.....']", units, ",'rules':'gba'"), "{'actions':[{'x':1}]}");
}

Test(search, a_unit_holds_good_ground_against_a_foe_that_is_coming) {
    const char *units = UNIT(hero, player, 0, 0, 4, ",'hp':40," WEAPON(sword, 6, 90, "")) ","
                        UNIT(foe, enemy, 4, 0, 4, ",'hp':30," WEAPON(sword, 20, 100, ""));
    assert_json(turn("['O....']", units, ",'rules':'gba'"), "{'actions':[{'x':0,'target':null}]}");
}

Test(search, an_unarmed_unit_gets_out_of_reach) {
    const char *units = UNIT(monk, player, 2, 0, 2, ",'hp':10") ","
                        SURE(foe, enemy, 4, 0, 2, 20, sword, 9);
    assert_json(turn("['.....']", units, ""), "{'actions':[{'x':0,'odds':null}]}");
}

Test(search, a_foe_that_camps_is_finished) {
    const char *units = UNIT(a, player, 0, 0, 4, ",'hp':20," SWORD) ","
                        UNIT(b, player, 0, 1, 4, ",'hp':20," SWORD) ","
                        UNIT(c, player, 0, 2, 4, ",'hp':20," SWORD) ","
                        UNIT(camper, enemy, 8, 1, 0, ",'hp':9," SWORD);
    json_t *reply = ask("tactics/simulate", "{'map':['....#.....','....#...M.','..........'],"
                        "'units':[%s],'policies':{'player':'search'},'effort':2,'games':200}", units);
    cr_assert_geq(json_integer_value(json_at(reply, "/wins/player")), 180);
}

Test(ai_turn, danger_adds_up_the_foes_that_can_come) {
    const char *units = UNIT(monk, player, 2, 0, 0, ",'hp':10") ","
                        UNIT(left, enemy, 0, 0, 1, ",'hp':9," WEAPON(axe, 5, 50, "")) ","
                        UNIT(right, enemy, 4, 0, 1, ",'hp':9," WEAPON(axe, 5, 80, "")) ","
                        UNIT(far, enemy, 5, 0, 1, ",'hp':9," SWORD);
    assert_json(turn("['......']", units, ""),
                "{'actions':[{'danger':{'attackers':['left','right'],'death_probability':0.4}}]}");
}

Test(ai_turn, only_the_living_of_that_very_team_who_have_not_acted_move) {
    const char *units = UNIT(done, player, 0, 0, 1, ",'hp':9") ","
                        UNIT(dead, player, 1, 0, 1, ",'hp':0") ","
                        UNIT(pal, ally, 2, 0, 1, ",'hp':9") ","
                        UNIT(next, player, 3, 0, 1, ",'hp':9");
    assert_json(turn("['....']", units, ",'acted':['done','dead']"), "{'actions':[{'unit':'next'}]}");
    assert_json(turn("['....']", units, ",'acted':['done','next']"), "{'actions':[],'complete':true}");
}

Test(ai_turn, classic_units_choose_in_order_after_the_earlier_ones_have_moved) {
    const char *units = SURE(back, player, 0, 0, 3, 20, sword, 6) ","
                        SURE(front, player, 1, 0, 3, 20, sword, 6) ","
                        SURE(foe, enemy, 4, 0, 3, 12, sword, 5);
    assert_json(turn("['.....']", units, ",'policy':'classic'"),
                "{'actions':[{'unit':'back','x':0,'path':[{'x':0}]},{'unit':'front','x':3,"
                "'odds':{'kill_probability':0,'death_probability':0,'expected_damage':6}}]}");
}
// clang-format on

Test(ai_turn, the_same_request_gets_the_same_plan) {
    const char *request = project_file("examples/requests/tactics-ai-turn.json");
    json_t *first = ask_verbatim("tactics/ai-turn", request);
    assert_json(first, "{'complete':true}");
    cr_assert(json_equal(first, ask_verbatim("tactics/ai-turn", request)));
}

Test(ai_turn, bad_fields_are_named) {
    const char *hero = UNIT(hero, player, 0, 0, 1, ",'hp':9");
    assert_invalid(ask("tactics/ai-turn", "{'map':['.'],'units':[]}"), "/team");
    assert_invalid(turn("['.']", hero, ",'acted':['hero','nobody']"), "/acted/1");
    assert_invalid(turn("['.']", hero, ",'policy':'best'"), "/policy");
    assert_invalid(turn("['.']", hero, ",'effort':0"), "/effort");
    assert_over_limit(turn("['.']", hero, ",'effort':11"), "/effort");
}

Test(search, one_units_terms_sum_to_its_score) {
    json_t *best = json_at(ask("tactics/ai-action",
                               "{'map':['.F..'],'units':[%s,%s],'unit':'hero','policy':'search'}",
                               UNIT(hero, player, 0, 0, 3, ",'hp':20," SWORD),
                               UNIT(foe, enemy, 2, 0, 3, ",'hp':8," SWORD)),
                           "/best");
    assert_json(best, "{'x':1,'target':'foe','combat':{'attacker':{'damage':5}}}");
    double sum = 0;
    const char *name;
    json_t *term;
    json_object_foreach (json_at(best, "/terms"), name, term)
        sum += json_number_value(term);
    cr_assert_gt(json_number_value(json_at(best, "/terms/damage")), 0);
    cr_assert_float_eq(sum, json_number_value(json_at(best, "/score")), 1e-9);
}
