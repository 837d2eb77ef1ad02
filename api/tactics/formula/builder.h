// Collects the operations of a request's formulas. One that is already there is not added again.
#pragma once

#include "core/base/table.h"
#include "core/tactics/formula.h"

struct builder {
    struct table operations; // each to its index
};

struct builder builder_create(struct work *work);

// These give the operation's index.
int add_number(struct builder *builder, double number);
int add_input(struct builder *builder, enum opcode opcode, int a, int b, int c);
int add_operation(struct builder *builder, enum opcode opcode, int a, int b, int c);
int add_look_up(struct builder *builder, const double *const *table, int row, int column);

// Keeps only what some formulas need, and fills in all of `formulas` but their `given`. Each of
// `results` and `by_status` is an operation, or NOT_GIVEN.
void builder_finish(const struct builder *builder, const int results[FORMULAS],
                    const int by_status[MOST_STATUSES], struct formulas *formulas);
