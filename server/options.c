#include "server/options.h"

#include <ctype.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/text/spelling.h"
#include "core/base/numbers.h"
#include "server/complain.h"
#include "server/cpus.h"

enum flag_kind { TEXT, NUMBER, MEBIBYTES, LEVEL };

struct flag {
    const char *name;
    enum flag_kind kind;
    size_t offset;
    int low, high;
    const char *help;
};

enum { HOUR_MS = 3600000, MIB_SHIFT = 20 };

#define AT(field) offsetof(struct options, field)
static const struct flag flags[] = {
    {"host", TEXT, AT(host), 0, 0, "address to listen on"},
    {"port", NUMBER, AT(port), 0, 65535, "port to listen on; 0 picks a free one"},
    {"workers", NUMBER, AT(workers), 1, 1024, "solver threads; one for each usable CPU"},
    {"queue", NUMBER, AT(queue), 0, 1000000, "requests that may wait for a worker"},
    {"max-connections", NUMBER, AT(max_connections), 1, 1000000, "open connections"},
    {"max-body-mib", MEBIBYTES, AT(limits.body_bytes), 1, 1024, "one request's body"},
    {"max-reply-mib", MEBIBYTES, AT(limits.reply_bytes), 1, 1024, "one reply"},
    {"max-memory-mib", MEBIBYTES, AT(limits.memory_bytes), 1, 65536, "one request's memory"},
    {"max-held-mib", MEBIBYTES, AT(held_bytes), 1, 65536, "all bodies and replies in transit"},
    {"max-time-limit-ms", NUMBER, AT(limits.time_limit_ms), 1, HOUR_MS, "largest time_limit_ms"},
    {"idle-timeout-ms", NUMBER, AT(idle_timeout_ms), 1, HOUR_MS, "wait for a request to begin"},
    {"request-timeout-ms", NUMBER, AT(request_timeout_ms), 1, HOUR_MS,
     "time to send a request, or to read its reply"},
    {"drain-delay-ms", NUMBER, AT(drain_delay_ms), 0, HOUR_MS,
     "least time to keep listening after SIGTERM"},
    {"shutdown-timeout-ms", NUMBER, AT(shutdown_timeout_ms), 0, HOUR_MS,
     "time that requests get after SIGTERM"},
    {"cors-origin", TEXT, AT(cors_origin), 0, 0,
     "origins that browsers may call from, with commas"},
    {"log-level", LEVEL, AT(log_level), 0, 0, "info, warn, error or off"},
    {"floor", TEXT, AT(bomb.floor), 0, 0, "for `bomb`: the characters that are floor"},
    {"enemy", TEXT, AT(bomb.enemy), 0, 0, "those that are enemies"},
    {"block", TEXT, AT(bomb.block), 0, 0, "those that are blocks"},
    {"wall", TEXT, AT(bomb.wall), 0, 0, "those that are walls"},
    {"otherwise", TEXT, AT(bomb.otherwise), 0, 0, "which of those four all other characters are"},
    {"level", TEXT, AT(import.level), 0, 0, "for `import`: an LDtk level's identifier or index"},
    {"layers", TEXT, AT(import.layers), 0, 0, "the layers to use, with commas"},
    {"by", TEXT, AT(import.by), 0, 0, "label, or tile for Tiled's tile ids"},
};

static struct options default_options(void) {
    return (struct options){.host = "127.0.0.1",
                            .cors_origin = "*",
                            .port = 8080,
                            .workers = usable_cpus(),
                            .queue = 1024,
                            .max_connections = 2048,
                            .idle_timeout_ms = 30000,
                            .request_timeout_ms = 30000,
                            .shutdown_timeout_ms = 5000,
                            .held_bytes = (size_t)256 << MIB_SHIFT,
                            .log_level = LOG_INFO,
                            .limits = default_limits};
}

static bool set_level(enum log_level *level, const char *source, const char *text) {
    for (*level = 0; *level < LOG_LEVELS; ++*level)
        if (strcasecmp(text, log_level_names[*level]) == 0)
            return true;
    return complain("%s must be info, warn, error or off, not \"%s\"", source, text);
}

