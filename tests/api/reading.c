// How every route reads JSON, shown on the simplest.
#include <locale.h>

#include "api/json/peek.h"
#include "tests/support/ask.h"
#include "tests/support/process.h"

#define place(...) ask("bomb/placement", __VA_ARGS__)

Test(reading, text_that_is_not_json_is_told_its_line_and_column) {
    json_t *reply = place("{\n  'grid': [oops]}");
    assert_json(reply, "{'status':400,'code':'malformed_json'}");
    assert_detail(reply, "line 2, column 15");
    assert_json(place("%s", ""), "{'code':'malformed_json'}");
    assert_json(place("{'grid':['.']} more"), "{'code':'malformed_json'}");
    assert_json(place("{'grid':['\xff']}"), "{'code':'malformed_json'}");
    assert_json(place("{'grid':['.'],'grid':['G']}"), "{'code':'malformed_json'}");
    assert_json(place("%s", repeated("[", "", 100000)), "{'code':'malformed_json'}");
}

Test(reading, json_that_is_not_an_object_is_not_a_question) {
    assert_invalid(place("[1]"), "");
    assert_invalid(place("null"), "");
    assert_invalid(place("7"), "");
}

Test(reading, a_byte_order_mark_is_skipped) {
    assert_json(place("\xef\xbb\xbf{'grid':['G.G']}"), "{'best':{'kills':2}}");
}

Test(reading, null_is_absent_and_a_whole_real_is_an_integer) {
    assert_json(place("{'grid':['.GG'],'radius':null,'start':null}"), "{'best':{'kills':2}}");
    assert_json(place("{'grid':['.GG'],'radius':1.0}"), "{'best':{'kills':1}}");
    assert_json(place("{'grid':['.GG'],'radius':1e0}"), "{'best':{'kills':1}}");
    assert_invalid(place("{'grid':null}"), "/grid");
}

Test(reading, a_value_of_the_wrong_type_is_named) {
    assert_invalid(place("{'grid':['.'],'radius':1.5}"), "/radius");
    assert_invalid(place("{'grid':['.'],'radius':'1'}"), "/radius");
    assert_invalid(place("{'grid':['.'],'radius':true}"), "/radius");
    assert_invalid(place("{'grid':['.'],'heatmap':1}"), "/heatmap");
    assert_invalid(place("{'grid':['.'],'start':[0,0]}"), "/start");
    assert_invalid(place("{'grid':['.'],'start':{'y':0}}"), "/start/x");
}

Test(reading, below_a_range_is_invalid_and_above_it_is_over_the_limit) {
    assert_invalid(place("{'grid':['.'],'top':0}"), "/top");
    assert_invalid(place("{'grid':['.'],'top':-1e30}"), "/top");
    assert_invalid(place("{'grid':['.'],'time_limit_ms':0}"), "/time_limit_ms");
    assert_over_limit(place("{'grid':['.'],'top':1001}"), "/top");
    assert_over_limit(place("{'grid':['.'],'top':4294967297}"), "/top");
    assert_over_limit(place("{'grid':['.'],'top':123456789012345678901234567890}"), "/top");
    assert_json(place("{'grid':['.'],'top':1e999}"), "{'code':'limit_exceeded'}");
    assert_detail(place("{'grid':['.'],'top':1001}"), "1000");
}

Test(reading, an_unknown_field_is_told_the_nearest_name) {
    json_t *reply = place("{'grid':['.'],'raduis':1}");
    assert_invalid(reply, "/raduis");
    assert_detail(reply, "Did you mean \\\"radius\\\"?");
    assert_detail(place("{'grid':['.'],'timeLimitMs':1}"), "time_limit_ms");
    assert_json(place("{'grid':['.'],'colour':1}"), "{'detail':'Unknown field \\'colour\\'.'}");
    assert_invalid(place("{'grid':['.'],'start':{'x':0,'y':0,'z':0}}"), "/start/z");
}

Test(reading, a_misspelt_required_field_is_the_fault_rather_than_its_absence) {
    assert_invalid(place("{'gird':['.']}"), "/gird");
    assert_invalid(place("{'Grid':['.']}"), "/Grid");
    assert_invalid(ask("tactics/move-range", "{'map':['.'],'unit':1}"), "/units");
}

