// One drawn position for each thing that the players weigh.
#include "tests/support/ask.h"
#include "tests/support/units.h"

#define BLADE(id, team, x, y, move, hp, might, more)                                               \
    UNIT(id, team, x, y, move, ",'hp':" #hp "," WEAPON(sword, might, 200, "") "" more)
#define ARMED(id, team, x, y, move, hp, weapons)                                                   \
    UNIT(id, team, x, y, move, ",'hp':" #hp ",'weapons':[" weapons "]")
#define DUMMY(id, x, y, hp) UNIT(id, enemy, x, y, 0, ",'hp':" #hp)

static const char *const everyone[] = {"greedy", "careful", "search", NULL};
static const char *const *const thinkers = everyone + 1;
static const char *const careful[] = {"careful", NULL};

// What one unit of the player does in the plan of each policy.
static void assert_plays(const char *const *policies, const char *level, const char *unit,
                         const char *wanted) {
    for (; *policies; policies++) {
        json_t *actions =
            json_at(ask("tactics/ai-turn", "{%s,'team':'player','policy':'%s'}", level, *policies),
                    "/actions");
        bool found = false;
        for (size_t i = 0; i < json_array_size(actions); i++)
            found |=
                json_has(json_array_get(actions, i), format_text("{'unit':'%s',%s}", unit, wanted));
        cr_assert(found, "%s: %s", *policies, json_text(actions));
    }
}

static void assert_games(const char *const *policies, const char *level, const char *wanted) {
    for (; *policies; policies++) {
        json_t *reply =
            ask("tactics/simulate", "{%s,'games':1,'log':true,'policies':{'player':'%s'}}", level,
                *policies);
        cr_assert(json_has(reply, wanted), "%s: %.3000s", *policies, json_text(reply));
    }
}

// clang-format off
Test(judgement, it_looks_before_it_steps_in) {
    assert_plays(thinkers, "'map':['..........'],"
        "'units':[" BLADE(hero, player, 0, 0, 5, 10, 3, "") "," BLADE(ogre, enemy, 8, 0, 3, 30, 10, "") "]",
        "hero", "'x':3");
}

// In the gap only one foe can stand beside the lord, but each dies to its counter and lets the next in.
Test(judgement, a_counter_that_kills_makes_room_for_the_next_foe) {
    assert_plays(everyone, "'map':['#####...','........','#####...'],'objectives':[{'side':'enemy','defeat':['lord']}],"
        "'rules':{'pass_through':'friends'},'units':[" BLADE(lord, player, 0, 1, 3, 10, 9, "") "," BLADE(a, enemy, 7, 0, 4, 5, 4, "") ","
                    BLADE(b, enemy, 7, 2, 4, 5, 4, "") "," BLADE(c, enemy, 6, 0, 3, 5, 4, "") "]",
        "lord", "'x':2");
}

Test(judgement, it_gangs_up_for_a_kill) {
    assert_plays(thinkers, "'map':['.....','.....','.....'],"
        "'units':[" BLADE(a, player, 2, 0, 2, 30, 5, "") "," BLADE(b, player, 2, 2, 2, 30, 5, "") ","
                    UNIT(soft, enemy, 0, 1, 0, ",'hp':11,'defense':0," SWORD) ","
                    UNIT(low, enemy, 4, 1, 0, ",'hp':10,'max_hp':30," SWORD) "]",
        "a", "'target':'low'");
}

Test(judgement, a_healer_takes_the_cell_where_it_is_least_likely_to_die) {
    assert_plays(thinkers, "'rules':{'terrain':{'forest':{'avoid':78}}},'map':['..F..','.....'],"
        "'units':[" UNIT(healer, player, 2, 1, 3, ",'hp':8,'items':[{'heal':9,'min_range':1}]") ","
                    BLADE(knight, player, 0, 1, 0, 40, 1, "") ","
                    UNIT(archer, enemy, 4, 1, 0, ",'hp':30," WEAPON(bow, 9, 95, ",'min_range':1,'max_range':9")) "]",
        "healer", "'x':2,'y':0");
}

Test(judgement, it_expects_reinforcements) {
    assert_plays(thinkers, "'teams':[{'name':'enemy'},{'name':'player'}],'map':['..........'],"
        "'units':[" BLADE(hero, player, 0, 0, 5, 10, 3, "") "," DUMMY(far, 9, 0, 30) ","
                    BLADE(late, enemy, 8, 0, 3, 30, 10, ",'arrives':2") "]",
        "hero", "'x':3");
}

Test(judgement, it_shields_a_friend_that_cannot_run) {
    assert_plays(careful, "'map':['.#...','.....','.#...'],"
        "'units':[" BLADE(knight, player, 0, 0, 3, 40, 1, "") "," UNIT(monk, player, 0, 1, 0, ",'hp':5") ","
                    BLADE(raider, enemy, 4, 1, 4, 30, 6, ",'defense':9") "],'rules':{'pass_through':'friends'}",
        "knight", "'y':1");
}

Test(judgement, it_holds_a_gate_against_foes_that_are_still_far_off) {
    assert_games(thinkers, "'map':['..#.........','............','..#.........'],"
        "'objectives':[{'side':'enemy','defeat':['queen']},{'side':'player','survive':7}],"
        "'units':[" UNIT(queen, player, 0, 1, 0, ",'hp':5") "," BLADE(guard, player, 3, 0, 3, 20, 4, ",'defense':6") ","
                    BLADE(a, enemy, 11, 0, 3, 30, 6, "") "," BLADE(b, enemy, 11, 2, 3, 30, 6, "") "]",
        "{'wins':{'player':1}}");
}

Test(judgement, it_waits_for_one_more_heal) {
    assert_games(thinkers, "'map':['......','......'],"
        "'units':[" BLADE(hero, player, 3, 0, 3, 3, 10, ",'max_hp':30") "," BLADE(boss, enemy, 0, 0, 0, 20, 9, "") ","
                    UNIT(medic, player, 4, 0, 2, ",'hp':9,'items':[{'heal':8,'min_range':1}]") "]",
        "{'wins':{'player':1},'survival':{'hero':1}}");
}

Test(judgement, a_lord_leaves_a_kill_that_would_cost_its_life) {
    assert_plays(everyone, "'map':['.........','.........'],'objectives':[{'side':'enemy','defeat':['lord']}],"
        "'units':[" BLADE(lord, player, 1, 0, 3, 9, 9, "") "," BLADE(squire, player, 0, 1, 1, 9, 9, "") ","
                    DUMMY(bait, 5, 0, 5) "," BLADE(ogre, enemy, 8, 0, 4, 30, 20, ",'behavior':'guard'") "]",
        "lord", "'target':null");
}

Test(judgement, it_does_not_walk_off_a_throne_that_a_foe_wants) {
    assert_plays(everyone, "'map':['.....','.....'],'objectives':[{'side':'enemy','reach':[{'x':0,'y':0}]}],"
        "'units':[" BLADE(king, player, 0, 0, 3, 20, 9, "") "," DUMMY(bait, 3, 0, 5) ","
                    UNIT(thief, enemy, 4, 1, 6, ",'hp':30,'defense':20") "]",
        "king", "'x':0,'y':0");
}

Test(judgement, it_takes_the_kill_that_wins) {
    assert_plays(everyone, "'map':['...'],'objectives':[{'side':'player','defeat':['boss']}],"
        "'units':[" UNIT(hero, player, 1, 0, 0, ",'hp':9," WEAPON(sword, 9, 60, "")) ","
                    UNIT(boss, enemy, 0, 0, 0, ",'hp':5,'max_hp':99,'speed':22") "," DUMMY(minion, 2, 0, 5) "]",
        "hero", "'target':'boss'");
}

Test(judgement, an_area_takes_in_most_foes_and_no_friend) {
    assert_plays(everyone, "'map':['.......'],"
        "'units':[" ARMED(mage, player, 0, 0, 0, 9, "{'type':'magic','might':5,'hit':200,'max_range':6,"
                          "'area':{'shape':'burst','size':1,'friends':true}}") ","
                    UNIT(friend, player, 2, 0, 0, ",'hp':5") "," DUMMY(a, 3, 0, 9) "," DUMMY(b, 4, 0, 9) "]",
        "mage", "'aim':{'x':4}");
}

#define STATUSES "'rules':{'statuses':{'held':{'turns':3,'stops':['acting','countering']},'spent':{'turns':4}}},"

Test(judgement, a_status_goes_to_the_foe_that_it_costs_most) {
    assert_plays(everyone, STATUSES "'map':['.....'],"
        "'units':[" ARMED(witch, player, 2, 0, 0, 30, "{'type':'bow','might':0,'hit':200,'inflicts':['held']}") ","
                    BLADE(rat, enemy, 0, 0, 2, 20, 1, "") "," BLADE(ogre, enemy, 4, 0, 2, 20, 12, "") "]",
        "witch", "'target':'ogre'");
}

Test(judgement, it_cures_a_friend_who_could_then_fight) {
    assert_plays(everyone, STATUSES "'map':['.....'],"
        "'units':[" UNIT(priest, player, 0, 0, 0, ",'hp':9,'items':[{'cures':['held'],'min_range':1}]") ","
                    BLADE(knight, player, 1, 0, 2, 30, 9, ",'statuses':['held']") "," BLADE(ogre, enemy, 3, 0, 2, 20, 5, "") "]",
        "priest", "'target':'knight','item':0");
}

Test(judgement, a_cooldown_is_kept_when_a_plain_blow_will_do) {
    assert_plays(everyone, STATUSES "'map':['....'],"
        "'units':[" ARMED(drake, player, 1, 0, 0, 30, "{'type':'sword','might':20,'hit':200,'cooldown':'spent'},"
                          "{'type':'sword','might':5,'hit':200}") ","
                    BLADE(rat, enemy, 0, 0, 2, 4, 1, "") "," BLADE(ogre, enemy, 3, 0, 2, 40, 5, "") "]",
        "drake", "'target':'rat','weapon':1");
}

Test(judgement, it_strikes_from_the_flank) {
    assert_plays(everyone, "'rules':{'formulas':{'damage':'base * (1 + flanks(self))'}},'map':['...','...','...'],"
        "'units':[" BLADE(thief, player, 1, 0, 3, 20, 4, "") "," UNIT(friend, player, 0, 1, 0, ",'hp':9") "," DUMMY(foe, 1, 1, 30) "]",
        "thief", "'x':2,'y':1,'target':'foe'");
}

Test(judgement, it_goes_to_a_side_goal_and_spares_a_recruit) {
    assert_games(thinkers, "'map':['............','............'],"
        "'triggers':[{'name':'village','when':{'enters':[{'x':0,'y':0}]},'wanted_by':'player'},"
        "{'name':'recruit','when':{'meets':['hero','stray']},'change':[{'units':['stray'],'team':'player'}],'wanted_by':'player'}],"
        "'units':[" BLADE(hero, player, 4, 0, 2, 20, 9, "") "," UNIT(stray, enemy, 6, 1, 0, ",'hp':5") "," DUMMY(foe, 11, 0, 5) "]",
        "{'triggers':{'village':1,'recruit':1},'wins':{'player':1}}");
}

Test(judgement, a_goal_comes_before_a_fight_only_if_it_is_one_move_away) {
    assert_plays(everyone, "'map':['......'],'units':[" BLADE(hero, player, 1, 0, 2, 20, 9, ",'goal':{'x':3,'y':0}") "," DUMMY(foe, 0, 0, 5) "]",
        "hero", "'x':3,'target':null");
    assert_plays(everyone, "'map':['......'],'units':[" BLADE(hero, player, 1, 0, 2, 20, 9, ",'goal':{'x':5,'y':0}") "," DUMMY(foe, 0, 0, 5) "]",
        "hero", "'target':'foe'");
    assert_plays(everyone, "'map':['.......'],"
        "'units':[" BLADE(guard, player, 4, 0, 2, 20, 9, ",'behavior':'guard','goal':{'x':6,'y':0}") "," DUMMY(foe, 0, 0, 5) "]",
        "guard", "'x':6");
}
// clang-format on
