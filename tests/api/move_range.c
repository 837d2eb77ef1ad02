#include "tests/support/ask.h"
#include "tests/support/units.h"

static json_t *range(const char *map, const char *units, const char *more) {
    return ask("tactics/move-range", "{'map':%s,'units':[%s],'unit':'hero'%s}", map, units, more);
}

#define HERO(move) UNIT(hero, player, 0, 0, move, "")

Test(move_range, the_demonstration_hero_can_stop_on_43_cells) {
    json_t *reply = ask_verbatim("tactics/move-range",
                                 project_file("examples/requests/tactics-move-range.json"));
    cr_assert_eq(json_array_size(json_at(reply, "/tiles")), 43);
}

Test(move_range, the_cheapest_way_is_not_the_first_found) {
    json_t *reply = range("['.F#','...']", HERO(3), ",'to':{'x':2,'y':1}");
    assert_json(json_at(reply, "/tiles/4"), "{'x':2,'y':1,'cost':3}");
    assert_json(reply, "{'path':[{'x':0,'y':0},{'x':0,'y':1},{'x':1,'y':1},{'x':2,'y':1}]}");
}

Test(move_range, the_cell_entered_is_charged_not_the_cell_left) {
    assert_json(range("['.M.']", HERO(2), ",'to':{'x':1,'y':0}"),
                "{'tiles':[{'x':0,'cost':0}],'path':null}");
    assert_json(range("['#..']", HERO(1), ""), "{'tiles':[{'cost':0},{'cost':1}]}");
}

Test(move_range, each_type_pays_its_own_costs) {
    assert_json(range("['.M#']", UNIT(hero, player, 0, 0, 9, ",'type':'Cavalry'"), ""),
                "{'tiles':[{'cost':0}]}");
    assert_json(range("['.M#']", UNIT(hero, player, 0, 0, 9, ",'type':'armored'"), ""),
                "{'tiles':[{'cost':0},{'cost':3}]}");
    assert_json(range("['.M#']", UNIT(hero, player, 0, 0, 9, ",'type':'flying'"), ""),
                "{'tiles':[{'cost':0},{'cost':1},{'cost':2}]}");
}

Test(move_range, the_living_block_but_friends_may_let_it_pass) {
    const char *with_friend = HERO(2) "," UNIT(pal, ally, 1, 0, 0, "");
    assert_json(range("['...']", with_friend, ""), "{'tiles':[{'x':0}]}");
    assert_json(range("['...']", with_friend, ",'rules':'gba'"), "{'tiles':[{'x':0},{'x':2}]}");
    assert_json(range("['...']", HERO(2) "," UNIT(foe, enemy, 1, 0, 0, ""), ",'rules':'gba'"),
                "{'tiles':[{'x':0}]}");
    assert_json(range("['...']", HERO(2) "," UNIT(foe, enemy, 1, 0, 0, ",'hp':0"), ""),
                "{'tiles':[{'x':0},{'x':1},{'x':2}]}");
}

Test(move_range, a_zone_of_control_ends_a_move_but_lets_one_begin) {
    const char *rules = ",'rules':{'zone_of_control':true}";
    assert_json(range("['....','##.#']", HERO(3) "," UNIT(foe, enemy, 2, 1, 0, ""), rules),
                "{'tiles':[{'x':0},{'x':1},{'x':2}]}");
    assert_json(range("['...','.##']", HERO(3) "," UNIT(foe, enemy, 0, 1, 0, ""), rules),
                "{'tiles':[{'x':0},{'x':1},{'x':2}]}");
}

Test(move_range, targets_are_living_foes_with_their_ids_as_sent) {
    assert_json(range("['...','...']",
                      UNIT(hero, player, 0, 0, 1, "," SWORD) "," UNIT(
                          pal, ally, 0, 1, 0, "") ","
                                                  "{'id':7,'team':'ENEMY','x':1,'y':1,'move':0},"
                                                  "{'id':'8','team':'enemy','x':2,'y':0,'move':0}",
                      ""),
                "{'targets':[{'id':7,'from':[{'x':1,'y':0}]},{'id':'8','from':[{'x':1,'y':0}]}]}");
}

Test(move_range, a_default_end_of_a_range_gives_way_to_a_given_one) {
    const char *line = "['.....']";
    assert_json(range(line, UNIT(hero, player, 0, 0, 0, "," WEAPON(bow, 1, 1, "")), ""),
                "{'attack_tiles':[{'x':2}]}");
    assert_json(
        range(line, UNIT(hero, player, 0, 0, 0, "," WEAPON(bow, 1, 1, ",'max_range':1")), ""),
        "{'attack_tiles':[{'x':1}]}");
    assert_json(
        range(line, UNIT(hero, player, 0, 0, 0, "," WEAPON(dark, 1, 1, ",'min_range':3")), ""),
        "{'attack_tiles':[{'x':3}]}");
    assert_json(range(line, UNIT(hero, player, 0, 0, 0, "," WEAPON(axe, 1, 1, ",'uses':0")), ""),
                "{'attack_tiles':[]}");
}

Test(move_range, impossible_units_are_errors) {
    assert_invalid(range("['..']", HERO(1) "," UNIT(foe, enemy, 0, 0, 1, ""), ""), "/units/1");
    assert_invalid(range("['..']", HERO(1) "," UNIT(hero, enemy, 1, 0, 1, ""), ""), "/units/1/id");
    assert_invalid(range("['..']", UNIT(hero, player, 5000, 0, 1, ""), ""), "/units/0/x");
    assert_invalid(range("['..']", UNIT(hero, player, 0, 0, 1, ",'hp':0"), ""), "/unit");
    assert_invalid(range("['..']", UNIT(other, player, 0, 0, 1, ""), ""), "/unit");
    assert_invalid(range("['..']", UNIT(hero, player, 0, 0, 1, ",'hp':3,'max_hp':2"), ""),
                   "/units/0/hp");
    assert_invalid(range("['..']", UNIT(hero, playr, 0, 0, 1, ""), ""), "/units/0/team");
    assert_invalid(range("['..']",
                         "{'id':1,'team':'ally','x':0,'y':0,'move':1},"
                         "{'id':'1','team':'ally','x':1,'y':0,'move':1}",
                         ""),
                   "/units/1/id");
}