Test(reading, pointers_escape_and_users_text_stays_text) {
    assert_invalid(place("{'grid':['.'],'a/b~c':1}"), "/a~1b~0c");
    assert_invalid(place("{'grid':['.'],'\\'\\n\\\\':1}"), "/\\'\\n\\\\");
    assert_json(place("{'grid':['.'],'%s':1}", repeated("é", "", 5000)), "{'status':422}");
}

static int peeked(const char *body) {
    return peek_time_limit((struct text){double_quoted(body), strlen(body)}, &default_limits, 2000);
}

Test(reading, the_time_limit_is_found_without_parsing) {
    cr_assert_eq(peeked("{'grid':['.'], 'time_limit_ms' : 1.5e2 }"), 150);
    cr_assert_eq(peeked("{'meta':{'time_limit_ms':5},'name':'time_limit_ms'}"), 2000);
    cr_assert_eq(peeked("{'a':'\\'}{','time_limit_ms':7}"), 7);
    cr_assert_eq(peeked("{'time_limit_ms':null}"), 2000);
    cr_assert_eq(peeked("{'time\\u005flimit_ms':9000}"), 30000);
}

Test(reading, time_that_ran_out_in_the_queue_is_overload) {
    struct request request = request_for("bomb/placement", "{\"grid\":[\".\"]}");
    request.received -= 3 * SECOND;
    request.door = HTTP_DOOR;
    assert_json(reply_json(api_answer(&request)), "{'status':503,'code':'overloaded'}");
}

Test(reading, the_usual_slips_in_json_are_named) {
    assert_detail(ask_verbatim("batch", "{\"requests\": [] // none\n}"), "no comments");
    assert_detail(ask_verbatim("batch", "/* none */ {}"), "no comments");
    assert_detail(ask_verbatim("batch", "{\"requests\": [],\n}"), "trailing comma");
    assert_detail(ask_verbatim("batch", "{\"requests\": [1, ]}"), "trailing comma");
    assert_detail(ask_verbatim("batch", "{'requests': []}"), "double quotes");
    assert_detail(ask_verbatim("batch", "{\"it\\'s\": 1}"), "escape");
    assert_detail(ask_verbatim("batch", repeated("[", "", 3000)), "limit of 2048");
}

Test(reading, text_in_another_encoding_is_told_to_be_utf8) {
    // UTF-16 both ways round, with and without a byte order mark; then the start of a gzip file.
    static const char starts[][6] = {"\xff\xfe{\0}", "\xfe\xff\0{\0}", "{\0 \0}", "\0{\0 \0}",
                                     "\x1f\x8b\x08\0\0\0"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        struct request request = request_for("batch", "");
        request.body = (struct text){starts[i], sizeof starts[i]};
        assert_detail(reply_json(api_answer(&request)), "not UTF-8. If it is UTF-16");
    }
    assert_detail(place("{\n'name':'caf\xe9'}"), "line 2, column 11: the text is not UTF-8");
}

Test(reading, a_problem_has_a_type_of_its_own) {
    assert_json(ask("batch", "{"), "{'type':'urn:tilewise:problem:malformed_json'}");
    assert_json(ask("batch", "{}"), "{'type':'urn:tilewise:problem:invalid_request'}");
}

// Turkish has a decimal comma, and an I that is not the capital of i.
Test(reading, the_locale_changes_no_reply) {
    char folder[] = "/tmp/tilewise-locale-XXXXXX";
    cr_assert(mkdtemp(folder));
    cr_assert_eq(shell(format_text("localedef -i tr_TR -f ISO-8859-9 %s/tr", folder), "").status,
                 0);
    setenv("LOCPATH", folder, 1);
    cr_assert(setlocale(LC_ALL, "tr"));
    shell(format_text("rm -r %s", folder), "");
    struct request request = request_for(
        "tactics/combat",
        double_quoted("{'attacker':{'hp':1,'type':'INFANTRY','speed':9,'weapon':{'type':'axe',"
                      "'might':1,'hit':3,'brave':true,'crit':1}},'defender':{'hp':12}}"));
    struct reply reply = api_answer(&request);
    cr_assert(memmem(reply.body, reply.length, "8.1e-15", 7), "%.*s", (int)reply.length,
              reply.body);
    free(reply.body);
    cr_assert_str_eq(format_text("%.1f", 0.5), "0,5");
}
