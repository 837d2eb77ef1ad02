#include "tests/support/ask.h"
#include "tests/support/units.h"

#define HERO UNIT(hero, player, 0, 0, 3, ",'hp':12," SWORD)
#define FOE UNIT(foe, enemy, 2, 0, 3, ",'hp':12," SWORD)

static json_t *level(const char *units, const char *more) {
    return ask("tactics/simulate", "{'map':['....'],'units':[%s],%s}", units, more);
}

// clang-format off
Test(level, an_objective_must_name_what_is_there) {
    assert_invalid(level(HERO "," FOE, "'objectives':[{'side':'player','defeat':['boss']}]"), "/objectives/0/defeat/0");
    assert_invalid(level(HERO "," FOE, "'objectives':[{'side':'rebels','survive':3}]"), "/objectives/0/side");
    assert_invalid(level(HERO "," FOE, "'objectives':[{'side':'player'}]"), "/objectives/0");
    assert_detail(level(HERO "," FOE, "'objectives':[{'side':'player','reach':[{'x':4,'y':0}]}]"), "4");
}

Test(level, a_team_must_be_listed_once) {
    assert_invalid(level(HERO "," FOE, "'teams':[{'name':'player'},{'name':'orcs'}]"), "/units/1/team");
    assert_invalid(level(HERO, "'teams':[{'name':'player'},{'name':'player'}]"), "/teams/1/name");
}

Test(level, two_units_share_a_cell_only_while_one_is_yet_to_arrive) {
    const char *units = HERO "," FOE "," UNIT(late, enemy, 2, 0, 3, ",'hp':1,'arrives':2");
    assert_json(level(units, "'games':1"), "{'games':1}");
    assert_invalid(level(units, "'round':2"), "/units/2");
}

Test(level, one_that_is_already_won_is_refused) {
    const char *units = HERO "," FOE "," UNIT(boss, enemy, 3, 0, 3, ",'hp':0");
    assert_invalid(level(units, "'objectives':[{'side':'player','defeat':['boss']}]"), "/objectives/0/defeat");
}
// clang-format on
