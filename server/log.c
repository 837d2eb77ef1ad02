#include "server/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "api/reply.h"

enum { BUFFER_BYTES = 1 << 20, GATHER_MICROSECONDS = 2000, CLOSING_SECONDS = 1 };

struct log {
    enum log_level level;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    char buffers[2][BUFFER_BYTES]; // one is filled while the other is written
    int filling;
    size_t length;
    uint64_t dropped;
    bool closing;
};

static void write_all(const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(STDERR_FILENO, bytes, length);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
        else if (written < 0 && errno != EINTR)
            return;
        bytes += written < 0 ? 0 : written;
        length -= written < 0 ? 0 : (size_t)written;
    }
}

static void *write_lines(void *context) {
    struct log *log = context;
    for (bool last = false; !last;) {
        pthread_mutex_lock(&log->lock);
        while (log->length == 0 && !log->closing)
            pthread_cond_wait(&log->changed, &log->lock);
        const char *lines = log->buffers[log->filling];
        size_t length = log->length;
        log->filling = 1 - log->filling;
        log->length = 0;
        last = log->closing;
        pthread_mutex_unlock(&log->lock);
        write_all(lines, length);
        usleep(GATHER_MICROSECONDS); // so that a busy server's lines go out in few writes
    }
    return NULL;
}

struct log *log_open(enum log_level level) {
    struct log *log = calloc(1, sizeof *log);
    if (!log)
        return NULL;
    log->level = level;
    pthread_mutex_init(&log->lock, NULL);
    pthread_cond_init(&log->changed, NULL);
    if (pthread_create(&log->thread, NULL, write_lines, log) == 0)
        return log;
    free(log);
    return NULL;
}

void log_close(struct log *log) {
    pthread_mutex_lock(&log->lock);
    log->closing = true;
    pthread_cond_signal(&log->changed);
    pthread_mutex_unlock(&log->lock);
    struct timespec patience;
    (void)clock_gettime(CLOCK_REALTIME, &patience);
    patience.tv_sec += CLOSING_SECONDS;
    if (pthread_timedjoin_np(log->thread, NULL, &patience) == 0)
        free(log);
    else
        pthread_detach(log->thread);
}

struct entry {
    enum log_level level;
    const char *message;
    void (*write_fields)(struct writer *out, const void *context);
    const void *context;
};

static void write_entry(struct writer *out, const void *context) {
    const struct entry *entry = context;
    struct timespec now;
    struct tm parts;
    (void)clock_gettime(CLOCK_REALTIME, &now);
    char stamp[40];
    size_t length = strftime(stamp, sizeof stamp, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    (void)snprintf(stamp + length, sizeof stamp - length, ".%03dZ", (int)(now.tv_nsec / 1000000));
    begin_object(out, NULL);
    write_string(out, "time", stamp);
    write_string(out, "level", log_level_names[entry->level]);
    write_string(out, "message", entry->message);
    if (entry->write_fields)
        entry->write_fields(out, entry->context);
    end_object(out);
}

void log_line(struct log *log, enum log_level level, const char *message,
              void (*write_fields)(struct writer *out, const void *context), const void *context) {
    if (level < log->level)
        return;
    struct reply line =
        compose_reply(write_entry, &(struct entry){level, message, write_fields, context});
    pthread_mutex_lock(&log->lock);
    if (line.body && line.length <= BUFFER_BYTES - log->length) {
        memcpy(log->buffers[log->filling] + log->length, line.body, line.length);
        log->length += line.length;
        pthread_cond_signal(&log->changed);
    } else {
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
    free(line.body);
}

uint64_t log_dropped(struct log *log) {
    pthread_mutex_lock(&log->lock);
    uint64_t dropped = log->dropped;
    pthread_mutex_unlock(&log->lock);
    return dropped;
}
