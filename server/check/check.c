#include "server/check/check.h"

#include <errno.h>
#include <strings.h>

#include "server/check/findings.h"
#include "server/check/levels.h"
#include "server/check/report.h"
#include "server/check/safe.h"
#include "server/check/sentences.h"
#include "server/check/study.h"
#include "server/check/table.h"
#include "server/complain.h"

// So that a forgotten name, as in --report *.tmx, cannot overwrite a level.
static bool is_page_name(const char *path) {
    const char *suffix = strrchr(path, '.');
    return suffix && (strcasecmp(suffix, ".html") == 0 || strcasecmp(suffix, ".htm") == 0);
}

// False if some level in it is bad input.
static bool check_file(const char *path, const struct options *options, json_t *judged) {
    json_t *levels = json_array();
    bool is_good = read_levels(path, options, levels);
    size_t i;
    json_t *level;
    json_array_foreach (levels, i, level) {
        is_good &= study_level(level, options);
        if (!json_object_get(level, "players"))
            continue;
        json_array_append(judged, level);
        if (!options->json)
            print_level(stdout, level);
        (void)fflush(stdout);
    }
    json_decref(levels);
    return is_good;
}

static void print_json(json_t *findings) {
    size_t i;
    json_t *level;
    json_array_foreach (json_object_get(findings, "levels"), i, level)
        json_object_del(level, "board");
    // Escaped, since a name could else command the terminal.
    json_dumpf(findings, stdout, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(14));
    put(stdout, "\n");
}

static bool finish(FILE *file, const char *name) {
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || complain("cannot write %s: %s", name, strerror(errno));
}

static int check_all(const struct options *options, FILE *page) {
    json_t *levels = json_array();
    json_t *bad_files = json_array();
    for (char **path = options->words + 1; *path; path++)
        if (!check_file(*path, options, levels))
            json_array_append_new(bad_files, name_as_json(*path, strlen(*path)));
    bool is_good = json_array_size(bad_files) == 0;
    bool holds = is_good && count_verdicts(levels, false) == 0;
    json_t *findings =
        json_pack("{s:b,s:o,s:o}", "holds", holds, "levels", levels, "bad_files", bad_files);
    if (page) {
        write_report_page(page, findings);
        is_good &= finish(page, options->report);
    }
    if (options->json) {
        print_json(findings);
    } else if (json_array_size(levels) > 0) {
        put_summary(stdout, findings);
        put(stdout, "\n");
    }
    json_decref(findings);
    is_good &= finish(stdout, "the answer");
    return !is_good ? EXIT_BAD_INPUT : holds ? EXIT_SUCCESS : EXIT_NOT_AS_EXPECTED;
}

int run_check(const struct options *options) {
    const char *report = options->report;
    if (options->word_count < 2) {
        complain("check needs the files of some levels; see --help");
        return EXIT_BAD_USAGE;
    }
    if (report && !is_page_name(report)) {
        complain("--report must name a file that ends in .html, not \"%s\"", report);
        return EXIT_BAD_USAGE;
    }
    FILE *page = report ? fopen(report, "we") : NULL; // now, and not after minutes of play
    if (report && !page) {
        complain("cannot write %s: %s", report, strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return check_all(options, page);
}
