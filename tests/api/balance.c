// `compare` and `tune`: what they refuse, and levels whose answers are known.
#include "core/base/numbers.h"
#include "tests/support/ask.h"
#include "tests/support/melee.h"

// The hero strikes first, and wins if that kills. Else the counter kills the hero.
static const char *duel(const char *rules) {
    return format_text(
        "'map':['..'],'rules':%s,'policies':{'player':'classic'},'max_rounds':1,'units':["
        "{'id':'hero','team':'player','x':0,'y':0,'move':0,'hp':10,"
        "'weapon':{'type':'sword','might':10,'hit':100}},"
        "{'id':'ogre','team':'enemy','x':1,'y':0,'move':0,'hp':10,"
        "'weapon':{'type':'sword','might':12,'hit':100}}]",
        rules);
}

static json_t *compare(const char *variant) {
    return ask("tactics/compare", "{%s,'games':20,'variants':[{'name':'v',%s}]}", duel("'gba'"),
               variant);
}

static json_t *tune(const char *more) {
    return ask(
        "tactics/tune", "{%s,%s}",
        duel("{'define':{'aim':50},'formulas':{'hit':'if(self.weapon.might == 10, aim, 100)'}}"),
        more);
}

Test(compare, one_hp_turns_every_game) {
    assert_json(compare("'units':[{'team':'enemy','add':{'max_hp':1}}]"),
                "{'side':'player','complete':true,'base':{'wins':{'player':20}},"
                "'variants':[{'name':'v','changed':20,'difference':{'rate':-1,'low':-1}}]}");
}

Test(compare, hp_can_be_added_to_a_unit_that_states_no_max_hp) {
    assert_json(compare("'units':[{'ids':['ogre'],'add':{'hp':1}}]"),
                "{'variants':[{'changed':20}]}");
}

Test(compare, a_patch_keeps_the_preset) {
    const char *fort = "'patch':{'map':['.O'],'rules':{'crit_multiplier':2}}"; // only gba has one
    assert_json(compare(fort), "{'variants':[{'changed':20}]}");
}

Test(compare, changes_reach_what_comes_from_the_catalog) {
    const char *level =
        "'map':['..'],'max_rounds':1,'games':3,'policies':{'player':'classic'},"
        "'rules':{'tags':['big'],'stats':{'hide':0},'formulas':{'damage':'base - other.hide'}},"
        "'catalog':{'units':{'ogre':{'team':'enemy','move':0,'max_hp':9,'tags':['big'],"
        "'defense':1,'stats':{'HIDE':1}}}},"
        "'units':[{'id':1,'team':'player','x':0,'y':0,'move':0,'hp':9,"
        "'weapon':{'type':'axe','might':11,'hit':100}},{'id':2,'like':'ogre','x':1,'y':0}]";
    assert_json(ask("tactics/compare",
                    "{%s,'variants':[{'name':'a','units':[{'tag':'big','add':{'defense':1}}]},"
                    "{'name':'b','units':[{'tag':'big','add':{'hide':1}}]},"
                    "{'name':'c','patch':{'catalog':{'units':{'ogre':{'max_hp':10}}}}},"
                    "{'name':'at its max_hp','units':[{'tag':'big','add':{'hp':1}}]}]}",
                    level),
                "{'variants':[{'changed':3},{'changed':3},{'changed':3},{'changed':0}]}");
}

Test(compare, those_that_a_trigger_names_stay_and_those_that_have_acted_may_go) {
    const char *more = "'games':1,'without_each':'player','team':'player','acted':[0,2],"
                       "'triggers':[{'name':'t','when':{'meets':[2,4],'hurt':[6]},"
                       "'change':[{'units':[8],'behavior':'hold'}],'leave':[10]}]";
    assert_json(ask("tactics/compare", "{%s,%s}", melee(), more),
                "{'variants':[{'name':'0'},{'name':'12'}]}");
}

