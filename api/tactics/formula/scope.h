// What the words of a formula mean while it is being compiled.
#pragma once

#include "api/tactics/formula/builder.h"
#include "api/tactics/formula/fields.h"
#include "api/tactics/formula/lexer.h"
#include "api/tactics/ruleset.h"
#include "core/tactics/unit.h"

// Part of a formula, once compiled.
struct operand {
    enum value_kind kind;
    int index;         // of the operation; unused for a quoted name
    const char *name;  // set only for a quoted name
    const char *start; // in the text, for messages
};

struct definition {
    struct value place;
    int table_depth;                                           // -1 unless it is a table
    const double *const *tables[A_QUOTED_NAME][A_QUOTED_NAME]; // by the kinds of its indices
    // A formula is compiled anew for each formula that uses it, since `base` differs.
    enum { UNREAD, BEING_READ, READ } state;
    bool used; // by any
    struct operand value;
    int size;
};

struct scope {
    const struct ruleset *ruleset;
    struct builder builder;
    struct name_set names; // of the definitions
    struct definition *definitions;
    struct reading *readings; // of the board, each once
    int reading_count;
    uint32_t statuses; // that `has` has asked about

    enum formula formula; // FORMULAS for a definition that none uses, which may read anything
    struct value place;   // of that formula
    int base;             // its operation
    int size;             // the operations so far, with definitions written out
    int depth;            // of brackets, likewise
};

extern const char *const formula_names[FORMULAS];

const struct name_set *names_of_kind(const struct scope *scope, enum value_kind kind);

// The operation of an operand that must be a number.
int as_number(const struct lexer *lexer, struct operand operand);

// Makes a quoted name one of a kind; with A_QUOTED_NAME, of the first kind that has it.
struct operand as_name(struct scope *scope, const struct lexer *lexer, struct operand operand,
                       enum value_kind kind);

// Takes `self` or `other`, and gives 0 or 1.
int parse_whose(const struct scope *scope, struct lexer *lexer);

// Takes a tag or a status in quotes, and sets its bit in `tags` or `statuses`.
void parse_tag(const struct scope *scope, struct lexer *lexer, uint64_t *tags, uint32_t *statuses);

// Compiles a word that reads something of the fight, with the fields after it: `roll`,
// `other.weapon.might`, `has(self, 'dragon')`. False if the token to come is no such word.
bool parse_input(struct scope *scope, struct lexer *lexer, struct operand *result);
