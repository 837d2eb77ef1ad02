#include "tests/support/ask.h"
#include "tests/support/units.h"

static json_t *preset(const char *name) {
    return ask(format_text("rules/%s", name), "%s", "");
}

static json_t *costs_along(const char *map, const char *fields) {
    return ask("tactics/move-range",
               "{'map':%s,'units':[" UNIT(hero, player, 0, 0, 99,
                                          ",'type':'cavalry'") "],'unit':'hero',%s}",
               map, fields);
}

Test(rules, a_presets_document_is_as_good_as_its_name) {
    static const char *const names[] = {"classic", "gba"};
    static const char *const routes[] = {"move-range", "combat", "combat-chain", "ai-action",
                                         "threat-map"};
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(routes); i++) {
        const char *route = format_text("tactics/%s", routes[i / 2]);
        const char *text =
            project_file(format_text("examples/requests/tactics-%s.json", routes[i / 2]));
        json_t *request = parse_text(text, strlen(text));
        json_object_set_new(request, "rules", json_string(names[i % 2]));
        json_t *by_name = ask_verbatim(route, json_text(request));
        json_object_set(request, "rules", preset(names[i % 2]));
        cr_assert_str_eq(json_text(ask_verbatim(route, json_text(request))), json_text(by_name));
    }
}

Test(rules, presets_are_served_whole) {
    assert_json(
        preset("GBA"),
        "{'attack_speed':'constitution','avoid':{'speed':0,'attack_speed':2,'luck':1},"
        "'accuracy':{'luck':0.5},'hit_roll':'double','triangle':{'damage':1,'hit':15},"
        "'terrain':{'throne':{'resistance':5},'peak':{'cost':{'flying':1,'armored':false}}}}");
    assert_json(preset("chess"), "{'status':404}");
}

Test(rules, changes_merge_into_the_base_at_every_depth) {
    assert_json(ask("tactics/combat",
                    "{'rules':{'base':'gba','accuracy':{'luck':0.29},'triangle':{'damage':3}},"
                    "'attacker':{'hp':1,'skill':5,'luck':100," WEAPON(
                        sword, 5, 10, "") "},"
                                          "'defender':{'hp':1," WEAPON(axe, 5, 10, "") "}}"),
                "{'attacker':{'hit':64,'damage':8}}");
    assert_json(costs_along("['.FM']", "'rules':{'terrain':{'Forest':{'cost':{'infantry':9}},"
                                       "'mountain':{'cost':{'default':5,'flying':1}}}}"),
                "{'tiles':[{'cost':0},{'cost':2},{'cost':7}]}");
}

Test(rules, a_negative_term_rounds_toward_minus_infinity) {
    assert_json(ask("tactics/combat",
                    "{'rules':{'avoid':{'attack_speed':0.5}},'attacker':{'hp':1," SWORD "},"
                    "'defender':{'hp':1," WEAPON(sword, 1, 1, ",'weight':3") "}}"),
                "{'attacker':{'hit':92}}");
}

Test(rules, new_terrain_has_a_symbol_by_legend_name_or_default) {
    const char *rules =
        "'rules':{'terrain':{'swamp':{'cost':4},'fort':{'cost':7}}},'legend':{'F':'SWAMP'}";
    assert_json(costs_along("[['plain','Swamp','F','f','o']]", rules),
                "{'tiles':[{'cost':0},{'cost':4},{'cost':8},{'cost':10},{'cost':17}]}");
    assert_invalid(costs_along("['.O']", "'rules':'classic'"), "/map/0");
}

Test(rules, a_legend_with_a_number_drops_the_default_digits) {
    const char *legend = "'legend':{'1':'plain','17':'forest'}";
    assert_json(costs_along("'1,17,.'", legend), "{'tiles':[{'cost':0},{'cost':2},{'cost':3}]}");
    assert_invalid(costs_along("[[1,4]]", legend), "/map/0/1");
}

Test(rules, faults_are_pointed_at) {
    static const char *const cases[][2] = {
        {"'rules':'chess'", "/rules"},
        {"'rules':{'base':'chess'}", "/rules/base"},
        {"'rules':{'double_treshold':3}", "/rules/double_treshold"},
        {"'rules':{'crit':{'skill':0.125}}", "/rules/crit/skill"},
        {"'rules':{'crit':{'skill':-1}}", "/rules/crit/skill"},
        {"'rules':{'crit':{'strength':1}}", "/rules/crit/strength"},
        {"'rules':{'terrain':{'bog':{'avoid':1}}}", "/rules/terrain/bog/cost"},
        {"'rules':{'terrain':{'bog':{'cost':{'flying':1}}}}", "/rules/terrain/bog/cost"},
        {"'rules':{'terrain':{'bog':{'cost':0}}}", "/rules/terrain/bog/cost"},
        {"'rules':{'terrain':{'bog':{'cost':true}}}", "/rules/terrain/bog/cost"},
        {"'rules':{'terrain':{'bog':{'cost':1},'Bog':{'cost':2}}}", "/rules/terrain/Bog"},
        {"'legend':{'s':'swamp'}", "/legend/s"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_invalid(costs_along("['.']", cases[i][0]), cases[i][1]);
}
