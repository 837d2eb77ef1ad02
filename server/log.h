// JSON lines on standard error. A thread of the log's own writes them, so that a stalled reader
// costs lines, never replies.
#pragma once

#include "api/json/writer.h"

enum log_level { LOG_INFO, LOG_WARN, LOG_ERROR, LOG_OFF, LOG_LEVELS };

static const char *const log_level_names[LOG_LEVELS] = {"info", "warn", "error", "off"};

struct log;

// NULL if the system refuses.
struct log *log_open(enum log_level level);

// Writes what is left, unless the reader has stalled.
void log_close(struct log *log);

// A line with the time, level and message, and any fields that `write_fields` adds.
void log_line(struct log *log, enum log_level level, const char *message,
              void (*write_fields)(struct writer *out, const void *context), const void *context);

uint64_t log_dropped(struct log *log);
