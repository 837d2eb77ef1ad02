// Lines and blanks, as people paste them.
#pragma once

#include <stdbool.h>

#include "api/text/utf8.h"

// Takes the first line off `rest`. LF, CRLF and CR all end one. False when nothing is left.
bool next_line(struct text *rest, struct text *line);

// Tabs, line ends, spaces, no-break and wide spaces are blanks, but for those that are kept.
enum { KEEP_SPACES = 1, KEEP_TABS = 2 };

// The bytes in the blank that starts the text, or 0.
size_t leading_blank(struct text text, unsigned kept);

struct text skip_blanks(struct text text, unsigned kept);
struct text trim_blanks(struct text text, unsigned kept);

// Digits, with or without a minus sign.
bool is_integer(struct text text);

// Reads a line of whole numbers set apart by blanks or commas, and says how many it has; 0 if it
// holds anything else or more than `most`. Very large numbers are read as 999999999.
int read_numbers(struct text line, int *numbers, int most);
