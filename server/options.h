// Flags, and the environment variables that stand for them.
#pragma once

#include <stdio.h>

#include "api/api.h"
#include "server/log.h"

enum { MOST_WITH = 16 };

struct options {
    const char *host, *cors_origin;
    int port, workers, queue, max_connections;
    int idle_timeout_ms, request_timeout_ms, drain_delay_ms, shutdown_timeout_ms;
    size_t held_bytes;
    enum log_level log_level;
    struct limits limits;
    struct bomb_symbols bomb;
    struct {
        const char *level, *layers, *by;
    } import;
    const char *with[MOST_WITH], *report;
    int with_count, games;
    bool help, version, lines, preview, json;
    char **words; // the arguments that are not flags, and then NULL
    int word_count;
};

// Reorders `argv`. On a fault, prints one line to standard error and gives false.
bool parse_options(int argc, char **argv, struct options *options);

void print_flags(FILE *stream);
