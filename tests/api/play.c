// What `play`, the catalog and the effects refuse, and where they say that the fault is.
#include "tests/support/ask.h"
#include "tests/support/units.h"

#define HERO UNIT(hero, player, 0, 0, 2, ",'hp':12," SWORD)
#define FOE UNIT(foe, enemy, 3, 0, 3, ",'hp':12," SWORD)

static json_t *play(const char *more) {
    return ask("tactics/play", "{'map':['.....'],'units':[" HERO "," FOE "],%s}", more);
}

static json_t *fight(const char *more, const char *attacker) {
    return ask("tactics/combat", "{%s,'attacker':{%s},'defender':{'hp':30}}", more, attacker);
}

// A list of so many items, in which %d is each one's number and then the next one's.
static const char *numbered(const char *format, int count) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    for (int i = 0; i < count; i++)
        cr_assert_geq(fprintf(out, "%s%s", i ? "," : "", format_text(format, i, i + 1)), 0);
    cr_assert_eq(fclose(out), 0);
    const char *kept = format_text("%s", text);
    free(text);
    return kept;
}

// clang-format off
Test(play, an_illegal_action_is_refused_with_its_place) {
    static const char *const actions[] = {
        "{'unit':'foe','x':3,'y':0}",
        "{'unit':'hero','x':4,'y':0}",
        "{'unit':'hero','x':3,'y':0}",
        "{'unit':'hero','x':1,'y':0,'target':'foe'}",
        "{'unit':'hero','x':2,'y':0,'target':'hero'}",
        "{'unit':'hero','x':2,'y':0,'target':'foe','weapon':1}",
        "{'unit':'hero','x':2,'y':0,'aim':{'x':3,'y':0},'weapon':0}",
        "{'unit':'hero','x':2,'y':0,'target':'hero','item':0}",
    };
    for (int i = 0; i < COUNT_OF(actions); i++) {
        json_t *reply = play(format_text("'actions':[%s]", actions[i]));
        assert_json(reply, "{'code':'invalid_request'}");
        cr_assert(strstr(json_text(json_at(reply, "/pointer")), "/actions/0"), "%s", json_text(reply));
    }
    assert_json(play("'actions':[{'unit':'hero','x':2,'y':0,'target':'foe'}]"), "{'waiting':['foe']}");
}

Test(play, each_limit_holds_and_one_more_is_refused) {
    for (int more = 0; more <= 1; more++) {
        json_t *replies[] = {
            play(format_text("'triggers':[%s]", numbered("{'name':'t%d','when':{'round':%d}}", 256 + more))),
            play(format_text("'rules':{'statuses':{%s}}", numbered("'s%d':{'turns':%d}", 32 + more))),
            play(format_text("'catalog':{'units':{%s}}", numbered("'u%d':{'x':%d}", 4096 + more))),
            play(format_text("'catalog':{'units':{%s,'u%d':{}}}", numbered("'u%d':{'like':'u%d'}", 15 + more), 15 + more)),
            play(format_text("'rules':{'formulas':{'damage':'base + friends(self, %d)'}}", 32 + more)),
            ask("tactics/play", "{'map':['.....'],'units':[" FOE "," UNIT(mage, player, 0, 0, 2, ",'hp':9,"
                WEAPON(magic, 5, 90, ",'area':{'shape':'line','size':%d}")) "]}", 32 + more),
        };
        for (int i = 0; i < COUNT_OF(replies); i++)
            cr_assert(json_has(replies[i], more ? "{'code':'limit_exceeded'}" : "{'over':false}"),
                      "%d: %.300s", i, json_text(replies[i]));
    }
}

Test(play, a_name_that_nothing_declares_is_refused) {
    assert_invalid(fight("'rules':'gba'", "'hp':9,'statuses':['dazed']"), "/attacker/statuses/0");
    assert_invalid(fight("'rules':'gba'", "'hp':9," WEAPON(sword, 5, 90, ",'inflicts':['dazed']")), "/attacker/weapon/inflicts/0");
    assert_invalid(play("'triggers':[{'name':'t','when':{'dead':['ghost']}}]"), "/triggers/0/when/dead/0");
    assert_invalid(play("'triggers':[{'name':'t','when':{'round':2},'cancel':['u']}]"), "/triggers/0/cancel/0");
}

#define CATALOG "'catalog':{'weapons':{'Iron':{'type':'sword','might':5,'hit':200},'steel':{'like':'iron','might':8}}," \
                "'units':{'knight':{'hp':20,'strength':2,'weapon':'iron','bonus':{'damage':1}}}}"

Test(catalog, a_unit_starts_from_its_entry_and_its_own_fields_win) {
    assert_json(fight(CATALOG, "'like':'KNIGHT'"), "{'attacker':{'damage':8}}");
    assert_json(fight(CATALOG, "'like':'knight','strength':4,'bonus':{'hit':1}"), "{'attacker':{'damage':10}}");
    assert_json(fight(CATALOG, "'like':'knight','weapons':['steel']"), "{'attacker':{'damage':11}}");
}

Test(catalog, a_fault_in_an_entry_points_into_it) {
    assert_invalid(fight("'catalog':{'units':{'a':{'hp':'x'}}}", "'like':'a'"), "/catalog/units/a/hp");
    assert_invalid(fight(CATALOG, "'like':'night'"), "/attacker/like");
    assert_detail(fight("'catalog':{'units':{'a':{'like':'b'},'b':{'like':'a'}}}", "'like':'a'"), "circle");
}
// clang-format on
