// Prometheus metrics. Labels come from the route table alone, never from a request. Any thread
// may record or read them.
#pragma once

#include "api/reply.h"
#include "api/routes.h"

struct metrics;

struct gauges {
    int queue_depth, busy_workers, workers, connections;
    size_t held_bytes;
    uint64_t dropped_log_lines;
};

// Freed with free(). NULL if there is no memory.
struct metrics *metrics_create(void);

// `route` is NULL for a path that matched none.
void metrics_record(struct metrics *metrics, const struct route *route, int status,
                    int64_t nanoseconds);

struct reply metrics_reply(struct metrics *metrics, struct gauges gauges);
