#include "tests/support/ask.h"

#define move(...) ask("bomb/move", __VA_ARGS__)

Test(bomb_move, only_a_move_toward_the_corner_is_in_time) {
    assert_json(move("{'grid':['....','###.'],'player':{'x':1,'y':0},"
                     "'bombs':[{'x':1,'y':0,'timer':3}]}"),
                "{'move':'right','reason':'gets clear of a blast','moves':["
                "{'move':'stay','survival':0},{'move':'left','survival':0},"
                "{'move':'right','score':0}]}");
}

Test(bomb_move, takes_the_longer_way_out_if_a_rival_can_block_the_shorter) {
    const char *game = "{'grid':['......','.###.#','####.#'],'player':{'x':3,'y':0},"
                       "'bombs':[{'x':3,'y':0,'timer':4}],'pickups':[{'x':4,'y':1}],"
                       "'rivals':[{'id':1,'x':4,'y':2}],'players_block':%s}";
    assert_json(move(game, "false"), "{'move':'right'}");
    assert_json(move(game, "true"), "{'move':'left'}");
}

Test(bomb_move, says_when_there_is_no_sure_way_out) {
    const char *game = "{'grid':['...','##.'],'player':{'x':1,'y':0},'players_block':true,"
                       "'bombs':[{'x':0,'y':0,'timer':%d}],'rivals':[{'id':1,'x':2,'y':1}]}";
    assert_json(move(game, 1), "{'reason':'no way out'}");
    assert_json(move(game, 2), "{'move':'right','reason':'every way out can be blocked'}");
}

Test(bomb_move, keeps_out_of_a_dead_end_that_a_rival_could_close_with_a_bomb) {
    const char *game = "{'grid':['##.##','##.##','##.##','.....','.#.#.','.....'],'fuse':9,"
                       "'pickups':[{'x':2,'y':0}],'player':{'x':2,'y':2},'players_block':true,"
                       "'rivals':[{'id':1,'x':0,'y':3,'bombs':%d}]}";
    assert_json(move(game, 0), "{'move':'up'}");
    assert_json(move(game, 1), "{'move':'down'}");
}

Test(bomb_move, minds_a_bomb_that_a_rival_could_kick) {
    const char *game = "{'grid':['.......','#####.#'],'player':{'x':5,'y':0},"
                       "'pickups':[{'x':6,'y':0}],'bombs':[{'x':1,'y':0,'timer':3,'radius':2}],"
                       "'rivals':[{'id':1,'x':0,'y':0,'kicks':%s}]}";
    json_t *calm = move(game, "false");
    json_t *wary = move(game, "true");
    assert_json(calm, "{'move':'right'}");
    cr_assert_lt(json_number_value(json_at(wary, "/moves/2/survival")),
                 json_number_value(json_at(calm, "/moves/2/survival")));
}

Test(bomb_move, steps_aside_from_a_sliding_bomb) {
    const char *game = "{'grid':['.....','####.'],'player':{'x':4,'y':0},"
                       "'bombs':[{'x':0,'y':0,'timer':1,'radius':3%s}]}";
    assert_json(move(game, ""), "{'move':'stay'}");
    assert_json(move(game, ",'heading':'right'"), "{'move':'down'}");
}

Test(bomb_move, kicks_its_way_out) {
    const char *game = "{'grid':['......'],'player':{'x':0,'y':0,'kicks':%s},"
                       "'bombs':[{'x':1,'y':0,'timer':4,'radius':2}]}";
    assert_json(move(game, "false"), "{'reason':'no way out','moves':[{'move':'stay'}]}");
    assert_json(move(game, "true"), "{'moves':[{'move':'stay'},{'move':'right','score':0}]}");
}

Test(bomb_move, drops_a_bomb_only_where_it_can_get_clear) {
    const char *game = "{'grid':['B...','###%c'],'fuse':3,'player':{'x':1,'y':0,'bombs':1}}";
    assert_json(move(game, '.'), "{'move':'bomb','reason':'hits blocks or enemies'}");
    assert_json(move(game, '#'), "{'move':'stay','reason':'waits'}");
}

Test(bomb_move, traps_a_rival_in_a_dead_end) {
    assert_json(
        move("{'grid':['.....','##.#.','##...'],'fuse':5,'players_block':true,"
             "'player':{'x':2,'y':0,'bombs':1,'radius':2},'rivals':[{'id':1,'x':0,'y':0}]}"),
        "{'move':'bomb','reason':'threatens a rival'}");
}

Test(bomb_move, heads_for_goals_that_are_far_out_of_view) {
    const char *game = "{'grid':['%s%c'],'fuse':4,'player':{'x':30,'y':0,'bombs':1,'radius':1}%s}";
    const char *row = repeated(".", "", 99);
    assert_json(move(game, row, 'B', ""),
                "{'move':'right','reason':'heads for blocks or enemies'}");
    assert_json(move(game, row, '.', ",'pickups':[{'x':0,'y':0}]"),
                "{'move':'left','reason':'heads for a pickup'}");
    assert_json(move(game, row, '.', ",'rivals':[{'id':1,'x':99,'y':0}]"),
                "{'move':'right','reason':'closes in on a rival'}");
}

Test(bomb_move, runs_for_a_shelter_that_is_far_out_of_view) {
    assert_json(move("{'grid':['%s','%s.'],'player':{'x':60,'y':0},'pickups':[{'x':50,'y':0}],"
                     "'bombs':[{'x':0,'y':0,'timer':40}]}",
                     repeated(".", "", 100), repeated("#", "", 99)),
                "{'move':'right'}");
}

Test(bomb_move, every_effort_finds_the_way_out) {
    for (int effort = 1; effort <= 10; effort++)
        assert_json(move("{'grid':['....','###.'],'player':{'x':1,'y':0,'bombs':9},'fuse':999,"
                         "'flame_ticks':999,'bombs':[{'x':1,'y':0,'timer':3}],'effort':%d}",
                         effort),
                    "{'move':'right'}");
}

Test(bomb_move, faults_name_their_place) {
    const char *game = "{'grid':['..B'],'player':{'x':0,'y':0},%s}";
    assert_invalid(move("{'grid':['.']}"), "/player");
    assert_invalid(move("{'grid':['#'],'player':{'x':0,'y':0}}"), "/player");
    assert_invalid(move(game, "'start':{'x':0,'y':0}"), "/start");
    assert_invalid(move(game, "'rivals':[{'id':1,'x':1,'y':0,'bombs':1}]"), "/fuse");
    assert_invalid(move(game, "'rivals':[{'id':1,'x':0,'y':0}],'players_block':true"), "/rivals/0");
    assert_invalid(move(game, "'bombs':[{'x':1,'y':0,'timer':1,'heading':'stay'}]"),
                   "/bombs/0/heading");
    assert_invalid(move(game, "'pickups':[{'x':2,'y':0}]"), "/pickups/0");
    assert_over_limit(move(game, "'effort':11"), "/effort");
}
