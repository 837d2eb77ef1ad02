// Finds the known name that a misspelt one was meant to be.
#pragma once

// Edits to turn one name into the other, ignoring case and counting a transposition as one.
// Large for long names.
int spelling_distance(const char *a, const char *b);

// The nearest of the names if one is close, else NULL.
const char *nearest_name(const char *given, const char *const *names, int count);
