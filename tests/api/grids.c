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
