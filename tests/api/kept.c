// Keeping a game's rules and catalog between calls changes no reply.
#include "api/kept.h"

#include "tests/support/ask.h"

#define RULES(damage) "{'dice':'1d4','formulas':{'damage':'" damage " + roll'}}"
#define CATALOG(might) "{'weapons':{'w':{'type':'sword','might':" #might ",'hit':80,'dice':'2d3'}}}"
#define DUEL "'attacker':{'hp':9,'weapon':'w'},'defender':{'hp':9}"
#define GAME "'rules':" RULES("base") ",'catalog':" CATALOG(3)

static json_t *ask_keeping(struct kept *kept, const char *route, const char *body) {
    struct request request = request_for(route, double_quoted(body));
    request.received += 3600 * SECOND;
    request.kept = kept;
    return reply_json(api_answer(&request));
}

static const char *answer(struct kept *kept, const char *body) {
    return json_text(ask_keeping(kept, "tactics/combat", body));
}

static const char *item_of(const char *body) {
    return format_text("{'route':'/v1/tactics/combat','body':%s}", body);
}

// clang-format off
static const char *const bodies[] = {
    "{" GAME "," DUEL "}",
    "{" DUEL ",'catalog':" CATALOG(3) ",'rules':" RULES("base") "}",
    "{'rules':" RULES("base * 2") ",'catalog':" CATALOG(4) "," DUEL "}",
    "{'expect':{'rules':" RULES("base") "},'rules':" RULES("1") ",'catalog':" CATALOG(3) "," DUEL "}",
    "{'expect':{" GAME "},'rules':'\\u0001','catalog':" CATALOG(3) "," DUEL "}",
    "{'x\\'rules':" RULES("base") "," DUEL "}",
    "{" GAME ",'rules':'gba'," DUEL "}",
    "{" GAME ",\n" DUEL ",}",
    "{" GAME "," DUEL ",'round':99999999999999999999}",
    "{'rules':{},'catalog':{}," DUEL "}",
    "{'rules':" CATALOG(3) ",'catalog':" RULES("base") "," DUEL "}",
    "{'rules':" RULES("bse") "," DUEL "}",
    "{'rules':" RULES("base") ",'catalog':" CATALOG(-1) "," DUEL "}",
};
// clang-format on

Test(kept, replies_are_the_same_whatever_was_sent_before) {
    struct kept kept = {0};
    for (int call = 0; call < 40 * COUNT_OF(bodies); call++) {
        const char *body = bodies[call % COUNT_OF(bodies)];
        cr_assert_str_eq(answer(&kept, body), answer(NULL, body), "%s", body);
    }
    kept_destroy(&kept);
}

Test(kept, a_game_that_is_sent_again_is_kept_until_others_push_it_out) {
    struct kept kept = {0};
    for (int game = 0; game < 3 * KEPT_FIELDS; game++) {
        const char *body =
            format_text("{'rules':" RULES("%d") ",'catalog':" CATALOG(3) "," DUEL "}", game);
        for (int call = 0; call < 24; call++)
            cr_assert_str_eq(answer(&kept, body), answer(NULL, body));
        unsigned misses = kept.misses;
        answer(&kept, body);
        cr_assert_eq(kept.misses, misses);
    }
    cr_assert_gt(kept.next, KEPT_FIELDS);
    kept_destroy(&kept);
}

// There are more games than places, and every other one has a fault.
Test(kept, the_items_of_a_batch_get_the_replies_that_they_would_alone) {
    enum { GAMES = 4 * KEPT_FIELDS, REPEATS = 12 };
    const char *items = "";
    const char *alone[GAMES];
    for (int game = 0; game < GAMES; game++) {
        const char *body =
            format_text("{'rules':" RULES("%d%s") ",'catalog':" CATALOG(3) "," DUEL "}", game,
                        game % 2 ? " + bse" : "");
        alone[game] = answer(NULL, body);
        items =
            format_text("%s%s%s", items, game ? "," : "", repeated(item_of(body), ",", REPEATS));
    }
    struct kept kept = {0};
    for (int call = 0; call < 3; call++) {
        json_t *reply =
            ask_keeping(call ? &kept : NULL, "batch", format_text("{'requests':[%s]}", items));
        for (int i = 0; i < GAMES * REPEATS; i++)
            cr_assert_str_eq(json_text(json_at(reply, format_text("/responses/%d/body", i))),
                             alone[i / REPEATS]);
    }
    kept_destroy(&kept);
}

// A copy of the catalog for each item would not fit.
Test(kept, the_items_of_a_batch_share_one_copy_of_their_catalog) {
    const char *body = format_text("{'catalog':{'weapons':{'w':{'type':'axe','might':9,'hit':100}},"
                                   "'units':{'u':{'meta':[%s]}}}," DUEL "}",
                                   repeated("1", ",", 200));
    test_limits = default_limits;
    test_limits.memory_bytes = 2 << 20;
    json_t *reply = ask("batch", "{'requests':[%s]}", repeated(item_of(body), ",", 400));
    assert_json(json_at(reply, "/responses/399"), "{'status':200,'body':{'kill_probability':1}}");
}

Test(kept, a_kept_catalog_cannot_pass_the_limit_on_nesting) {
    const char *body = format_text("{'catalog':{'units':{'u':{'meta':%s%s}}}," DUEL "}",
                                   repeated("[", "", 2043), repeated("]", "", 2043));
    struct kept kept = {0};
    assert_json(ask_keeping(&kept, "tactics/combat", body), "{'pointer':'/attacker/weapon'}");
    assert_json(ask_keeping(&kept, "batch", format_text("{'requests':[%s]}", item_of(body))),
                "{'code':'malformed_json'}");
    kept_destroy(&kept);
}

Test(kept, a_variant_of_kept_rules_leaves_them_as_they_were) {
    const char *body =
        "{'rules':{'define':{'bonus':0},'formulas':{'damage':'base + bonus'}},'map':['..'],"
        "'games':20,'units':[{'id':1,'team':'player','x':0,'y':0,'move':0,'hp':9,'weapon':{'type':'"
        "axe',"
        "'might':3,'hit':70}},{'id':2,'team':'enemy','x':1,'y':0,'move':0,'hp':5,'weapon':{'type':'"
        "axe',"
        "'might':5,'hit':70}}],'variants':[{'name':'more','patch':{'rules':{'define':{'bonus':2}}}}"
        "]}";
    json_t *fresh = ask_keeping(NULL, "tactics/compare", body);
    assert_json(fresh, "{'complete':true}");
    struct kept kept = {0};
    for (int call = 0; call < 3; call++)
        cr_assert_str_eq(json_text(ask_keeping(&kept, "tactics/compare", body)), json_text(fresh));
    cr_assert_eq(kept.misses, 4, "the variant's each time, and the level's once");
    kept_destroy(&kept);
}
