// A weapon's last uses change a fight, so no short cut or cache may forget them.
#include "tests/support/ask.h"
#include "tests/support/units.h"

// clang-format off
// The sword blunts the axe's blow, until its one use is spent on the first foe.
Test(wear, a_weapon_with_just_enough_uses_is_gone_for_the_next_foe) {
    for (int uses = 1; uses <= 2; uses++)
        assert_json(ask("tactics/threat-map", "{'map':['....'],'unit':'hero','units':["
            UNIT(hero, player, 1, 0, 0, ",'hp':10," WEAPON(sword, 1, 200, ",'uses':%d")) ","
            UNIT(near, enemy, 0, 0, 0, ",'hp':30," WEAPON(sword, 4, 200, "")) ","
            UNIT(far, enemy, 3, 0, 0, ",'hp':30," WEAPON(axe, 6, 200, ",'min_range':2,'max_range':2")) "]}", uses),
            format_text("{'tiles':[{'death_probability':%d,'exact':true}]}", uses == 1));
}

// Both are unhurt in each round, so only the uses tell the two fights apart. The cache checks some
// of its hits, so there are many games.
Test(wear, a_fight_is_not_taken_for_the_same_one_with_more_uses) {
    assert_json(ask("tactics/simulate", "{'rules':{'terrain':{'forest':{'heal':100,'defense':0}}},'map':['.F'],"
        "'games':200,'max_rounds':3,'policies':{'player':'greedy'},'units':["
        UNIT(hero, player, 0, 0, 0, ",'hp':10,'speed':9," WEAPON(sword, 2, 200, ",'uses':3")) ","
        UNIT(troll, enemy, 1, 0, 0, ",'hp':30") "]}"),
        "{'units':{'hero':{'damage_dealt':6}}}");
}
// clang-format on
