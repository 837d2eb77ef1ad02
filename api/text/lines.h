// Lines and blanks, as people paste them.
#pragma once

#include <stdbool.h>

#include "api/text/utf8.h"

// Takes the first line off `rest`. LF, CRLF and CR all end one. False when nothing is left.
bool next_line(struct text *rest, struct text *line);

// The bytes in the blank that starts the text, or 0. Tabs, line ends, no-break and wide spaces are
// blanks, and so is the space unless it is kept.
size_t leading_blank(struct text text, bool keep_spaces);

struct text skip_blanks(struct text text, bool keep_spaces);
struct text trim_blanks(struct text text, bool keep_spaces);

// Digits, with or without a minus sign.
bool is_integer(struct text text);

// Reads a line of whole numbers set apart by blanks or commas, and says how many it has; 0 if it
// holds anything else or more than `most`. Very large numbers are read as 999999999.
int read_numbers(struct text line, int *numbers, int most);
