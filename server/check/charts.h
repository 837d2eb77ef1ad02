// The report's charts, as SVG. They take findings that have been made safe.
#pragma once

#include <jansson.h>
#include <stdio.h>

// Two cells of a table: a share as a figure, and as a bar. The last two may be NULL.
void put_share_cells(FILE *file, double share, const json_t *interval, const json_t *verdict);

// The table cells for a `difference` of `compare`.
void put_difference_cells(FILE *file, const json_t *difference);

// A difference of two shares, in points of a hundred.
void put_points(FILE *file, double difference);

void put_endings(FILE *file, const json_t *level);
void put_losses(FILE *file, const json_t *level);
void put_difficulty(FILE *file, const json_t *levels);
