#include "tests/http/requests.h"

#include <string.h>

const char health_check[] = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";

const char *forecast(void) {
    return post_text("/v1/tactics/combat",
                     "{'attacker':{'hp':9,'weapon':{'type':'axe','might':9,'hit':50}},"
                     "'defender':{'hp':9},'time_limit_ms':30000}");
}

const char *short_search(void) {
    return post_text("/v1/swap-puzzle/count",
                     format_text("%-33000s", "{'board':['AAB','ABA'],'time_limit_ms':30000}"));
}

const char *long_search(int time_limit_ms) {
    const char *rows = repeated("'................'", ",", 12);
    const char *item = format_text("{'route':'/v1/swap-puzzle/count','body':{'time_limit_ms':200,"
                                   "'board':[%s,%s],'shape':[%s,%s]}}",
                                   repeated("'AAAAA...........'", ",", 4), rows, rows,
                                   repeated("'...........XXXXX'", ",", 4));
    return post_text("/v1/batch", format_text("{'time_limit_ms':%d,'requests':[%s]}", time_limit_ms,
                                              repeated(item, ",", time_limit_ms / 200 + 1)));
}

const char *body_of_size(size_t bytes) {
    return format_text("%-*s", (int)bytes, "{\"grid\":[\"G.G\"],\"time_limit_ms\":30000}");
}

const char *request_for_large_reply(void) {
    const char *row = format_text("'%s'", repeated(".", "", 700));
    return post_text("/v1/tactics/move-range",
                     format_text("{'map':[%s],'unit':1,'time_limit_ms':30000,'units':"
                                 "[{'id':1,'team':'player','x':350,'y':350,'move':999}]}",
                                 repeated(row, ",", 700)));
}

int occupy_worker(struct test_server server, int busy) {
    int wire = wire_begin(server, long_search(30000));
    await_metric(server, "tilewise_busy_workers", busy);
    return wire;
}
