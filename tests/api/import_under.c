#include "api/import/under.h"
#include "core/base/numbers.h"
#include "tests/support/json.h"

static json_t *parsed(const char *text) {
    return parse_text(double_quoted(text), strlen(text));
}

Test(import_under, the_upper_wins_key_by_key) {
    const char *cases[][3] = {
        {"{'games':5,'units':[1,2]}", "{'units':[3],'games':null}", "{'games':5,'units':[3]}"},
        {"{'rules':'gba'}", "{'rules':{'grid':'square'}}",
         "{'rules':{'base':'gba','grid':'square'}}"},
        {"{'rules':{'terrain':{'Bog':{'cost':2,'avoid':5}}}}",
         "{'rules':{'terrain':{'bog':{'cost':3}}}}",
         "{'rules':{'terrain':{'bog':{'cost':3,'avoid':5}}}}"},
        {"{'rules':{'tags':['a','Mech','slow']}}",
         "{'rules':{'tags':['A','b'],'unit_types':{'mech':'armored'},'statuses':{'slow':{}}}}",
         "{'rules':{'tags':['a','b'],'unit_types':{'mech':'armored'},'statuses':{'slow':{}}}}"},
        {"{'rules':{'tags':['slow']}}", "{'rules':{'statuses':{'slow':{}}}}",
         "{'rules':{'tags':[],'statuses':{'slow':{}}}}"},
        {"{'catalog':{'units':{'orc':{'hp':9,'weapons':['Axe']}}}}",
         "{'catalog':{'units':{'Orc':{'weapon':'Bow'}}}}",
         "{'catalog':{'units':{'Orc':{'hp':9,'weapon':'Bow'}}}}"},
        {"{'legend':{'a':'wall'}}", "{'legend':{'A':'plain'}}",
         "{'legend':{'a':'wall','A':'plain'}}"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *merged = keep_json(lay_under(parsed(cases[i][0]), parsed(cases[i][1])));
        cr_assert(json_equal(merged, parsed(cases[i][2])), "%d: %s", i, json_text(merged));
    }
}
