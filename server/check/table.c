#include "server/check/table.h"

#include "server/check/findings.h"
#include "server/check/safe.h"
#include "server/check/sentences.h"

static void print_player(FILE *file, const char *policy, const json_t *report,
                         const json_t *level) {
    const json_t *wins = win_rate_in(report, level);
    const json_t *rounds = json_object_get(report, "rounds");
    put(file, "  %-8s %5.0f  %3.0f%%  %3.0f to %3.0f%%  %9.0f%%  ", policy,
        number_at(report, "games"), 100 * number_at(wins, "rate"), 100 * number_at(wins, "low"),
        100 * number_at(wins, "high"), 100 * clean_rate_in(report, level));
    if (json_is_object(rounds))
        put(file, "%6.1f\n", number_at(rounds, "mean"));
    else
        put(file, "%6s\n", "-");
}

void print_level(FILE *file, json_t *found) {
    json_t *level = made_safe(found, false);
    put(file, "%s\n  Player   Games  Wins    Likely in  Clean wins  Rounds\n",
        text_at(level, "name"));
    const char *policy;
    json_t *report;
    json_object_foreach (json_object_get(level, "players"), policy, report)
        print_player(file, policy, report, level);
    size_t i;
    json_t *verdict;
    json_array_foreach (json_object_get(level, "expect"), i, verdict) {
        put(file, "  %-5s ", flag_at(verdict, "holds") ? "ok" : "FAIL");
        put_verdict(file, verdict);
        if (json_object_get(verdict, "remedy")) {
            put(file, "\n        ");
            put_remedy(file, json_object_get(verdict, "remedy"));
        }
        put(file, "\n");
    }
    put(file, "\n");
    json_decref(level);
}
