#include "tests/support/ask.h"

#define count(...) ask("swap-puzzle/count", __VA_ARGS__)

Test(swap_count, orders_of_swaps_count_not_end_positions) {
    assert_json(count("{'board':['AABB','ABAB','CDCD','CCDD']}"), "{'swaps':1,'count':'4'}");
    assert_json(count("{'board':['ACAB','CBBD','ADAD','DCBC']}"),
                "{'solvable':true,'swaps':4,'count':'96','complete':true,'solution':{'letter':'A'},"
                "'by_letter':[{'letter':'A','count':'96'},{'letter':'B','swaps':5,'count':null},"
                "{'swaps':6},{'swaps':5}]}");
}

Test(swap_count, a_row_of_tokens_crosses_in_as_many_ways_as_a_square_has_tableaux) {
    static const char *const ways[] = {"1",
                                       "2",
                                       "42",
                                       "24024",
                                       "701149020",
                                       "1671643033734960",
                                       "475073684264389879228560"}; // OEIS A039622
    for (int n = 1; n <= COUNT_OF(ways); n++) {
        const char *gap = repeated(".", "", n);
        const char *run = repeated("A", "", n);
        assert_json(count("{'board':'%s%s','shape':'%s%s'}", run, gap, gap, run),
                    format_text("{'swaps':%d,'count':'%s'}", n * n, ways[n - 1]));
    }
}

Test(swap_count, only_the_chosen_letters_compete) {
    assert_json(count("{'board':['10000011'],'shape':['XXX'],'letters':[1]}"),
                "{'swaps':5,'by_letter':[{'letter':'1'}]}");
    assert_json(count("{'board':['.A.'],'shape':['XX'],'letters':['Z','.','Z']}"),
                "{'swaps':1,'by_letter':[{'letter':'.','count':'2'},"
                "{'letter':'Z','swaps':null,'count':'0'}]}");
    assert_invalid(count("{'board':['A#'],'letters':['A','#']}"), "/letters/1");
}

Test(swap_count, letters_differ_by_case_and_are_listed_by_code_point) {
    assert_json(count("{'board':['éaAa'],'shape':['XX']}"),
                "{'swaps':1,'by_letter':[{'letter':'A'},{'letter':'a'},{'letter':'é'}]}");
}

Test(swap_count, a_won_board_has_one_strategy_for_each_winner) {
    assert_json(count("{'board':['AAABB','AAABB']}"),
                "{'swaps':0,'count':'2','solution':{'swaps':[]}}");
}

Test(swap_count, a_sequence_that_fills_two_placements_counts_once) {
    assert_json(count("{'board':['A.A','.A.'],'shape':['XX']}"), "{'swaps':1,'count':'5'}");
}

Test(swap_count, tokens_walk_round_walls_and_holes_lie_over_them) {
    assert_json(count("{'board':['A#.','...'],'shape':['0 X','...']}"), "{'swaps':4,'count':'1'}");
    assert_json(count("{'board':['A#A'],'shape':['X.X']}"), "{'swaps':0}");
}

Test(swap_count, the_shape_turns_only_if_asked) {
    assert_json(count("{'board':['A.','A.'],'shape':['XX']}"), "{'swaps':2}");
    assert_json(count("{'board':['A.','A.'],'shape':['XX'],'rotations':true}"), "{'swaps':0}");
}

Test(swap_count, no_way_to_win_is_an_answer) {
    const char *unsolvable = "{'solvable':false,'swaps':null,'count':'0','solution':null}";
    assert_json(count("{'board':['AB','BA']}"), unsolvable);
    assert_json(count("{'board':['AAAA']}"), unsolvable);
    assert_json(count("{'board':['AA#A.','..#A.']}"), unsolvable);
}

Test(swap_count, a_shape_has_one_mark_and_is_never_trimmed) {
    assert_invalid(count("{'board':['AA'],'shape':['XO']}"), "/shape/0");
    assert_invalid(count("{'board':['AA'],'shape':['..']}"), "/shape");
    assert_json(count("{'board':['A..'],'shape':'  X\\r\\n'}"), "{'swaps':2}");
}

Test(swap_count, out_of_time_or_memory_the_minimum_and_solution_stand) {
    const char *body = "{'board':['AAAA%s',%s],'shape':[%s,'%sXXXX']%s}";
    const char *gap = repeated(".", "", 28);
    const char *rows = repeated(format_text("'....%s'", gap), ",", 31);
    const char *partial =
        "{'swaps':236,'count':null,'goals':1,'complete':false,'solution':{'letter':'A'},"
        "'by_letter':[{'swaps':236,'count':null}]}";
    assert_json(ask("swap-puzzle/count", body, gap, rows, rows, gap, ",'time_limit_ms':200"),
                partial);
    test_limits.memory_bytes = 2 << 20;
    assert_json(ask("swap-puzzle/count", body, gap, rows, rows, gap, ""), partial);
}

// They may meet anywhere, so each of the 200 swaps is a free choice of which one moves.
Test(swap_count, two_tokens_at_the_ends_of_a_row_have_a_power_of_two) {
    assert_json(
        count("{'board':'A%sA','shape':'XX'}", repeated(".", "", 200)),
        "{'swaps':200,'count':'1606938044258990275541962092341162602522202993782792835301376'}");
}

Test(swap_count, goals_count_ends_whatever_the_order_of_the_swaps) {
    assert_json(count("{'board':['A...A'],'shape':['.X.X.']}"), "{'count':'2','goals':1}");
    assert_json(count("{'board':['ACAB','CBBD','ADAD','DCBC']}"), "{'goals':4}");
    assert_json(count("{'board':['AAABB','AAABB']}"), "{'swaps':0,'goals':3}");
    assert_json(count("{'board':['AB','BA']}"), "{'goals':0}");
}

Test(swap_count, two_turns_that_fill_the_same_cells_are_one_goal) {
    assert_json(count("{'board':['.AA.'],'shape':['XX.'],'rotations':true}"), "{'goals':1}");
}
