// A line on a terminal that says how far a long answer has come.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct progress {
    bool visible;      // standard error is a terminal
    const char *label; // shown in place of the total, if that is only a bound
    int done, total;
    int64_t next_showing;
    bool shown;
};

// For a request's `on_progress`, with a progress as the context. It writes to standard error.
void show_progress(void *context, int done, int total);

void erase_progress(const struct progress *progress);
