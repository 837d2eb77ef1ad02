// Parses Tiled's XML into the shape of its JSON, so that one reader serves both.
#pragma once

#include "api/import/file/element.h"

// `file` is what a fault is reported in. With an `encoding` of NULL, the text says what it is in.
// Attributes stay strings, and the root's tag becomes its "type".
json_t *parse_tiled_xml(struct element file, struct text text, const char *encoding);
