#include "server/options.h"

#include <ctype.h>
#include <getopt.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "api/text/spelling.h"
#include "core/base/numbers.h"
#include "server/complain.h"
#include "server/cpus.h"

enum flag_kind { TEXT, NUMBER, MEBIBYTES, LEVEL, WITH_FILE, SWITCH };

struct flag {
    const char *name;
    enum flag_kind kind;
    size_t offset;
    int low, high;
    const char *help; // NULL for the last few, which the usage tells of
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
    {"preview", SWITCH, AT(preview), 0, 0, "draw the level, and print no JSON"},
    {"with", WITH_FILE, AT(with), 0, 0,
     "a JSON file or a table to lay under each level; repeatable"},
    {"games", NUMBER, AT(games), 20, 2000, "for `check`: the fewest games for a player"},
    {"report", TEXT, AT(report), 0, 0, "the HTML file to write"},
    {"json", SWITCH, AT(json), 0, 0, "print the figures as JSON"},
    {"lines", SWITCH, AT(lines), 0, 0, NULL},
    {"version", SWITCH, AT(version), 0, 0, NULL},
    {"help", SWITCH, AT(help), 0, 0, NULL},
};

static struct options default_options(void) {
    return (struct options){.host = "127.0.0.1",
                            .cors_origin = "*",
                            .port = 8080,
                            .workers = usable_cpus(),
                            .queue = 1024,
                            .games = 200,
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
    if (flag->kind == SWITCH)
        return *(bool *)field = true;
    if (!text || !text[0])
        return complain("%s needs a value", source);
    if (flag->kind == WITH_FILE && options->with_count == MOST_WITH)
        return complain("%s can be given at most %d times", source, MOST_WITH);
    if (flag->kind == WITH_FILE)
        field = (void *)&options->with[options->with_count++];
    if (flag->kind == LEVEL)
        return set_level(field, source, text);
    if (flag->kind == TEXT || flag->kind == WITH_FILE) {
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

static bool refuse_unknown(const char *argument) {
    char given[64];
    (void)snprintf(given, sizeof given, "%.*s", (int)strcspn(argument, "="), argument);
    const char *names[COUNT_OF(flags)];
    for (int i = 0; i < COUNT_OF(flags); i++)
        names[i] = flags[i].name;
    const char *meant = nearest_name(given + strspn(given, "-"), names, COUNT_OF(flags));
    return meant ? complain("unknown flag %s; did you mean --%s?", given, meant)
                 : complain("unknown flag %s; see --help", given);
}

// getopt_long's codes for a word and for the flags.
enum { WORD = 1, FIRST_FLAG = 256 };

static bool take_flag(struct options *options, int code, const char *argument, bool *given) {
    int index = (code == '?' || code == ':' ? optopt : code) - FIRST_FLAG;
    if (index < 0)
        return refuse_unknown(argument);
    char source[64];
    (void)snprintf(source, sizeof source, "--%s", flags[index].name);
    given[index] = true;
    return code == '?' ? complain("%s takes no value", source)
                       : set_flag(options, &flags[index], source, code == ':' ? NULL : optarg);
}

bool parse_options(int argc, char **argv, struct options *options) {
    struct option known[COUNT_OF(flags) + 1] = {0};
    for (int i = 0; i < COUNT_OF(flags); i++)
        known[i] = (struct option){flags[i].name, flags[i].kind != SWITCH, NULL, FIRST_FLAG + i};
    bool given[COUNT_OF(flags)] = {false};
    *options = default_options();
    options->words = argv; // each is put over an argument that has been read
    for (int at = 1, code; (code = getopt_long(argc, argv, "-:h", known, NULL)) != -1;
         at = optind) {
        if (code == WORD)
            options->words[options->word_count++] = optarg;
        else if (code == 'h')
            options->help = true;
        else if (!take_flag(options, code, argv[at], given))
            return false;
    }
    while (optind < argc) // those after --
        options->words[options->word_count++] = argv[optind++];
    options->words[options->word_count] = NULL;
    for (int i = 0; i < COUNT_OF(flags) && !options->help && !options->version; i++)
        if (!given[i] && flags[i].kind != SWITCH && !set_from_environment(options, &flags[i]))
            return false;
    return true;
}

void print_flags(FILE *stream) {
    struct options defaults = default_options();
    for (const struct flag *flag = flags; flag->help; flag++) {
        const void *field = (const char *)&defaults + flag->offset;
        (void)fprintf(stream, "  --%-21s %s ", flag->name, flag->help);
        if (flag->kind >= WITH_FILE || (flag->kind == TEXT && !*(const char *const *)field))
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
