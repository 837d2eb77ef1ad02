// The text is the formula of one step of a fight, under rules with tags, stats and definitions.
#include "tests/fuzz/fuzz.h"

static const char FIGHT[] =
    "{\"rules\": {\"tags\": [\"undead\"], \"stats\": {\"level\": 2},"
    "             \"define\": {\"two\": \"1 + 1\", \"chart\": {\"axe\": {\"flying\": 3, "
    "\"default\": 1}}}},"
    " \"attacker\": {\"hp\": 9, \"weapon\": {\"type\": \"axe\", \"might\": 3, \"hit\": 70}},"
    " \"defender\": {\"hp\": 9, \"weapon\": {\"type\": \"sword\", \"might\": 2, \"hit\": 80}}}";

// An error's column must lie in the text, or just past its end.
static void check_column(struct reply reply, size_t size) {
    json_t *json = json_loadb(reply.body, reply.length, 0, NULL);
    json_t *column = json_object_get(json, "column");
    CHECK(!column ||
          (json_integer_value(column) >= 1 && (size_t)json_integer_value(column) <= size + 1));
    json_decref(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const steps[] = {"damage", "drain", "rounds", "hit", "regain"};
    json_t *formula = json_stringn((const char *)data, size);
    if (!formula) // not UTF-8, which the JSON parser refuses
        return -1;
    json_t *fight = json_loads(FIGHT, 0, NULL);
    json_object_set_new(json_object_get(fight, "rules"), "formulas",
                        json_pack("{so}", steps[size % COUNT_OF(steps)], formula));
    char *body = json_dumps(fight, 0);
    const char *name;
    struct request request =
        fuzz_request(find_route("/v1/tactics/combat", &name), (const uint8_t *)body, strlen(body));
    struct reply reply = api_answer(&request);
    check_column(reply, size);
    check_json_reply(reply);
    free(body);
    json_decref(fight);
    return 0;
}
