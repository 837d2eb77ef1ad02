// What `check` prints of one level.
#pragma once

#include <jansson.h>
#include <stdio.h>

void print_level(FILE *file, json_t *found);
