// What the libFuzzer targets share.
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "api/api.h"

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : ((void)fprintf(stderr, "Failed: %s\n", #condition), abort()))

// A request that is cancelled after a fixed amount of work, so that no run depends on the clock.
struct request fuzz_request(const struct route *route, const uint8_t *data, size_t size);

// Checks that a reply is a JSON object, and that an error is one that input may cause. Frees it.
void check_json_reply(struct reply reply);

// The same for a contest format, whose answers are lines of numbers or of one word.
void check_text_reply(struct reply reply, const char *word);
