// The page of --report: one file with no script, which loads nothing.
#pragma once

#include <jansson.h>
#include <stdio.h>

void write_report_page(FILE *file, json_t *found);
