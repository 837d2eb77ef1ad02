// Fights with dice have thousands of endings. A route that plays many must not keep or repeat them.
#include "tests/support/ask.h"

#define SWORD(more) "'weapon':{'type':'sword','might':0,'hit':70,'crit':5" more "}"
#define AT(id, team, x, y, more)                                                                   \
    "{'id':'" id "','team':'" team "','x':" #x ",'y':" #y ",'move':0," more "}"

Test(dice_budget, a_chain_gives_back_the_memory_of_each_fight) {
    const char *fighter = "{'hp':100," SWORD("") "}";
    const char *body = "{'rules':{'dice':'2d6','formulas':{'damage':'roll + 5','strikes':2}},"
                       "'defender':%s,'attackers':[%s,%s,%s,%s]}";
    json_t *unarmed =
        ask("tactics/combat-chain", body, "{'hp':100}", fighter, fighter, fighter, fighter);
    test_limits.memory_bytes = 8 << 20;
    json_t *armed = ask("tactics/combat-chain", body, fighter, fighter, fighter, fighter, fighter);
    assert_json(armed, format_text("{'kill_probability':%s}",
                                   json_text(json_at(unarmed, "/kill_probability"))));
}

Test(dice_budget, a_threat_map_does_not_try_a_large_fight_at_every_hp) {
    const char *body = double_quoted(
        "{'rules':{'dice':'2d6','formulas':{'damage':'roll','strikes':3,'rounds':2}},'map':['..'],"
        "'unit':'a','units':[" AT(
            "a", "player", 0, 0,
            "'hp':33,'max_hp':100," SWORD(
                ",'drain':true,'uses':20")) "," AT("b", "enemy", 1, 0,
                                                   "'hp':100," SWORD(",'drain':true")) "]}");
    int polls = 2000;
    assert_json(ask_for_polls("tactics/threat-map", body, &polls), "{'tiles':[{'exact':true}]}");
}

static const char *const kill_question =
    "{'rules':{'dice':'4d6','formulas':{'damage':'roll','strikes':2}},'map':['...'],'team':'player'"
    ","
    "'targets':['t'],'units':[" AT("t", "enemy", 1, 0, "'hp':50," SWORD(",'drain':true")) "," AT(
        "a", "player", 0, 0, "'hp':99," SWORD("")) "," AT("b", "player", 2, 0,
                                                          "'hp':98," SWORD("")) "]}";

Test(dice_budget, a_kill_chance_that_is_cut_short_keeps_what_it_has_proved) {
    int polls = INT32_MAX;
    json_t *whole = ask_for_polls("tactics/kill-chance", double_quoted(kill_question), &polls);
    assert_json(whole, "{'exact':true}");
    polls = (INT32_MAX - polls) / 4;
    json_t *part = ask_for_polls("tactics/kill-chance", double_quoted(kill_question), &polls);
    assert_json(part, "{'exact':false}");
    cr_assert_gt(json_number_value(json_at(part, "/probability")), 0);
    cr_assert_leq(json_number_value(json_at(part, "/probability")),
                  json_number_value(json_at(whole, "/probability")));
    assert_json(json_at(part, "/plan/0/odds"), json_text(json_at(whole, "/plan/0/odds")));
}
