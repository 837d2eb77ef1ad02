// Reading the document of what `check` has found, and the sentences that its table and page share.
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "core/base/compiler.h"
#include "core/base/numbers.h"

// The one whose games stand for the level's, where there is room for only one.
#define USUAL_PLAYER "careful"

// An absent field reads as "", 0 or false.
const char *text_at(const json_t *object, const char *key);
double number_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);

json_t *usual_report(const json_t *level);
// From a report of the level's: {rate, low, high}, and the share of games won with no loss.
json_t *win_rate_in(const json_t *report, const json_t *level);
double clean_rate_in(const json_t *report, const json_t *level);

// An end of a verdict's `between`.
double bound_of(const json_t *verdict, size_t end);
int count_verdicts(const json_t *levels, bool holding);

// A file's name, which need not be UTF-8.
json_t *name_as_json(const char *name, size_t length);

// A copy with each string and key made safe to show, so that no writer can forget to.
json_t *made_safe(json_t *json, bool for_html);

// fprintf, for a file whose errors are looked at when it is closed.
PRINTF_LIKE(2, 3) void put(FILE *file, const char *format, ...);

// These take safe copies.
void put_verdict(FILE *file, const json_t *verdict);
void put_remedy(FILE *file, const json_t *remedy);
void put_summary(FILE *file, const json_t *findings);
