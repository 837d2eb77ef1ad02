// The work that the search does and the plans that it makes, pinned. A change that is meant to
// leave its play alone must keep the hashes. After any other, show a gain with `./run match`, and
// copy in the figures that this test prints.
#include "core/base/random.h"
#include "tests/support/ask.h"
#include "tests/support/melee.h"

static const struct signature {
    int polls; // each is a fixed number of steps of work
    uint32_t hash;
} signatures[] = {
    {9, 0x2e696647},    {30, 0xd0356706},   {40, 0x453885bf},  {81, 0x8d9d4ef6},
    {176, 0x8d9d4ef6},  {524, 0x3f150089},  {930, 0x6d73e8b3}, {1321, 0x47d270dd},
    {2221, 0x16e6bdb6}, {4126, 0x3199012b},
};

// Of a team's first decision of a phase, and of a later one.
static struct signature signature_at(int effort) {
    static const char *const acted[] = {"", "0"};
    int polls = INT32_MAX;
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(acted); i++) {
        const char *body = double_quoted(format_text(
            "{%s,'team':'player','acted':[%s],'effort':%d}", melee(), acted[i], effort));
        json_t *reply = ask_for_polls("tactics/ai-turn", body, &polls);
        assert_json(reply, "{'complete':true}");
        for (const char *text = json_text(reply); *text; text++)
            hash = scramble(hash + (unsigned char)*text);
    }
    return (struct signature){INT32_MAX - polls, (uint32_t)hash};
}

Test(search, each_effort_does_more_work_and_keeps_its_signature) {
    int polls_below = 0;
    for (int effort = 1; effort <= COUNT_OF(signatures); effort++) {
        struct signature now = signature_at(effort);
        struct signature pinned = signatures[effort - 1];
        cr_expect(now.polls == pinned.polls && now.hash == pinned.hash,
                  "effort %d now has {%d, 0x%08x}", effort, now.polls, now.hash);
        cr_expect_gt(now.polls, polls_below, "effort %d does no more than the one below", effort);
        polls_below = now.polls;
    }
}
