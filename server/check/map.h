// The report's picture of a level: its terrain, its units, its goals, and where units die.
#pragma once

#include <jansson.h>
#include <stdio.h>

// The level must have been made safe.
void put_map(FILE *file, const json_t *level);

// The class that gives a unit of the board its colour.
const char *unit_class(const json_t *unit, const json_t *level);
