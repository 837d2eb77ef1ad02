#include "tests/support/ask.h"

#define place(...) ask("bomb/placement", __VA_ARGS__)

#define MAZE                                                                                       \
    "['#############','#GG.GGG#GGG.#','###.#G#G#G#G#','#.......#..G#','#G#.###.#G#G#',"            \
    " '#GG.GGG.#.GG#','#G#.#G#.#.#.#','##G...G.....#','#G#.#G###.#G#','#...G#GGG.GG#',"            \
    " '#G#.#G#G#.#G#','#GG.GGG#G.GG#','#############']"

Test(placement, only_cells_that_can_be_walked_to_count) {
    assert_json(place("{'grid':" MAZE "}"), "{'best':{'x':11,'y':1,'kills':11,'path':null}}");
    assert_json(place("{'grid':" MAZE ",'start':{'x':3,'y':3}}"),
                "{'best':{'x':11,'y':7,'kills':10,'steps':12}}");
}

Test(placement, a_grid_needs_no_border) {
    assert_json(place("{'grid':['G.G']}"),
                "{'best':{'kills':2,'enemies':[{'x':0,'y':0},{'x':2,'y':0}]}}");
}

Test(placement, a_wall_stops_a_blast_and_an_enemy_does_not) {
    assert_json(place("{'grid':['.GG#G']}"), "{'best':{'kills':2}}");
}

Test(placement, a_blast_breaks_only_the_first_block) {
    assert_json(place("{'grid':['.BBG']}"), "{'best':{'kills':0,'blocks':1}}");
}

Test(placement, the_radius_leaves_out_the_bombs_own_cell) {
    assert_json(place("{'grid':['.GGB'],'radius':0}"), "{'best':{'kills':0}}");
    assert_json(place("{'grid':['.GGB'],'radius':2}"), "{'best':{'kills':2,'blocks':0}}");
    assert_json(place("{'grid':['.GGB'],'radius':3}"), "{'best':{'kills':2,'blocks':1}}");
}

Test(placement, ties_go_to_blocks_then_steps_then_reading_order) {
    assert_json(place("{'grid':['.....','####B'],'start':{'x':2,'y':0},'top':4}"),
                "{'placements':[{'x':4},{'x':2},{'x':1},{'x':3}]}");
}

Test(placement, the_heatmap_is_null_off_the_candidates) {
    assert_json(place("{'grid':['.G.','.#B'],'start':{'x':0,'y':1},'heatmap':true}"),
                "{'heatmap':[[1,null,null],[0,null,null]]}");
}

Test(placement, no_floor_is_an_answer) {
    assert_json(place("{'grid':['#G']}"), "{'candidates':0,'placements':[],'best':null}");
}

Test(placement, the_start_must_be_floor) {
    assert_invalid(place("{'grid':['#.'],'start':{'x':0,'y':0}}"), "/start");
    assert_invalid(place("{'grid':['G.'],'start':{'x':0,'y':0}}"), "/start");
    assert_invalid(place("{'grid':['..'],'start':{'x':2,'y':0}}"), "/start/x");
    assert_invalid(place("{'grid':['..'],'start':{'x':0,'y':-1}}"), "/start/y");
}

Test(placement, own_symbols_replace_the_defaults) {
    assert_json(place("{'grid':['E0ZWE'],'symbols':{'wall':'W','enemy':['E','Z'],'floor':0}}"),
                "{'best':{'kills':2}}");
    assert_invalid(place("{'grid':['.G'],'symbols':{'enemy':'E'}}"), "/grid/0");
    assert_json(place("{'grid':['.B'],'symbols':{'enemy':'B'}}"), "{'best':{'kills':1}}");
    assert_json(place("{'grid':['G.gG'],'symbols':{'wall':'g'}}"), "{'best':{'kills':1}}");
    assert_invalid(place("{'grid':['.b'],'symbols':{'enemy':'B'}}"), "/grid/0");
    assert_invalid(place("{'grid':['.'],'symbols':{'enemy':'X','wall':['W','X']}}"),
                   "/symbols/wall/1");
}

Test(fuse, the_way_out_may_be_round_a_corner) {
    assert_json(place("{'grid':['G...','###.'],'start':{'x':1,'y':0},'fuse':2,'top':9}"),
                "{'placements':[{'x':2,'y':0},{'x':3,'y':1}],"
                " 'best':{'escape':[{'x':2,'y':0},{'x':3,'y':0},{'x':3,'y':1}]}}");
}

Test(fuse, a_corridor_shelters_only_past_the_radius) {
    const char *corridor = "{'grid':['G....'],'start':{'x':1,'y':0},%s}";
    assert_json(ask("bomb/placement", corridor, "'fuse':9"), "{'best':null}");
    assert_json(ask("bomb/placement", corridor, "'fuse':2,'radius':2"), "{'best':null}");
    assert_json(ask("bomb/placement", corridor, "'fuse':3,'radius':2"),
                "{'candidates':2,'best':{'x':1,'escape':[{'x':1},{'x':2},{'x':3},{'x':4}]}}");
}

Test(fuse, needs_a_start) {
    assert_invalid(place("{'grid':['..'],'fuse':1}"), "/fuse");
}
