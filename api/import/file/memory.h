// realloc and free on the request's arena, for parsers whose hooks take no context. The parser then
// owns nothing, and a refusal may jump out of it.
#pragma once

#include <stddef.h>

void *parser_allocate(size_t size);
void *parser_reallocate(void *old, size_t size);
void parser_release(void *memory);
