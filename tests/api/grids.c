#include "tests/support/ask.h"

static json_t *place_on(const char *grid) {
    return ask("bomb/placement", "{'grid':%s,'heatmap':true}", grid);
}

Test(grids, every_form_reads_the_same) {
    static const char *const forms[] = {
        "['G.#','B.G']",
        "'G.#\\nB.G'",
        "'G.#\\r\\nB.G\\r\\n'",
        "'G.#\\rB.G'",
        "'\\ufeffg.#\\nb.g'",
        "'\\n \\n\\t  G.# \\n    B.G\\u00a0\\n\\n'",
        "['','G.#\\r','B.G\\r','']",
        "['G . #','B\\t.\\tG']",
        "['G,.,#,','B, ., G']",
        "[['G','.','#'],['B','.','G']]",
        "[[],['G','.','#'],'B.G']",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_json(place_on(forms[i]), "{'heatmap':[[null,1,null],[null,1,null]],'best':{'y':1}}");
}

// Files that were joined each bring their own.
Test(grids, a_bom_that_starts_any_row_is_no_cell) {
    const char *body = "{'grid':%s,'otherwise':'floor','heatmap':true}";
    const char *heatmap = "{'heatmap':[[null,1],[1,null]]}";
    assert_json(ask("bomb/placement", body, "['\\ufeffG.','\\ufeff.#']"), heatmap);
    assert_json(ask("bomb/placement", body, "'\\ufeffG.\\n\\ufeff.#\\n\\ufeff'"), heatmap);
    assert_json(ask("bomb/placement", body, "'G;.\\n.;#\\n\\ufeff'"), heatmap);
}

Test(grids, integers_are_symbols) {
    const char *body = "{'grid':%s,'symbols':{'floor':0,'enemy':[12,'-1']}}";
    assert_json(ask("bomb/placement", body, "[[12,0,'12',-1.0]]"), "{'best':{'kills':3}}");
    assert_json(ask("bomb/placement", body, "'12,0,12,-1,'"), "{'best':{'kills':3}}");
    assert_invalid(ask("bomb/placement", body, "[[0,0.5]]"), "/grid/0/1");
}

Test(grids, a_cell_is_one_code_point) {
    assert_json(ask("bomb/placement", "{'grid':['👾é👾'],'symbols':{'enemy':'👾','floor':'é'}}"),
                "{'best':{'x':1,'kills':2}}");
}

Test(grids, an_invisible_part_of_an_emoji_is_no_cell) {
    assert_invalid(ask("swap-puzzle/count", "{'board':['A\\u2764\\ufe0fA'],'shape':['XX']}"),
                   "/board/0");
    assert_json(ask("swap-puzzle/count", "{'board':[['A','\\u2764\\ufe0f','A']],'shape':['XX']}"),
                "{'swaps':1}");
}

Test(grids, a_space_or_comma_that_is_a_symbol_is_a_cell) {
    assert_json(ask("bomb/placement", "{'grid':' G \\n   \\n','symbols':{'floor':' '}}"),
                "{'candidates':5}");
    assert_json(ask("bomb/placement", "{'grid':['G,G'],'symbols':{'floor':','}}"),
                "{'best':{'kills':2}}");
}

Test(grids, a_row_half_set_apart_is_an_error_not_a_guess) {
    assert_invalid(place_on("['G. G']"), "/grid/0");
    assert_invalid(place_on("['G,,.']"), "/grid/0");
    assert_invalid(place_on("[',G,.']"), "/grid/0");
}

Test(grids, faults_name_the_row_and_column) {
    json_t *reply = place_on("['','...','.?.']");
    assert_json(reply, "{'pointer':'/grid/2','cell':{'x':1,'y':1}}");
    assert_detail(reply, "row 1, column 1");
    assert_invalid(place_on("[['.','.'],['.','?']]"), "/grid/1/1");
    assert_invalid(place_on("[['.',null]]"), "/grid/0/1");
    assert_invalid(place_on("['.\\u0000']"), "/grid/0");
    assert_invalid(place_on("['...','..']"), "/grid/1");
    assert_invalid(place_on("['..','','..']"), "/grid/1");
    assert_invalid(place_on("['..',7]"), "/grid/1");
    assert_detail(place_on("'..\\n..\\n...'"), "Row 2 has 3 cells");
}

Test(grids, an_empty_grid_is_an_error) {
    static const char *const empties[] = {"[]", "''", "['']", "[[]]", "' \\n '", "{}"};
    for (int i = 0; i < COUNT_OF(empties); i++)
        assert_invalid(place_on(empties[i]), "/grid");
}

static json_t *swaps_on(const char *board) {
    return ask("swap-puzzle/count", "{'board':%s,'shape':['XXX']}", board);
}

Test(grids, marks_and_quotes_in_every_row_are_layout) {
    static const char *const forms[] = {
        "'A;A;B\\nA;B;A'",
        "'A; A; B;\\nA; B; A;'",
        "'A|A|B\\nA|B|A'",
        "'| A | A | B |\\n| A | B | A |'",
        "'\\'AAB\\'\\r\\n\\'ABA\\''",
        "['\\'A,A,B\\'','\\'A,B,A\\'']",
        "'\\'A\\',\\'A\\',\\'B\\'\\n\\'A\\',\\'B\\',\\'A\\''",
        "'\\'A\\';A;B\\nA;B;\\'A\\''",
        "'\\tA\\tA\\tB\\t\\n\\tA\\tB\\tA'",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_json(swaps_on(forms[i]),
                    "{'swaps':1,'count':'2','by_letter':[{'letter':'A'},{'letter':'B'}]}");
}

Test(grids, marks_and_quotes_used_otherwise_are_letters) {
    assert_json(swaps_on("['AB;',';;A']"), "{'solution':{'letter':';'},'swaps':1}");
    assert_json(swaps_on("['\\'A\\'','B\\'B']"), "{'solution':{'letter':'\\''},'swaps':1}");
    assert_json(ask("swap-puzzle/count", "{'board':'A;A\\nB;B','letters':[';'],'shape':['X','X']}"),
                "{'swaps':0}");
    assert_json(ask("bomb/placement", "{'grid':'G\\t\\tG','symbols':{'floor':'\\t'}}"),
                "{'candidates':2}");
}

Test(grids, an_empty_cell_is_never_dropped) {
    static const char *const forms[] = {
        "'A\\t\\tA\\tB\\nA\\tA\\t\\tB'", "'A;;A;B\\nA;A;;B'",     "'A||A|B\\nA|A||B'",
        "'A,\\'\\',A\\nA,\\'\\',B'",     "'\\tA\\tA\\nA\\tB\\t'", "'A\\t \\tB\\nA\\t \\tB'"};
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_detail(swaps_on(forms[i]), "Empty cell");
}

static json_t *walk_on(const char *fields) {
    return ask("tactics/move-range",
               "{%s,'unit':1,'units':[{'id':1,'team':'player','x':0,'y':0,'move':3}]}", fields);
}

Test(grids, a_split_cell_may_be_a_name_or_a_code) {
    static const char *const forms[] = {
        "'map':'plain,Forest,plain,wall'",
        "'map':'0HQ;F;.;SE','legend':{'SE':'wall','0HQ':'plain'}",
        "'map':'31 7 45 9','legend':{'7':'forest','9':'wall'},'otherwise':'plain'",
        "'map':[['grass','F','x','#']],'otherwise':'plain'",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_json(walk_on(forms[i]), "{'tiles':[{'cost':0},{'cost':2},{'cost':3}]}");
    assert_detail(walk_on("'map':'plain;forrest','otherwise':'plain'"), "forrest");
    assert_invalid(walk_on("'map':'..','otherwise':'lava'"), "/otherwise");
    assert_json(ask("swap-puzzle/count", "{'board':'red B red','letters':['red'],'shape':['XX']}"),
                "{'swaps':1}");
    assert_json(ask("bomb/placement", "{'grid':['Gp?G'],'otherwise':'floor'}"), "{'candidates':2}");
}

Test(grids, one_error_lists_the_unknown_symbols) {
    json_t *reply = place_on("[['.','a'],['d','a'],['c']]");
    assert_invalid(reply, "/grid/0/1");
    assert_detail(reply, "Also unknown: \\\"d\\\", \\\"c\\\".");
    assert_detail(place_on("'acdefhijklmnopqrstuvwxyz'"), "\\\"w\\\" and more.");
}

Test(grids, a_line_of_sizes_is_named) {
    assert_detail(place_on("'13 13\\nG.G\\n...'"), "line of sizes");
    assert_detail(walk_on("'map':'2 3\\n...\\n...'"), "line of sizes");
    cr_assert_not(strstr(json_text(place_on("'13 13\\n12 12'")), "sizes"));
}
