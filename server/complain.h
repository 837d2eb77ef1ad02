// How the program reports a fault to whoever started it.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2, EXIT_NOT_AS_EXPECTED = 3 };

// Replaces with `?` whatever could command a terminal or reorder a line, and bytes that are not
// UTF-8.
void mask_controls(char *text);

// Prints one line, with all but the prefix masked.
__attribute__((format(printf, 3, 0))) void print_masked(FILE *out, const char *prefix,
                                                        const char *format, va_list arguments);

// Prints one line to standard error, with control characters masked. Always false.
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);
