// The sentences that the table and the page of `check` share.
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "core/base/compiler.h"

// fprintf, for a file whose errors are looked at when the file is closed.
PRINTF_LIKE(2, 3) void put(FILE *file, const char *format, ...);

// Names are printed as they are, so the JSON must come from made_safe.
void put_verdict(FILE *file, const json_t *verdict);
void put_remedy(FILE *file, const json_t *remedy);
void put_summary(FILE *file, const json_t *findings);
