#include "tests/support/ask.h"

#define live(...) ask("bomb/live", __VA_ARGS__)

Test(bomb_live, a_chain_goes_off_together_and_sees_the_board_as_it_was) {
    assert_json(live("{'grid':['..BG'],'flame_ticks':2,"
                     "'bombs':[{'x':0,'y':0,'timer':2},{'x':1,'y':0,'timer':9}]}"),
                "{'explosions':[2,2],'destroyed':[{'x':2,'y':0,'tick':2}],"
                "'fire':[{'x':0,'ticks':[2,3]},{'x':1,'ticks':[2,3]},{'x':2,'ticks':[2,3]}]}");
}

Test(bomb_live, a_later_ray_passes_where_a_block_was) {
    assert_json(live("{'grid':['.B.G'],'bombs':[{'x':0,'y':0,'timer':3},"
                     "{'x':2,'y':0,'timer':1,'radius':1}]}"),
                "{'destroyed':[{'x':1,'tick':1},{'x':3,'tick':1}],"
                "'fire':[{'ticks':[3]},{'ticks':[1,3]},{'ticks':[1,3]},{'ticks':[1,3]}]}");
}

Test(bomb_live, bombs_stop_rays_only_if_asked) {
    const char *bombs = "[{'x':0,'y':0,'timer':1},{'x':1,'y':0,'timer':5,'radius':0}]";
    assert_json(live("{'grid':['..G'],'bombs':%s}", bombs), "{'destroyed':[{'x':2}]}");
    assert_json(live("{'grid':['..G'],'bombs':%s,'bombs_stop_rays':true}", bombs),
                "{'explosions':[1,1],'destroyed':[]}");
}

Test(bomb_live, a_flame_sets_off_the_bomb_under_it) {
    assert_json(live("{'grid':['.'],'bombs':[{'x':0,'y':0,'timer':5}],"
                     "'flames':[{'x':0,'y':0,'ticks':3},{'x':0,'y':0,'ticks':0}]}"),
                "{'explosions':[1],'fire':[{'ticks':[1,2,3]}]}");
}

Test(bomb_live, only_a_move_toward_the_corner_is_in_time) {
    assert_json(live("{'grid':['....','###.'],'start':{'x':1,'y':0},"
                     "'bombs':[{'x':1,'y':0,'timer':3}],'fuse':4}"),
                "{'moves':[{'move':'stay','safe':false,'dies_at':3,'shelters':0},"
                "{'move':'left','dies_at':3},"
                "{'move':'right','safe':true,'dies_at':null,'shelters':1}]}");
}

Test(bomb_live, the_best_placement_comes_with_the_walk_there_and_away) {
    assert_json(live("{'grid':['G...','###.'],'start':{'x':1,'y':0},'fuse':2,'top':5}"),
                "{'placements':[{'x':2,'y':0,'tick':2,'kills':1,'blocks':0,'trapped':[]},"
                "{'x':3,'y':1,'tick':4,'kills':0}],"
                "'best':{'x':2,'walk':[{'x':1},{'x':2},{'x':2},{'x':3,'y':0},{'x':3,'y':1}]}}");
    assert_json(live("{'grid':['G...'],'start':{'x':1,'y':0},'fuse':2}"),
                "{'placements':[],'best':null}");
}

Test(bomb_live, a_drop_can_wait_for_another_bomb_to_open_the_way_out) {
    assert_json(live("{'grid':['G..','##B','##.'],'start':{'x':1,'y':0},'fuse':2,"
                     "'bombs':[{'x':2,'y':2,'timer':900,'radius':1}]}"),
                "{'best':{'x':1,'y':0,'tick':899,'kills':1}}");
}

Test(bomb_live, trapped_rivals_rank_first_and_keep_their_ids) {
    assert_json(live("{'grid':['.....','###.#','G....'],'start':{'x':2,'y':0},'fuse':3,"
                     "'rivals':[{'id':7,'x':0,'y':0},{'id':'far','x':4,'y':2},"
                     "{'id':'8','x':0,'y':0}]}"),
                "{'best':{'x':2,'y':0,'tick':1,'trapped':[7,'8'],'kills':0}}");
}

Test(bomb_live, a_way_out_is_not_safe_if_a_rival_can_block_it) {
    const char *game = "{'grid':['...','##.'],'start':{'x':1,'y':0},'players_block':%s,"
                       "'bombs':[{'x':0,'y':0,'timer':999}],'rivals':[{'id':1,'x':2,'y':1}]}";
    assert_json(live(game, "false"), "{'moves':[{'safe':true},{'safe':true}]}");
    assert_json(live(game, "true"),
                "{'moves':[{'safe':false},{'safe':false,'dies_at':999,'shelters':0}]}");
}

Test(bomb_live, parts_of_the_reply_come_only_when_asked_for) {
    json_t *forecast = live("{'grid':['x'],'otherwise':'floor'}");
    assert_json(forecast, "{'explosions':[],'fire':[],'destroyed':[]}");
    cr_assert_null(json_at(forecast, "/moves"));
    json_t *moves = live("{'grid':['.'],'start':{'x':0,'y':0}}");
    assert_json(moves, "{'moves':[{'move':'stay','safe':true,'shelters':1}]}");
    cr_assert_null(json_at(moves, "/best"));
}

Test(bomb_live, faults_name_their_place) {
    assert_invalid(live("{'grid':['.B'],'bombs':[{'x':1,'y':0,'timer':1}]}"), "/bombs/0");
    assert_invalid(live("{'grid':['.'],'bombs':[{'x':0,'y':0,'timer':0}]}"), "/bombs/0/timer");
    assert_invalid(live("{'grid':['.'],'bombs':[%s]}", repeated("{'x':0,'y':0,'timer':1}", ",", 2)),
                   "/bombs/1");
    assert_invalid(live("{'grid':['.#'],'flames':[{'x':1,'y':0,'ticks':1}]}"), "/flames/0");
    assert_invalid(live("{'grid':['.G'],'rivals':[{'id':1,'x':1,'y':0}]}"), "/rivals/0");
    assert_invalid(live("{'grid':['.'],'rivals':[{'id':1,'x':0,'y':0},{'id':'1','x':0,'y':0}]}"),
                   "/rivals/1/id");
    assert_invalid(live("{'grid':['.'],'fuse':3}"), "/fuse");
    assert_invalid(live("{'grid':['.'],'radius':3}"), "/radius");
    assert_invalid(live("{'grid':['.'],'start':{'x':0,'y':0},'fuse':0}"), "/fuse");
}
