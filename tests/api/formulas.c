#include "tests/support/ask.h"
#include "tests/support/units.h"

// The formula is put in as it is, so that it can have single quotes.
static json_t *with_formula(const char *step, const char *formula) {
    const char *start = double_quoted("{'attacker':{'hp':9," WEAPON(
        axe, 5, 90, "") "},'defender':{'hp':9},"
                        "'rules':{'tags':['undead'],'define':{'chart':{'axe':3}},'formulas':");
    return ask_verbatim("tactics/combat", format_text("%s{\"%s\":\"%s\"}}}", start, step, formula));
}

Test(formula, arithmetic_is_as_documented) {
    static const struct {
        const char *formula;
        int damage;
    } cases[] = {
        {"2 + 3 * 4 - -1", 15},
        {"0.29 * 100", 29},
        {"7 // 2 + 7 / 2 + 0.5", 7},
        {"10 + -7 // 2 + -7 % 3", 8},
        {"5 + 1 / 0 + 1 % 0", 5},
        {"round(2.5) + round(-2.5) + 10", 11},
        {"not 0 and 2 or 0", 1},
        {"chart[self.weapon.type] + chart[other.weapon.type]", 3},
        {"if(self.type == 'infantry' and not has(other, 'undead'), base, 0)", 5},
        {"999999999 * 999999999 * 999999999", 99999},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_json(with_formula("damage", cases[i].formula),
                    format_text("{'attacker':{'damage':%d}}", cases[i].damage));
}

Test(formula, an_error_shows_where_and_what_was_meant) {
    static const struct {
        const char *step, *formula;
        int column;
        const char *words;
    } cases[] = {
        {"damage", "2 * strength", 5, "self.strength"},
        {"damage", "self.strenght", 6, "strength"},
        {"damage", "mni(1, 2)", 1, "min"},
        {"damage", "1 && 2", 3, "and"},
        {"damage", "base ^ 2", 6, "multiply"},
        {"damage", "base ** 2", 6, "multiply"},
        {"damage", "base × 2", 6, "*"},
        {"damage", "(1 + 2", 7, ")"},
        {"damage", "1 < 2 < 3", 7, "and"},
        {"damage", "clamp(1, 2)", 1, "3 arguments"},
        {"damage", "has(other, 'undaed')", 12, "undead"},
        {"damage", "self.type == 'flyng'", 14, "flying"},
        {"damage", "self.type + 1", 1, "name"},
        {"hit", "roll", 1, "hit"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_t *reply = with_formula(cases[i].step, cases[i].formula);
        assert_invalid(reply, format_text("/rules/formulas/%s", cases[i].step));
        assert_json(reply, format_text("{'column':%d}", cases[i].column));
        assert_detail(reply, cases[i].words);
    }
}

Test(formula, a_definition_cannot_lead_back_to_itself) {
    json_t *reply = ask("tactics/combat", "{'rules':{'define':{'a':'b','b':'a + 1'}}}");
    assert_detail(reply, "in terms of itself");
}

Test(formula, definitions_that_double_each_other_are_refused_before_they_explode) {
    const char *define = "'d0':'self.hp'";
    for (int i = 1; i < 60; i++)
        define = format_text("%s,'d%d':'d%d * d%d + %d'", define, i, i - 1, i - 1, i);
    json_t *reply = ask("tactics/combat",
                        "{'rules':{'define':{%s},'formulas':{'damage':'d59'}},"
                        "'attacker':{'hp':9," SWORD "},'defender':{'hp':9}}",
                        define);
    cr_assert(json_has(reply, "{'code':'limit_exceeded'}") ||
                  json_has(reply, "{'attacker':{'damage':99999}}"),
              "%s", json_text(reply));
}
