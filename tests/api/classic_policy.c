#include "tests/support/ask.h"
#include "tests/support/units.h"

static json_t *choose(const char *map, const char *units) {
    return ask("tactics/ai-action", "{'map':%s,'units':[%s],'unit':'hero','top':9}", map, units);
}

#define HERO(x, move) UNIT(hero, player, x, 0, move, ",'hp':20," SWORD)

Test(classic_policy, the_demonstration_bandit_waits_on_his_mountain) {
    assert_json(
        ask_verbatim("tactics/ai-action", project_file("examples/requests/tactics-ai-action.json")),
        "{'best':{'x':6,'y':5,'target':null,'score':51,'path':[{'x':6,'y':5}],"
        "'terms':{'terrain':28,'approach':23}}}");
}

Test(classic_policy, an_attack_shows_its_terms_path_and_fight) {
    assert_json(choose("['.F.']", HERO(0, 3) "," UNIT(foe, enemy, 2, 0, 3, ",'hp':20," SWORD)),
                "{'best':{'x':1,'target':'foe','score':88.6,'path':[{'x':0},{'x':1}],"
                "'terms':{'kill':0,'damage':45,'accuracy':45,'counter':-22.4,'terrain':21,"
                "'exposure':0,'caution':0},'combat':{'defender':{'hit':70,'damage':4}}}}");
}

Test(classic_policy, neither_an_ally_nor_the_dead_is_a_target) {
    assert_json(choose("['...']", HERO(1, 0) "," UNIT(pal, ally, 0, 0, 1, ",'hp':1") "," UNIT(
                                      foe, enemy, 2, 0, 1, ",'hp':0," SWORD)),
                "{'actions':[{'target':null,'score':0}]}");
}

Test(classic_policy, ties_go_to_the_cheaper_path_then_reading_order_then_the_first_target) {
    assert_json(choose("['...']", HERO(1, 1)), "{'actions':[{'x':1},{'x':0},{'x':2}]}");
    assert_json(choose("['...']", HERO(1, 0) "," UNIT(b, enemy, 2, 0, 0, ",'hp':9") "," UNIT(
                                      a, enemy, 0, 0, 0, ",'hp':9")),
                "{'actions':[{'target':'b'},{'target':'a'}]}");
}
