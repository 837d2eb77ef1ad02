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

// Each policy ends the unit's turn between two columns.
static void assert_stops(const char *const *policies, const char *level, const char *unit,
                         int least, int most) {
    for (; *policies; policies++) {
        json_t *actions =
            json_at(ask("tactics/ai-turn", "{%s,'team':'player','policy':'%s'}", level, *policies),
                    "/actions");
        json_int_t x = -1;
        for (size_t i = 0; i < json_array_size(actions); i++)
            if (json_has(json_array_get(actions, i), format_text("{'unit':'%s'}", unit)))
                x = json_integer_value(json_at(json_array_get(actions, i), "/x"));
        cr_assert(x >= least && x <= most, "%s: %s", *policies, json_text(actions));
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

Test(judgement, it_wears_down_the_foe_that_is_wounded) {
    assert_plays(careful, "'map':['...'],"
        "'units':[" BLADE(hero, player, 1, 0, 0, 30, 3, "") "," DUMMY(fresh, 0, 0, 20) ","
                    UNIT(wounded, enemy, 2, 0, 0, ",'hp':10,'max_hp':20") "]",
        "hero", "'target':'wounded'");
}

Test(judgement, a_foe_that_keeps_its_post_is_left_for_later) {
    assert_plays(thinkers, "'map':['.....'],"
        "'units':[" ARMED(archer, player, 2, 0, 0, 30, "{'type':'bow','might':5,'hit':200}") ","
                    BLADE(sentry, enemy, 0, 0, 0, 18, 3, ",'behavior':'hold'") "," BLADE(raider, enemy, 4, 0, 1, 20, 3, "") "]",
        "archer", "'target':'raider'");
}

Test(judgement, a_rider_does_not_leave_the_foot_behind) {
    assert_stops(thinkers, "'map':['........................'],"
        "'units':[" BLADE(a, player, 0, 0, 2, 20, 5, "") "," BLADE(b, player, 1, 0, 2, 20, 5, "") ","
                    BLADE(rider, player, 2, 0, 9, 20, 5, "") "," BLADE(foe, enemy, 23, 0, 2, 60, 5, "") "],"
        "'rules':{'pass_through':'friends'}",
        "rider", 0, 5);
}

#define STANDOFF(round) "'round':" #round ",'map':['......'],'units':[" \
    BLADE(hero, player, 0, 0, 3, 20, 6, "") "," BLADE(foe, enemy, 5, 0, 3, 20, 13, "") "]"

Test(judgement, it_lets_the_foe_come_but_not_for_ever) {
    assert_plays(thinkers, STANDOFF(2), "hero", "'x':0");
    assert_stops(thinkers, STANDOFF(4), "hero", 1, 3);
}

Test(judgement, a_lord_keeps_away_from_foes_that_are_two_moves_off) {
    assert_stops(thinkers, "'round':2,'map':['.............','.............'],'objectives':[{'side':'enemy','defeat':['lord']}],"
        "'units':[" BLADE(lord, player, 3, 0, 3, 9, 5, "") "," BLADE(a, enemy, 11, 0, 4, 20, 9, "") ","
                    BLADE(b, enemy, 11, 1, 4, 20, 9, "") "]",
        "lord", 0, 2);
}

// The first foe may kill the squire, and the second then has a clear road.
Test(judgement, a_lord_does_not_trust_a_screen_that_may_fall) {
    assert_stops(careful, "'round':30,'map':['..........'],'objectives':[{'side':'enemy','defeat':['lord']}],'acted':['squire'],"
        "'rules':{'pass_through':'friends'},"
        "'units':[" BLADE(lord, player, 4, 0, 3, 9, 5, "") "," BLADE(squire, player, 5, 0, 1, 5, 1, "") ","
                    BLADE(a, enemy, 6, 0, 1, 20, 9, "") "," BLADE(b, enemy, 7, 0, 3, 20, 9, "") "]",
        "lord", 1, 2);
}

Test(judgement, a_lord_is_no_shield_to_itself) {
    json_t *reply = ask("tactics/ai-action", "{'policy':'careful','unit':'lord','top':9,'map':['...'],"
        "'objectives':[{'side':'enemy','defeat':['lord']}],"
        "'units':[" BLADE(lord, player, 0, 0, 0, 9, 9, "") "," BLADE(foe, enemy, 1, 0, 2, 9, 9, "") "]}");
    assert_json(json_at(reply, "/actions/0"), "{'target':'foe','terms':{'shielding':0}}");
}

// Neither raider can hurt it, so they have no way to the queen for as long as it stays.
Test(judgement, it_stays_in_a_gate_that_it_has_shut) {
    assert_plays(thinkers, "'map':['...#.....','.........','...#.....'],"
        "'objectives':[{'side':'enemy','defeat':['queen']},{'side':'player','survive':6}],"
        "'units':[" UNIT(queen, player, 0, 1, 0, ",'hp':6") "," UNIT(maid, player, 0, 0, 1, ",'hp':6") ","
                    UNIT(shield, player, 3, 1, 3, ",'hp':30,'defense':6") ","
                    BLADE(a, enemy, 5, 0, 3, 30, 6, "") "," BLADE(b, enemy, 6, 1, 3, 30, 6, "") "]",
        "shield", "'x':3,'y':1");
}

Test(judgement, a_kill_comes_before_a_deeper_wound) {
    assert_plays(careful, "'map':['...'],"
        "'units':[" BLADE(hero, player, 1, 0, 0, 30, 19, "") "," DUMMY(whole, 0, 0, 20) ","
                    UNIT(dying, enemy, 2, 0, 0, ",'hp':1,'max_hp':20") "]",
        "hero", "'target':'dying'");
}

// Only the second archer can reach the decoy, and it could not kill that alone.
Test(judgement, it_begins_a_kill_that_a_friend_can_finish) {
    assert_plays(careful, "'map':['.......'],"
        "'units':[" ARMED(a, player, 0, 0, 0, 30, "{'type':'bow','might':5,'hit':200}") "," DUMMY(shared, 2, 0, 10) ","
                    ARMED(b, player, 4, 0, 0, 30, "{'type':'bow','might':6,'hit':200}") ","
                    UNIT(decoy, enemy, 6, 0, 0, ",'hp':8,'max_hp':10") "]",
        "b", "'target':'shared'");
}

#define BAIT_UNDER_A_GUN(friends) "'round':2,'map':['.......','.......'],'acted':['x','y'],'units':[" \
    BLADE(hero, player, 0, 0, 2, 9, 9, "") "," BLADE(bait, enemy, 3, 0, 0, 5, 3, "") "," friends "," \
    ARMED(gun, enemy, 6, 0, 0, 30, "{'type':'bow','might':9,'hit':200,'max_range':4}") "]"

Test(judgement, friends_in_a_foes_reach_share_its_attention) {
    assert_plays(careful, BAIT_UNDER_A_GUN(BLADE(x, player, 0, 1, 0, 9, 9, "") "," BLADE(y, player, 1, 1, 0, 9, 9, "")),
        "hero", "'target':null");
    assert_plays(careful, BAIT_UNDER_A_GUN(BLADE(x, player, 5, 1, 0, 9, 9, "") "," BLADE(y, player, 4, 1, 0, 9, 9, "")),
        "hero", "'target':'bait'");
}

#define HOLDING_OUT "'objectives':[{'side':'player','survive':9}],"

Test(judgement, it_waits_in_cover) {
    assert_plays(thinkers, HOLDING_OUT "'map':['.F..........'],"
        "'units':[" BLADE(hero, player, 0, 0, 2, 20, 5, "") "," BLADE(foe, enemy, 11, 0, 2, 20, 5, "") "]",
        "hero", "'x':1");
}

Test(judgement, it_draws_a_foe_onto_its_counter) {
    assert_plays(careful, HOLDING_OUT "'map':['.......'],"
        "'units':[" BLADE(hero, player, 0, 0, 2, 40, 9, "") "," BLADE(foe, enemy, 5, 0, 2, 9, 1, "") "]",
        "hero", "'x':2");
}

Test(judgement, it_takes_a_scratch_to_counter_but_no_deep_wound) {
    assert_stops(careful, HOLDING_OUT "'map':['.......'],"
        "'units':[" BLADE(hero, player, 0, 0, 2, 20, 6, "") "," BLADE(foe, enemy, 5, 0, 2, 9, 18, "") "]",
        "hero", 0, 1);
}

// Two reinforcements may be due on one cell.
Test(judgement, a_lord_heeds_foes_that_are_yet_to_arrive) {
    assert_stops(thinkers, "'round':2,'map':['.............'],'objectives':[{'side':'enemy','defeat':['lord']}],"
        "'units':[" BLADE(lord, player, 3, 0, 3, 9, 5, "") "," BLADE(far, enemy, 12, 0, 1, 9, 1, "") ","
                    BLADE(a, enemy, 7, 0, 4, 20, 9, ",'arrives':3") "," BLADE(b, enemy, 7, 0, 4, 20, 9, ",'arrives':3") "]",
        "lord", 0, 2);
}

Test(judgement, of_two_weapons_that_do_as_well_it_keeps_the_one_in_hand) {
    assert_plays(everyone, "'map':['..'],'units':["
        UNIT(hero, player, 0, 0, 0, ",'hp':9,'equipped':1,'weapons':[{'type':'sword','might':9,'hit':200},"
                                    "{'type':'sword','might':9,'hit':200}]") "," DUMMY(foe, 1, 0, 5) "]",
        "hero", "'weapon':1");
}

Test(judgement, two_wings_close_up) {
    assert_stops(thinkers, HOLDING_OUT "'map':['.................'],"
        "'units':[" BLADE(left, player, 0, 0, 2, 20, 5, "") "," BLADE(foe, enemy, 8, 0, 1, 20, 5, "") ","
                    BLADE(right, player, 16, 0, 2, 20, 5, "") "]",
        "left", 2, 2);
}

Test(judgement, a_deep_wound_is_healed_before_a_scratch_is_dealt) {
    assert_plays(thinkers, "'map':['...'],"
        "'units':[" BLADE(hero, player, 0, 0, 0, 4, 5, ",'max_hp':20") ","
                    BLADE(medic, player, 1, 0, 0, 9, 1, ",'items':[{'heal':16,'min_range':1}]") ","
                    DUMMY(foe, 2, 0, 40) "]",
        "medic", "'target':'hero'");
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
