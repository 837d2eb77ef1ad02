#include "server/progress.h"

#include <stdio.h>

#include "api/clock.h"

static const int64_t INTERVAL = 100 * MILLISECOND;

void show_progress(void *context, int done, int total) {
    struct progress *progress = context;
    progress->done = done;
    progress->total = total;
    int64_t now = clock_now();
    if (!progress->visible || now < progress->next_showing)
        return;
    if (progress->next_showing > 0) { // a quick answer shows nothing
        if (progress->label)
            (void)fprintf(stderr, "\r\033[K%s: %d games", progress->label, done);
        else
            (void)fprintf(stderr, "\r%d of %d games", done, total);
        progress->shown = true;
    }
    progress->next_showing = now + INTERVAL;
}

void erase_progress(const struct progress *progress) {
    if (progress->shown)
        (void)fputs("\r\033[K", stderr);
}