Test(compare, a_fault_points_at_the_variant) {
    const char *cases[][3] = {
        {"'units':null", "", "or both"},
        {"'patch':[]", "/patch", "must be an object"},
        {"'patch':{'map':['.']}", "/patch", "at /units/1/x: "},
        {"'patch':{'seed':3}", "/patch", "the same games"},
        {"'patch':{'variants':[]}", "/patch", "Unknown field"},
        {"'patch':{'teams':[{'name':'player','side':'us'},{'name':'enemy'}]}", "/patch", "whose"},
        {"'patch':{'map':['..#'],'objectives':[{'side':'player','reach':[{'x':2,'y':0}]}]}",
         "/patch", "ever walk"},
        {"'units':[{'add':{'hp':1}}]", "/units/0", "exactly one"},
        {"'units':[{'team':'ally','remove':true}]", "/units/0/team", "no unit"},
        {"'units':[{'team':'enemy','remove':true},{'ids':['ogre'],'remove':true}]", "/units/1/ids",
         "no unit"},
        {"'units':[{'team':'enemy'}]", "/units/0", "either"},
        {"'units':[{'team':'enemy','add':{}}]", "/units/0/add", "needs a stat"},
        {"'units':[{'team':'enemy','add':{'strenght':1}}]", "/units/0/add/strenght", "Did you"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *reply = compare(cases[i][0]);
        assert_invalid(reply, format_text("/variants/0%s", cases[i][1]));
        assert_detail(reply, cases[i][2]);
    }
}

Test(compare, it_takes_64_variants) {
    const char *format = "{%s,'games':1,'variants':[%s]}";
    const char *one = "{'name':'v','patch':{}}";
    assert_json(ask("tactics/compare", format, melee(), repeated(one, ",", 64)),
                "{'complete':true}");
    assert_over_limit(ask("tactics/compare", format, melee(), repeated(one, ",", 65)), "/variants");
    assert_invalid(ask("tactics/compare", "{%s}", melee()), "/variants");
}

// Cancels a request at ever later points, and gives the last of its partial replies.
static json_t *cut_short(const char *route, const char *more, void (*check)(json_t *cut)) {
    const char *body =
        double_quoted(format_text("{%s,'policies':{'player':'greedy'},%s}", melee(), more));
    json_t *last = NULL;
    for (int stop = 0;; stop += 1 + stop / 2) {
        json_t *cut = ask_for_polls(route, body, &(int){stop});
        if (json_has(cut, "{'complete':true}"))
            return last;
        if (!last && json_has(cut, "{'code':'cancelled'}"))
            continue;
        assert_json(last = cut, "{'complete':false,'stopped_by':'cancel'}");
        check(cut);
    }
}

static void has_the_same_games(json_t *cut) {
    cr_assert_eq(json_array_size(json_at(cut, "/variants")), 7);
    cr_assert(json_equal(json_at(cut, "/base/games"), json_at(cut, "/variants/6/report/games")));
}

Test(compare, cut_short_all_have_played_the_same_games) {
    cr_assert(
        cut_short("tactics/compare", "'without_each':'enemy','games':20", has_the_same_games));
}

static void has_a_setting(json_t *cut) {
    cr_assert(json_at(cut, "/curve/0") && json_at(cut, "/setting") && json_at(cut, "/patch"));
    cr_assert(json_at(cut, "/win_rate/rate") || json_has(cut, "{'win_rate':null,'found':false}"));
}

Test(tune, cut_short_it_gives_the_best_so_far) {
    const char *more = "'games':10,'target':0.5,"
                       "'knob':{'team':'enemy','add':{'defense':1},'from':0,'to':1}";
    cr_assert(cut_short("tactics/tune", more, has_a_setting));
}

Test(tune, it_finds_the_chance_to_hit_that_is_the_target) {
    json_t *reply = tune("'knob':{'define':'aim','from':0,'to':100},'target':0.7");
    double setting = json_number_value(json_at(reply, "/setting"));
    cr_assert(setting >= 67 && setting <= 73, "%s", json_text(reply));
    assert_json(reply, format_text("{'cliff':null,'complete':true,"
                                   "'patch':{'rules':{'define':{'aim':%g}}}}",
                                   setting));
}

Test(tune, a_target_in_a_cliff_gets_the_nearer_edge) {
    assert_json(tune("'knob':{'team':'enemy','add':{'max_hp':1},'from':-5,'to':30},'target':0.2"),
                "{'found':false,'cliff':{'from':0,'to':1},'win_rate':{'rate':0}}");
}

Test(tune, with_no_target_the_curve_is_the_answer) {
    json_t *reply = tune("'knob':{'define':'aim','from':-0.3,'to':0.3,'step':0.3},'games':5");
    assert_json(reply, "{'curve':[{'setting':-0.3,'games':5},{'setting':0},{'setting':0.3}]}");
    cr_assert_null(json_at(reply, "/setting"));
}

Test(tune, a_fault_points_at_the_knob) {
    const char *cases[][2] = {
        {"null", ""},
        {"{'define':'aims','from':0,'to':1}", "/define"},
        {"{'define':'aim','to':1}", "/from"},
        {"{'define':'aim','from':2,'to':1}", "/to"},
        {"{'define':'aim','from':0,'to':1,'step':0}", "/step"},
        {"{'define':'aim','from':0,'to':1,'team':'enemy'}", "/team"},
        {"{'team':'enemy','from':0,'to':1}", "/add"},
        {"{'team':'enemy','add':{'hp':1},'from':0.2,'to':0.8}", "/to"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_invalid(tune(format_text("'knob':%s", cases[i][0])),
                       format_text("/knob%s", cases[i][1]));
    assert_over_limit(tune("'knob':{'define':'aim','from':0,'to':1,'step':1e-9}"), "/knob/step");
}