// `source` is the flag or variable as the user wrote it.
static bool set_flag(struct options *options, const struct flag *flag, const char *source,
                     const char *text) {
    void *field = (char *)options + flag->offset;
    if (!text || !text[0])
        return complain("%s needs a value", source);
    if (flag->kind == LEVEL)
        return set_level(field, source, text);
    if (flag->kind == TEXT) {
        *(const char **)field = text;
        return true;
    }
    char *end;
    long number = strtol(text, &end, 10);
    if (*end || number < flag->low || number > flag->high)
        return complain("%s must be a whole number from %d to %d, not \"%s\"", source, flag->low,
                        flag->high, text);
    if (flag->kind == NUMBER)
        *(int *)field = (int)number;
    else
        *(size_t *)field = (size_t)number << MIB_SHIFT;
    return true;
}

static bool set_from_environment(struct options *options, const struct flag *flag) {
    char variable[64];
    (void)snprintf(variable, sizeof variable, "TILEWISE_%s", flag->name);
    for (char *next = variable; *next; next++)
        *next = (char)(*next == '-' ? '_' : toupper(*next));
    const char *text = getenv(variable);
    return !text || !text[0] || set_flag(options, flag, variable, text);
}

// Takes "--name value" or "--name=value" off the arguments.
static const struct flag *take_flag(struct options *options, char ***arguments) {
    const char *argument = **arguments;
    size_t length = strcspn(argument, "=");
    char given[64];
    (void)snprintf(given, sizeof given, "%.*s", (int)length, argument);
    const char *name = given + strspn(given, "-");
    const char *names[COUNT_OF(flags)];
    for (int i = 0; i < COUNT_OF(flags); i++) {
        names[i] = flags[i].name;
        if (name == given + 2 && strcmp(name, flags[i].name) == 0) {
            const char *text = argument[length] ? argument + length + 1 : *++*arguments;
            return set_flag(options, &flags[i], given, text) ? &flags[i] : NULL;
        }
    }
    const char *meant = nearest_name(name, names, COUNT_OF(flags));
    if (meant)
        complain("unknown flag %s; did you mean --%s?", given, meant);
    else
        complain("unknown flag %s; see --help", given);
    return NULL;
}

bool parse_options(int argc, char **argv, struct options *options) {
    *options = default_options();
    bool given[COUNT_OF(flags)] = {false};
    for (char **next = argv + 1; next < argv + argc; next++) {
        if (strcmp(*next, "--help") == 0 || strcmp(*next, "-h") == 0) {
            options->help = true;
        } else if (strcmp(*next, "--version") == 0) {
            options->version = true;
        } else if (strcmp(*next, "--lines") == 0) {
            options->lines = true;
        } else if ((*next)[0] == '-' && (*next)[1]) {
            const struct flag *flag = take_flag(options, &next);
            if (!flag)
                return false;
            given[flag - flags] = true;
        } else if (options->word_count < COUNT_OF(options->words)) {
            options->words[options->word_count++] = *next;
        } else {
            return complain("unexpected argument \"%s\"; see --help", *next);
        }
    }
    for (int i = 0; i < COUNT_OF(flags) && !options->help && !options->version; i++)
        if (!given[i] && !set_from_environment(options, &flags[i]))
            return false;
    return true;
}

void print_flags(FILE *stream) {
    struct options defaults = default_options();
    for (const struct flag *flag = flags; flag < flags + COUNT_OF(flags); flag++) {
        const void *field = (const char *)&defaults + flag->offset;
        (void)fprintf(stream, "  --%-21s %s ", flag->name, flag->help);
        if (flag->kind == TEXT && !*(const char *const *)field)
            (void)fputs("\n", stream);
        else if (flag->kind == NUMBER)
            (void)fprintf(stream, "(%d)\n", *(const int *)field);
        else if (flag->kind == MEBIBYTES)
            (void)fprintf(stream, "(%zu)\n", *(const size_t *)field >> MIB_SHIFT);
        else
            (void)fprintf(stream, "(%s)\n",
                          flag->kind == TEXT ? *(const char *const *)field
                                             : log_level_names[defaults.log_level]);
    }
}
