// Turns the `formulas` and `define` of a rule set into operations for core/tactics/formula.h.
//
// lexer splits a formula into tokens, parse follows the grammar, scope and fields give words their
// meaning, tables lays out lookup tables, and builder collects the operations. Everything that can
// be wrong with a formula is found here.
#pragma once

#include "api/tactics/ruleset.h"

// Any value may be absent. The rest of the rules must have been read.
void compile_formulas(struct value formulas, struct value definitions, struct value statuses,
                      struct ruleset *ruleset);
