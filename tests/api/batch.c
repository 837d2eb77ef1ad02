#include "tests/support/ask.h"

#define BOMB "{'route':'/v1/bomb/placement','body':{'grid':['G.G']}}"
#define KILLS_TWO "{'status':200,'body':{'best':{'kills':2}}}"

Test(batch, one_failing_item_does_not_fail_the_rest) {
    assert_json(ask("batch", "{'requests':[" BOMB ","
                             "{'route':'/v1/bomb/placement','body':{'grid':['?']}},"
                             "{'route':'/v1/nothing','body':{}},"
                             "{'route':'/healthz','body':{}},"
                             "{'route':'/v1/batch','body':{'requests':[]}},"
                             "{'route':'/v1/bomb/placement'}," BOMB "]}"),
                "{'responses':[" KILLS_TWO ","
                "{'status':422,'body':{'code':'invalid_request','pointer':'/grid/0'}},"
                "{'status':404},{'status':404},{'status':422},"
                "{'status':422,'body':{'pointer':'/requests/5/body'}}," KILLS_TWO "]}");
}

Test(batch, may_be_empty) {
    assert_json(ask("batch", "{'requests':[]}"), "{'responses':[]}");
    assert_invalid(ask("batch", "{}"), "/requests");
}

static const char *endless_count(const char *more) {
    const char *gap = repeated(".", "", 40);
    const char *run = repeated("A", "", 40);
    return format_text("{'route':'/v1/swap-puzzle/count','body':{'board':'%s%s','shape':'%s%s'%s}}",
                       run, gap, gap, run, more);
}

Test(batch, an_items_time_limit_is_its_own) {
    assert_json(ask("batch", "{'time_limit_ms':30000,'requests':[%s," BOMB "]}",
                    endless_count(",'time_limit_ms':100")),
                "{'responses':[{'body':{'swaps':1600,'complete':false}}," KILLS_TWO "]}");
}

Test(batch, its_time_limit_bounds_every_item) {
    assert_json(ask("batch", "{'time_limit_ms':300,'requests':[" BOMB ",%s," BOMB "]}",
                    endless_count(",'time_limit_ms':30000")),
                "{'responses':[" KILLS_TWO ",{'body':{'complete':false}},"
                "{'status':422,'body':{'code':'time_limit_exceeded'}}]}");
}

Test(batch, memory_is_given_back_between_items) {
    const char *item = format_text("{'route':'/v1/tactics/move-range','body':{'map':[%s],'unit':1,"
                                   "'units':[{'id':1,'team':'ally','x':0,'y':0,'move':999}]}}",
                                   repeated(format_text("'%s'", repeated("#", "", 100)), ",", 100));
    request_for("batch", "");
    test_limits.memory_bytes = 8 << 20; // the items need about 20 MiB between them
    json_t *reply =
        ask("batch", "{'time_limit_ms':30000,'requests':[%s]}", repeated(item, ",", 100));
    assert_json(json_at(reply, "/responses/99"), "{'status':200}");
}

Test(batch, an_item_too_large_for_the_reply_fails_alone) {
    request_for("batch", "");
    test_limits.reply_bytes = 4000;
    assert_json(ask("batch",
                    "{'requests':[{'route':'/v1/bomb/placement',"
                    "'body':{'top':500,'grid':'%s'}}," BOMB "]}",
                    repeated(".", "", 500)),
                "{'responses':[{'body':{'code':'limit_exceeded'}}," KILLS_TWO "]}");
}

Test(batch, with_no_time_limit_of_its_own_it_cuts_no_items) {
    const char *body = double_quoted("{'requests':[{'route':'/v1/bomb/placement',"
                                     "'body':{'grid':['G.G'],'time_limit_ms':9000}}]}");
    struct request request = request_for("batch", body);
    request.door = HTTP_DOOR;
    request.received -= 3 * SECOND;
    cr_assert_eq(api_deadline(&request), request.received + 30 * SECOND);
    assert_json(reply_json(api_answer(&request)), "{'responses':[" KILLS_TWO "]}");
}
