#include "tests/support/ask.h"
#include "tests/support/units.h"

// The hero comes first, and then the other units.
static json_t *threats(const char *map, const char *hero, const char *others) {
    return ask("tactics/threat-map", "{'map':%s,'units':[%s,%s],'unit':'hero'}", map, hero, others);
}

#define HERO(x, move, hp, more) UNIT(hero, player, x, 0, move, ",'hp':" #hp more)
#define RAIDER(id, x) UNIT(id, enemy, x, 0, 5, ",'hp':5," WEAPON(sword, 8, 50, ""))
#define BALLISTA(id, x) UNIT(id, enemy, x, 0, 40, ",'hp':5," WEAPON(bow, 5, 50, ",'max_range':12"))

static const char raiders[] = RAIDER(a, 2) "," RAIDER(b, 3) "," RAIDER(c, 4);

// H . a b c     Three hits kill the hero, and only one cell touches it.
Test(threat_map, in_a_corridor_a_unit_that_kills_each_attacker_faces_them_all) {
    assert_json(threats("['.....']", HERO(0, 0, 20, "," WEAPON(sword, 5, 100, "")), raiders),
                "{'tiles':[{'attackers':['a','b','c'],'death_probability':0.125,'exact':true}]}");
}

Test(threat_map, in_a_corridor_a_unit_that_kills_none_faces_one) {
    assert_json(threats("['.....']", HERO(0, 0, 20, ""), raiders),
                "{'tiles':[{'attackers':['a','b','c'],'death_probability':0,'exact':true}]}");
    assert_json(threats("['.....']", HERO(0, 0, 8, ""), raiders),
                "{'tiles':[{'death_probability':0.5}]}");
}

// H P . a     A friend holds the corridor.
Test(threat_map, friends_stay_and_shield) {
    const char *others = UNIT(pal, ally, 1, 0, 0, ",'hp':1") "," RAIDER(a, 3);
    assert_json(threats("['....']", HERO(0, 0, 1, ""), others),
                "{'danger':[{'x':1,'foes':['a']},{'x':2},{'x':3}],"
                "'tiles':[{'attackers':[],'death_probability':0}]}");
}

// . . H a     The danger zone stops at the hero, but only while it stands there.
Test(threat_map, reach_is_worked_out_anew_for_each_tile) {
    assert_json(threats("['....']", HERO(2, 2, 1, ""), RAIDER(a, 3)),
                "{'danger':[{'x':2}],'tiles':[{'x':0,'death_probability':0.5},{'x':1},{'x':2}]}");
}

Test(threat_map, foes_with_a_hundred_cells_to_shoot_from_are_exact) {
    const char *field = format_text("[%s]", repeated("'.........................'", ",", 25));
    assert_json(threats(field, HERO(12, 0, 10, ""), BALLISTA(a, 0) "," BALLISTA(b, 9)),
                "{'tiles':[{'death_probability':0.25,'exact':true}]}");
}

Test(threat_map, more_attackers_than_a_search_holds_get_a_bound) {
    const char *axeman = "'team':'enemy','y':0,'move':99,'hp':1," WEAPON(axe, 20, 100, "");
    const char *horde = "";
    for (int i = 1; i <= 70; i++)
        horde = format_text("%s,{'id':%d,'x':%d,%s}", horde, i, i, axeman);
    const char *corridor = format_text("'%s'", repeated(".", "", 71));
    assert_json(threats(corridor, HERO(0, 0, 999, ""), horde + 1),
                "{'tiles':[{'death_probability':1,'exact':false}]}");
}
