// tilewise import --preview
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

// Draws the `request` of a reply of map/import, and tells its summary and its notes.
void draw_preview(FILE *out, json_t *reply, bool in_colour);
