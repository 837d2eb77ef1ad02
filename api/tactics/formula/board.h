// The functions by which a formula reads the board: friends, foes, aura, flanks and moved.
#pragma once

#include "api/tactics/formula/scope.h"

// Compiles a call of one, and gives its operation; -1 if the token to come begins no such call.
int parse_reading(struct scope *scope, struct lexer *lexer);
