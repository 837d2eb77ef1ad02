#include "tests/support/ask.h"
#include "tests/support/units.h"

static json_t *fight(const char *rules, const char *attacker, const char *defender) {
    return ask("tactics/combat", "{'rules':'%s','attacker':{%s},'defender':{%s}}", rules, attacker,
               defender);
}

Test(combat, the_demonstration_hero_hits_at_50_for_4) {
    assert_json(
        ask_verbatim("tactics/combat", project_file("examples/requests/tactics-combat.json")),
        "{'attacker':{'hit':50,'damage':4}}");
}

Test(combat, a_death_ends_the_fight) {
    const char *unit = "'hp':1," WEAPON(sword, 1, 60, "");
    assert_json(fight("classic", unit, unit),
                "{'kill_probability':0.6,'death_probability':0.24,'outcomes':["
                "{'attacker_hp':0,'defender_hp':1,'probability':0.24},"
                "{'attacker_hp':1,'defender_hp':0,'probability':0.6},"
                "{'attacker_hp':1,'defender_hp':1,'probability':0.16}]}");
}

Test(combat, a_defender_out_of_range_has_no_forecast) {
    assert_json(fight("classic", "'hp':9," WEAPON(bow, 2, 100, ""), "'hp':9,'speed':5," SWORD),
                "{'defender':null,'attacker':{'hit':90,'strikes':1}}");
}

Test(combat, rounding_does_not_decide_an_expected_kill) {
    // In floating point, 0.29 x 100 is just under 29.
    assert_json(fight("classic", "'hp':9," WEAPON(axe, 100, 29, ""), "'hp':29"),
                "{'attacker':{'expected_damage':29,'expected_kill':true}}");
    assert_json(fight("classic", "'hp':9," WEAPON(axe, 100, 29, ""), "'hp':30"),
                "{'attacker':{'expected_kill':false}}");
}

Test(combat, two_rolls_make_a_likely_hit_likelier) {
    assert_json(fight("gba", "'hp':9," WEAPON(axe, 1, 75, ""), "'hp':9," WEAPON(axe, 1, 30, "")),
                "{'attacker':{'hit_probability':0.8775},'defender':{'hit_probability':0.183}}");
}

Test(combat, one_reaver_turns_the_triangle_round_and_doubles_it) {
    assert_json(fight("gba", "'hp':9," WEAPON(sword, 5, 50, ",'reaver':true"),
                      "'hp':9," WEAPON(lance, 5, 50, "")),
                "{'attacker':{'hit':80,'damage':7},'defender':{'hit':20,'damage':3}}");
}

Test(combat, a_brave_round_is_finished_but_drains_only_with_a_use_left) {
    assert_json(fight("gba",
                      "'hp':1,'max_hp':30,'speed':9," WEAPON(sword, 4, 100,
                                                             ",'uses':1,'brave':true,'drain':true"),
                      "'hp':30"),
                "{'attacker':{'strikes':4},'outcomes':[{'attacker_hp':5,'defender_hp':22}]}");
}

Test(combat, a_flier_gets_only_the_cover_that_is_spelt_out) {
    const char *archer = "'hp':9," WEAPON(bow, 5, 90, ",'effective':['flying']");
    assert_json(fight("gba", archer, "'hp':9,'type':'flying','terrain':'Fort'"),
                "{'attacker':{'hit':90,'damage':15}}");
    assert_json(fight("gba", archer, "'hp':9,'type':'flying','terrain':{'defense':2,'avoid':20}"),
                "{'attacker':{'hit':70,'damage':13}}");
}

Test(combat, the_distance_comes_from_the_cells_when_both_have_one) {
    const char *mage = "'hp':9,'x':0,'y':0," WEAPON(anima, 5, 90, "");
    assert_json(fight("classic", mage, "'hp':9,'x':1,'y':1," SWORD), "{'defender':null}");
    assert_json(fight("classic", mage, "'hp':9," SWORD), "{'defender':{'hit':90}}");
    assert_invalid(fight("classic", mage, "'hp':9,'x':3,'y':0"), "/distance");
}

Test(combat, a_fight_that_cannot_happen_is_an_error) {
    assert_invalid(fight("classic", "'hp':9", "'hp':9"), "/attacker/weapon");
    assert_invalid(fight("classic", "'hp':9," SWORD, "'hp':0"), "/defender/hp");
    assert_invalid(fight("classic", "'hp':9," SWORD, "'luck':1"), "/defender/hp");
    assert_invalid(fight("classic", "'hp':9," SWORD, "'hp':9,'terrain':'fort'"),
                   "/defender/terrain");
}

Test(combat, an_error_about_the_distance_says_where_it_comes_from) {
    assert_detail(fight("classic", "'hp':9,'distance':1," SWORD, "'hp':9"), "goes beside");
    json_t *reply =
        fight("classic",
              "'hp':9,'weapons':[{'type':'axe','might':1,'hit':1,'cannot_target':['flying']},"
              "{'type':'bow','might':1,'hit':1}]",
              "'hp':9,'type':'flying'");
    assert_detail(reply, "as none is given), and its weapon 1 reaches");
}

Test(combat, the_largest_numbers_do_not_overflow) {
    const char *body =
        "{'rules':{'crit_multiplier':10,'effective_multiplier':10,'triangle':{'damage':999}},"
        " 'attacker':{'hp':999,'strength':999,'speed':999,'bonus':{'damage':999},"
        "   'weapon':{'type':'sword','might':999,'hit':999,'crit':999,"
        "             'brave':true,'reaver':true,'effective':['infantry']}},"
        " 'defender':{'hp':999,'bonus':{'defense':-999},'terrain':{'defense':-999},"
        "   'weapon':{'type':'lance','might':0,'hit':0}}}";
    assert_json(ask("tactics/combat", "%s", body),
                "{'attacker':{'damage':33966,'expected_damage':1358640},'kill_probability':1}");
}

#define ARCHER "{'hp':1," WEAPON(bow, 1, 50, "") "}"
#define FENCER "{'hp':1," WEAPON(sword, 1, 50, "") "}"

Test(combat_chain, the_one_who_risks_nothing_goes_first) {
    const char *body = "{'defender':" FENCER ",'attackers':[" FENCER "," ARCHER "],'order':'%s'}";
    assert_json(ask("tactics/combat-chain", body, "given"),
                "{'order':[0,1],'attackers':[{'death_probability':0.25},{'death_probability':0}]}");
    assert_json(ask("tactics/combat-chain", body, "best"),
                "{'order':[1,0],'kill_probability':0.75,"
                "'defender_hp':[{'hp':0,'probability':0.75},{'hp':1,'probability':0.25}],"
                "'attackers':[{'death_probability':0.125},{'death_probability':0}]}");
}

Test(combat_chain, a_broken_weapon_stays_broken) {
    assert_json(ask("tactics/combat-chain",
                    "{'defender':{'hp':9," WEAPON(sword, 5, 100, ",'uses':1") "},"
                                                                              "'attackers':[" FENCER
                                                                              "," FENCER "]}"),
                "{'attackers':[{'death_probability':1},{'death_probability':0}]}");
}

Test(combat_chain, eight_attackers_are_ordered_with_ties_to_the_lowest_indices) {
    assert_json(ask("tactics/combat-chain",
                    "{'order':'best','defender':" FENCER ",'attackers':[%s,%s]}",
                    repeated(FENCER, ",", 5), repeated(ARCHER, ",", 3)),
                "{'order':[5,6,7,0,1,2,3,4],'kill_probability':0.99609375}");
}
