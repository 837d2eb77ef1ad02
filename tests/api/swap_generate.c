#include "tests/support/ask.h"

#define generate(...) ask("swap-puzzle/generate", __VA_ARGS__)

static const char *const six_letters =
    "'board':['AAAAAA','BBBBBB','CCCCCC','DDDDDD','EEEEEE','FFFFFF'],'shape':['XXX','XXX']";

Test(swap_generate, counting_a_made_puzzle_gives_what_was_ordered) {
    for (int swaps = 0; swaps <= 11; swaps++) {
        json_t *puzzle = json_at(generate("{%s,'swaps':%d}", six_letters, swaps), "/puzzles/0");
        json_t *counted = ask("swap-puzzle/count", "{'board':%s,'shape':['XXX','XXX']}",
                              json_text(json_at(puzzle, "/board")));
        assert_json(counted, format_text("{'swaps':%d,'goals':1}", swaps));
        assert_json(puzzle, format_text("{'swaps':%d,'goals':1,'count':%s,'solution':%s}", swaps,
                                        json_text(json_at(counted, "/count")),
                                        json_text(json_at(counted, "/solution"))));
    }
}

Test(swap_generate, asking_for_more_only_adds_and_a_seed_changes_all) {
    json_t *two = generate("{%s,'swaps':5,'puzzles':2}", six_letters);
    json_t *three = generate("{%s,'swaps':5,'puzzles':3,'seed':0}", six_letters);
    json_t *other = generate("{%s,'swaps':5,'seed':1}", six_letters);
    assert_json(three, "{'complete':true,'puzzles':[{},{},{}]}");
    cr_assert(json_equal(json_at(two, "/puzzles/1"), json_at(three, "/puzzles/1")));
    cr_assert_not(json_equal(json_at(two, "/puzzles/0"), json_at(other, "/puzzles/0")));
}

Test(swap_generate, at_the_reply_cap_the_whole_puzzles_stand) {
    test_limits = default_limits;
    test_limits.reply_bytes = 2000;
    json_t *reply = generate("{%s,'swaps':5,'puzzles':50}", six_letters);
    assert_json(reply, "{'complete':false}");
    assert_json(json_at(reply, "/puzzles/2"), "{'swaps':5,'solution':{}}");
}

// Only ABAB and BABA take one swap.
Test(swap_generate, boards_that_only_relabel_letters_are_one_but_a_blank_is_no_letter) {
    const char *order = "'shape':['XX'],'swaps':1,'unique':false,'puzzles':2";
    assert_json(generate("{'board':['AABB'],%s}", order),
                "{'complete':false,'exhausted':true,'puzzles':[{'goals':4,'decoys':0}]}");
    assert_json(generate("{'board':['AA..'],%s}", order), "{'complete':true}");
}

Test(swap_generate, walls_stay_and_letters_that_do_not_compete_keep_their_names) {
    assert_json(
        generate("{'board':['#éAA'],'letters':['A'],'shape':['XX'],'swaps':1,'unique':false}"),
        "{'puzzles':[{'board':['#AéA'],'count':'2','goals':2}]}");
}

Test(swap_generate, rows_are_arrays_when_text_would_be_misread) {
    const char *order = "'shape':['XX'],'swaps':1,'unique':false";
    assert_json(generate("{'board':[[10,10,3]],%s}", order),
                "{'puzzles':[{'board':[['10','3','10']]}]}");
    assert_json(generate("{'board':[['A','A',',']],%s}", order),
                "{'puzzles':[{'board':[['A',',','A']]}]}");
}

Test(swap_generate, an_impossible_order_says_so) {
    assert_json(generate("{'board':['AAAA','BBBB','CCCC','DDDD'],'swaps':5}"),
                "{'puzzles':[],'complete':false,'exhausted':true}");
    assert_json(generate("{%s,'swaps':40,'time_limit_ms':100}", six_letters),
                "{'puzzles':[],'complete':false,'exhausted':false}");
}

Test(swap_generate, a_small_board_gives_every_puzzle_that_it_has) {
    json_t *reply = generate("{'board':['AAB#B','C.#AC','BCA.B','#CABC'],'shape':['XX','X.'],"
                             "'rotations':true,'swaps':2,'puzzles':20,'time_limit_ms':30000}");
    assert_json(reply, "{'complete':false,'exhausted':true}");
    cr_assert_eq(json_array_size(json_at(reply, "/puzzles")), 15);
}

Test(swap_generate, a_board_that_can_never_be_won_is_refused) {
    assert_invalid(generate("{'board':['AA','AB'],'swaps':1}"), "/board");
    assert_invalid(generate("{'board':['AAA','A#A'],'swaps':1}"), "/board");
    assert_invalid(generate("{'board':['AA','AA']}"), "/swaps");
    assert_invalid(generate("{'board':['AA','AA'],'swaps':0,'count_all':true}"), "/count_all");
}
