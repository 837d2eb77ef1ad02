#include "server/metrics.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>

#include "api/clock.h"

static const int statuses[] = {200, 204, 400, 404, 405, 413, 415, 422, 499, 500, 503};
static const double bucket_ends[] = {0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025,
                                     0.1,    0.25,    1,     2.5,    10,   30};

// One for each route, and a last one for paths that match none.
struct metrics {
    pthread_mutex_t lock;
    struct counts {
        uint64_t by_status[COUNT_OF(statuses)];
        uint64_t buckets[COUNT_OF(bucket_ends)];
        uint64_t count;
        double seconds;
    } counts;
};

struct metrics *metrics_create(void) {
    struct metrics *metrics = calloc((size_t)route_count + 1, sizeof *metrics);
    for (int i = 0; metrics && i <= route_count; i++)
        pthread_mutex_init(&metrics[i].lock, NULL);
    return metrics;
}

void metrics_record(struct metrics *metrics, const struct route *route, int status,
                    int64_t nanoseconds) {
    metrics += route ? route - routes : route_count;
    struct counts *own = &metrics->counts;
    double seconds = (double)nanoseconds / SECOND;
    pthread_mutex_lock(&metrics->lock);
    for (int i = 0; i < COUNT_OF(statuses); i++)
        own->by_status[i] += statuses[i] == status;
    for (int i = 0; i < COUNT_OF(bucket_ends); i++)
        own->buckets[i] += seconds <= bucket_ends[i];
    own->count++;
    own->seconds += seconds;
    pthread_mutex_unlock(&metrics->lock);
}

static struct counts read_counts(struct metrics *metrics) {
    pthread_mutex_lock(&metrics->lock);
    struct counts counts = metrics->counts;
    pthread_mutex_unlock(&metrics->lock);
    return counts;
}

__attribute__((format(printf, 2, 3))) static void print(struct writer *out, const char *format,
                                                        ...) {
    enum { LONGEST_LINE = 512 };
    char *next = writer_room(out, LONGEST_LINE);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(next, LONGEST_LINE, format, arguments);
    va_end(arguments);
    out->length += strlen(next);
}

static void print_heading(struct writer *out, const char *name, const char *type,
                          const char *help) {
    print(out, "# HELP tilewise_%s %s\n# TYPE tilewise_%s %s\n", name, help, name, type);
}

static void print_single(struct writer *out, const char *name, const char *type, const char *help,
                         uint64_t value) {
    print_heading(out, name, type, help);
    print(out, "tilewise_%s %" PRIu64 "\n", name, value);
}

static const char *label(int route) {
    return route < route_count ? routes[route].path : "unknown";
}

static void print_histogram(struct writer *out, const char *route, struct counts own) {
    const char *name = "tilewise_request_duration_seconds";
    for (int i = 0; i < COUNT_OF(bucket_ends); i++)
        print(out, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRIu64 "\n", name, route, bucket_ends[i],
              own.buckets[i]);
    print(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, route, own.count);
    print(out, "%s_sum{route=\"%s\"} %.6f\n", name, route, own.seconds);
    print(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, route, own.count);
}

struct snapshot {
    struct metrics *metrics;
    struct gauges gauges;
};

static void print_metrics(struct writer *out, const void *context) {
    struct metrics *metrics = ((const struct snapshot *)context)->metrics;
    struct gauges gauges = ((const struct snapshot *)context)->gauges;
    print_heading(out, "requests_total", "counter", "Requests, by route and status.");
    for (int route = 0; route <= route_count; route++) {
        struct counts own = read_counts(&metrics[route]);
        for (int i = 0; i < COUNT_OF(statuses); i++)
            if (own.by_status[i] > 0 || (i == 0 && route < route_count))
                print(out, "tilewise_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n",
                      label(route), statuses[i], own.by_status[i]);
    }
    print_heading(out, "request_duration_seconds", "histogram",
                  "From a request's first line to its reply's last byte.");
    for (int route = 0; route <= route_count; route++)
        print_histogram(out, label(route), read_counts(&metrics[route]));
    print_single(out, "queue_depth", "gauge", "Requests waiting for a worker.",
                 (uint64_t)gauges.queue_depth);
    print_single(out, "busy_workers", "gauge", "Workers solving, the spare included.",
                 (uint64_t)gauges.busy_workers);
    print_single(out, "workers", "gauge", "Workers, without the spare.", (uint64_t)gauges.workers);
    print_single(out, "connections", "gauge", "Open connections.", (uint64_t)gauges.connections);
    print_single(out, "held_bytes", "gauge", "Large bodies and replies in transit.",
                 gauges.held_bytes);
    print_single(out, "dropped_log_lines_total", "counter", "Lines lost to a slow log reader.",
                 gauges.dropped_log_lines);
    out->length--; // the reply's own last newline takes this one's place
}

struct reply metrics_reply(struct metrics *metrics, struct gauges gauges) {
    return compose_reply(print_metrics, &(struct snapshot){metrics, gauges});
}
