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
    {9, 0xfa6c34a3},    {30, 0x83e607d8},   {38, 0xfd6ffda2},  {85, 0xa495d598},
    {163, 0x278fc097},  {513, 0x2f5bbd76},  {968, 0x3c49c7a7}, {1305, 0xc3371f4b},
    {2253, 0xbad6b687}, {4065, 0xf0af8b7b},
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
