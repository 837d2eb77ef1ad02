#include "tests/support/ask.h"

#define plan(...) ask("bomb/plan", __VA_ARGS__)

Test(plan, clears_the_board_and_names_what_is_out_of_reach) {
    assert_json(plan("{'grid':['G.G#G',"
                     "         '#G##.',"
                     "         'G##G#']}"),
                "{'bombs':[{'x':1,'y':0},{'x':4,'y':1}],'destroyed':4,"
                " 'unreachable':[{'x':0,'y':2},{'x':3,'y':2}],'optimal':true,'bound':2}");
}

Test(plan, the_best_single_bomb_is_not_in_the_best_pair) {
    const char *row = "{'grid':['G.GG.GG.G'],'radius':2,'bombs':%d}";
    assert_json(ask("bomb/plan", row, 1), "{'bombs':[{'x':4}],'destroyed':4,'bound':4}");
    assert_json(ask("bomb/plan", row, 2), "{'bombs':[{'x':1},{'x':7}],'destroyed':6,'bound':6}");
}

Test(plan, spare_bombs_stay_unused) {
    assert_json(plan("{'grid':['G..G'],'bombs':1048576}"),
                "{'bombs':[{'y':0}],'destroyed':2,'optimal':true,'bound':2}");
}

Test(plan, a_block_shields_the_next_even_as_it_breaks) {
    assert_json(plan("{'grid':['..BBG'],'goal':'blocks'}"),
                "{'bombs':[{'y':0}],'destroyed':1,'unreachable':[{'x':3,'y':0}]}");
}

Test(plan, a_start_confines_the_bombs) {
    assert_json(plan("{'grid':['G.#.G'],'start':{'x':3,'y':0}}"),
                "{'bombs':[{'x':3}],'unreachable':[{'x':0}]}");
}

Test(plan, nothing_to_hit_takes_no_bombs) {
    const char *none = "{'bombs':[],'destroyed':0,'optimal':true,'bound':0}";
    assert_json(plan("{'grid':['..']}"), none);
    assert_json(plan("{'grid':['GG'],'bombs':2}"), none);
    assert_json(plan("{'grid':['.G'],'radius':0}"), none);
}

Test(plan, the_largest_grid_is_cleared_with_a_bomb_a_row) {
    char *row = format_text("'.%s#'", repeated("G", "", 1022));
    assert_json(plan("{'grid':[%s]}", repeated(row, ",", 1024)),
                "{'destroyed':1046528,'optimal':true,'bound':1024}");
}

Test(plan, refuses_what_it_cannot_mean) {
    assert_invalid(plan("{'grid':['.G'],'bombs':0}"), "/bombs");
    assert_over_limit(plan("{'grid':['.G'],'bombs':1048577}"), "/bombs");
    assert_invalid(plan("{'grid':['.G'],'goal':'walls'}"), "/goal");
    assert_invalid(plan("{'grid':['.G'],'fuse':2}"), "/fuse");
}
