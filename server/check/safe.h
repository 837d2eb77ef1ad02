// Makes the names from a level's file safe for a terminal or a page.
#pragma once

#include <jansson.h>
#include <stdbool.h>

// A file's name, which need not be UTF-8.
json_t *name_as_json(const char *name, size_t length);

// A copy with each string and key made safe to show, so that no writer can forget to.
json_t *made_safe(json_t *json, bool for_html);
