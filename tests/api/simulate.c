#include "tests/support/ask.h"
#include "tests/support/units.h"

#define HERO UNIT(hero, player, 0, 0, 3, ",'hp':12," SWORD)
#define FOE UNIT(foe, enemy, 2, 0, 3, ",'hp':12," SWORD)

static json_t *simulate(const char *units, const char *more) {
    return ask("tactics/simulate", "{'map':['...'],'units':[%s]%s}", units, more);
}

static int wins(const char *more) {
    return (int)json_integer_value(json_at(simulate(HERO "," FOE, more), "/wins/player"));
}

// clang-format off
Test(simulate, the_log_tells_each_strike) {
    const char *units = UNIT(hero, player, 0, 0, 3, ",'hp':9," WEAPON(sword, 2, 100, ",'crit':100")) ","
                        UNIT(foe, enemy, 2, 0, 0, ",'hp':8," WEAPON(sword, 1, 0, ""));
    assert_json(simulate(units, ",'games':1,'log':true"),
        "{'log':{'winner':'player','rounds':1,'actions':["
        " {'round':1,'unit':'hero','x':1,'y':0,'path':[{'x':0},{'x':1}],'target':'foe',"
        "  'strikes':[{'unit':'hero','result':'critical','damage':6},"
        "             {'unit':'foe','result':'miss','damage':0}],'unit_hp':9,'target_hp':2},"
        " {'round':1,'unit':'foe','target':'hero',"
        "  'strikes':[{'unit':'foe'},{'unit':'hero','damage':2}],'unit_hp':0,'target_hp':9}]}}");
}

Test(simulate, allies_go_last_and_keep_their_side_alive) {
    const char *units = UNIT(pal, ally, 0, 0, 0, ",'hp':1," WEAPON(bow, 9, 100, "")) ","
                        UNIT(hero, player, 1, 0, 0, ",'hp':1") ","
                        UNIT(foe, enemy, 2, 0, 0, ",'hp':9," WEAPON(axe, 9, 100, ""));
    assert_json(simulate(units, ",'log':true"),
        "{'wins':{'player':100},'survival':{'pal':1,'hero':0,'foe':0},'log':{'actions':["
        " {'unit':'hero','target':null,'strikes':[],'target_hp':null},{'unit':'foe'},{'unit':'pal'}]}}");
}

Test(simulate, a_weapon_that_wears_out_leaves_a_draw) {
    const char *units = UNIT(hero, player, 0, 0, 3, ",'hp':9," WEAPON(axe, 4, 100, ",'uses':2")) ","
                        UNIT(monk, enemy, 2, 0, 0, ",'hp':9");
    assert_json(simulate(units, ",'max_rounds':7,'log':true"),
                "{'games':100,'draws':100,'log':{'winner':null,'rounds':7}}");
}
// clang-format on

Test(simulate, a_side_with_nobody_has_already_lost) {
    assert_json(simulate(FOE, ",'games':3,'log':true"),
                "{'wins':{'player':0,'enemy':3},'log':{'rounds':0,'actions':[]}}");
    assert_json(simulate("", ",'games':3"), "{'draws':3,'survival':{},'complete':true}");
}

Test(simulate, the_interval_is_wilsons) {
    // With every game won, the low end is n / (n + z^2).
    assert_json(simulate(HERO, ",'games':10"),
                "{'win_rates':{'player':{'rate':1,'low':0.7224672001371,'high':1},"
                "              'enemy':{'rate':0,'low':0,'high':0.2775327998629}}}");
}

Test(simulate, a_run_can_be_split_into_parts) {
    int whole = wins(",'seed':7,'games':300");
    cr_assert(whole > 0 && whole < 300);
    cr_assert_eq(wins(",'seed':7,'games':100") + wins(",'seed':7,'games':200,'first_game':100"),
                 whole);
    cr_assert_neq(wins(",'seed':8,'games':3000"), wins(",'seed':7,'games':3000"));
}

Test(simulate, bad_fields_are_named) {
    assert_invalid(simulate(HERO, ",'games':0"), "/games");
    assert_over_limit(simulate(HERO, ",'max_rounds':1001"), "/max_rounds");
    assert_invalid(simulate(HERO, ",'seed':-1"), "/seed");
    assert_invalid(simulate(HERO, ",'policies':{'allies':'search'}"), "/policies/allies");
    assert_invalid(simulate(HERO, ",'policies':{'enemy':'wild'}"), "/policies/enemy");
    assert_invalid(simulate(HERO, ",'effort':'high'"), "/effort");
    assert_over_limit(simulate(HERO, ",'effort':{'player':1,'enemy':11}"), "/effort/enemy");
}
