#include "tests/support/ask.h"
#include "tests/support/melee.h"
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
    assert_json(simulate(units, ",'games':1,'log':true,'policies':{'player':'classic','enemy':'classic'}"),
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

Test(simulate, a_team_with_no_policy_walks_round_a_wall) {
    const char *level = "{'map':['.#.','.#.','.#.','...'],'units':[" UNIT(hero, player, 0, 0, 0,
                                                                          ",'hp':1") "," FOE "]%s}";
    assert_json(ask("tactics/simulate", format_text("%s", level), ""),
                "{'wins':{'enemy':100},'policies':{'enemy':'greedy'}}");
    assert_json(
        ask("tactics/simulate", format_text("%s", level), ",'policies':{'player':'classic'}"),
        "{'wins':{'enemy':100},"
        "'policies':{'player':'classic','enemy':'greedy','ally':'classic'}}");
}

Test(simulate, games_last_as_long_as_survive_needs) {
    const char *units =
        UNIT(hero, player, 0, 0, 0, ",'hp':1") "," UNIT(foe, enemy, 2, 0, 0, ",'hp':1");
    const char *siege = ",'games':2,'objectives':[{'side':'player','survive':40}]";
    assert_json(simulate(units, siege), "{'wins':{'player':2},'rounds':{'max':40}}");
    assert_json(simulate(units, format_text("%s,'round':5", siege)), "{'rounds':{'max':36}}");
    assert_json(simulate(units, format_text("%s,'max_rounds':39", siege)), "{'draws':2}");
}

static json_t *race(const char *row, const char *more_units, const char *by) {
    return ask("tactics/simulate",
               "{'map':['%s'],'games':1,'units':[" UNIT(hero, player, 0, 0, 1, ",'hp':1") "," UNIT(
                   foe, enemy, 4, 0, 0,
                   ",'hp':1") "%s],'objectives':[{'side':'enemy',"
                              "'survive':9},{'side':'player','reach':[{'x':3,'y':0}]%s}]}",
               row, more_units, by);
}

Test(simulate, a_cell_that_nobody_can_walk_to_is_an_error) {
    const char *late = "," UNIT(late, ally, 3, 0, 1, ",'hp':1,'arrives':2");
    const char *fast = "," UNIT(fast, player, 1, 0, 5, ",'hp':1");
    const char *place = "/objectives/1/reach";
    assert_json(race(".....", "", ""), "{'wins':{'player':1}}");
    assert_invalid(race("..#..", "", ""), place);
    assert_invalid(race("...#.", "", ""), place);
    assert_invalid(race("..F..", "", ""), place); // a forest costs more than the hero's move
    assert_json(race("..F..", fast, ""), "{'wins':{'player':1}}");
    assert_invalid(race("..F..", fast, ",'by':['hero']"), place);
    assert_json(race("..#..", late, ""), "{'wins':{'player':1}}");
}

Test(simulate, losses_and_clean_wins_add_up_from_each_game) {
    json_t *reply =
        ask("tactics/simulate",
            "{'map':['...','...'],'games':200,'first_game':7,'each_game':true,'units':[" HERO
            "," UNIT(pal, player, 0, 1, 3, ",'hp':7," SWORD) "," FOE "," UNIT(
                thug, enemy, 2, 1, 3, ",'hp':7," SWORD) "]}");
    int losses[3] = {0};
    int clean = 0;
    size_t i;
    json_t *result;
    json_array_foreach (json_at(reply, "/results"), i, result) {
        const char *dead = json_text(json_at(result, "/dead"));
        int lost = (strstr(dead, "hero") != NULL) + (strstr(dead, "pal") != NULL);
        cr_assert_eq(json_integer_value(json_at(result, "/game")), (json_int_t)i + 7);
        losses[lost]++;
        clean += lost == 0 && json_has(result, "{'winner':'player'}");
    }
    cr_assert(i == 200 && losses[0] > 0 && losses[1] > 0 && losses[2] > 0);
    assert_json(reply, format_text("{'losses':{'player':[%d,%d,%d],'ally':[200]},"
                                   "'clean_wins':{'player':%d,'ally':%d}}",
                                   losses[0], losses[1], losses[2], clean, 200 - losses[2]));
}

Test(simulate, with_no_game_finished_the_reply_names_the_limit) {
    const char *slow = format_text("%s,'policies':{'player':'search'},'effort':10", melee());
    assert_json(ask("tactics/simulate", "{%s,'time_limit_ms':1}", slow),
                "{'code':'time_limit_exceeded'}");
    json_t *reply = NULL;
    for (size_t bytes = 64 << 10; !json_has(reply, "{'complete':true}"); bytes += bytes / 4) {
        test_limits.memory_bytes = bytes;
        reply = ask("tactics/simulate", "{%s,'games':1}", melee());
        cr_assert(json_has(reply, "{'games':1}") || json_has(reply, "{'code':'limit_exceeded'}"));
    }
}

Test(simulate, on_the_command_line_it_has_no_time_limit_but_its_own) {
    struct request request =
        request_for("tactics/simulate", double_quoted(format_text("{%s}", melee())));
    request.received -= 3600 * SECOND;
    assert_json(reply_json(api_answer(&request)), "{'code':'time_limit_exceeded'}");
    request.door = COMMAND_DOOR;
    assert_json(reply_json(api_answer(&request)), "{'games':100,'complete':true}");
}
