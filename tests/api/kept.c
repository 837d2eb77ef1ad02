// Keeping a game's rules and catalog between calls changes no reply.
#include "api/kept.h"

#include "tests/support/ask.h"

#define RULES(damage) "{'dice':'1d4','formulas':{'damage':'" damage " + roll'}}"
#define CATALOG(might) "{'weapons':{'w':{'type':'sword','might':" #might ",'hit':80,'dice':'2d3'}}}"
#define DUEL "'attacker':{'hp':9,'weapon':'w'},'defender':{'hp':9}"
#define GAME "'rules':" RULES("base") ",'catalog':" CATALOG(3)

static const char *answer(struct kept *kept, const char *body) {
    struct request request = request_for("tactics/combat", double_quoted(body));
    request.received += 3600 * SECOND;
    request.kept = kept;
    return json_text(reply_json(api_answer(&request)));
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
