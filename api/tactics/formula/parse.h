// The grammar of a formula. Operations are added as they are read.
#pragma once

#include "api/tactics/formula/scope.h"

// The words that a formula has without any definition.
extern const struct name_set formula_words;

// The operation for a formula that must give a number. `place` holds a string or a number.
int parse_formula(struct scope *scope, struct value place);

// Compiles a definition that is a formula, unless that has been done.
struct operand parse_definition(struct scope *scope, struct definition *definition);
