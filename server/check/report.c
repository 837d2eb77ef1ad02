#include "server/check/report.h"

#include <string.h>

#include "server/check/charts.h"
#include "server/check/findings.h"
#include "server/check/map.h"
#include "server/check/safe.h"
#include "server/check/sentences.h"
#include "server/check/style.h"

static const char *fault_in(const json_t *verdict) {
    const char *measure = text_at(verdict, "measure");
    bool is_low = number_at(verdict, "value") < bound_of(verdict, 0);
    if (strcmp(measure, "rounds") == 0)
        return is_low && json_object_get(verdict, "value") ? "Too short" : "Too long";
    if (strcmp(measure, "wins") == 0 || strcmp(measure, "clean_wins") == 0)
        return is_low ? "Too hard" : "Too easy";
    return is_low ? "Too rare" : "Too common";
}

static void put_judgement(FILE *file, const json_t *verdict) {
    bool holds = flag_at(verdict, "holds");
    put(file, "<b class='tag %s'>%s</b> ", holds ? "good" : "bad",
        holds ? "Met" : fault_in(verdict));
    put_verdict(file, verdict);
    put(file, ". ");
    if (json_object_get(verdict, "remedy"))
        put_remedy(file, json_object_get(verdict, "remedy"));
}

static void put_faults(FILE *file, const json_t *findings) {
    size_t i;
    size_t k;
    json_t *item;
    json_t *verdict;
    put(file, "<ul class=verdicts>");
    json_array_foreach (json_object_get(findings, "bad_files"), i, item)
        put(file, "<li>%s <b class='tag bad'>Error</b> The command's output says why.",
            json_string_value(item));
    json_array_foreach (json_object_get(findings, "levels"), i, item) {
        json_array_foreach (json_object_get(item, "expect"), k, verdict) {
            if (flag_at(verdict, "holds"))
                continue;
            put(file, "<li><a href=#level%zu>%s</a> ", i + 1, text_at(item, "name"));
            put_judgement(file, verdict);
        }
    }
    put(file, "</ul>\n");
}

static const json_t *verdict_on(const json_t *level, const char *policy, const char *measure) {
    size_t i;
    json_t *verdict;
    json_array_foreach (json_object_get(level, "expect"), i, verdict)
        if (strcmp(text_at(verdict, "policy"), policy) == 0 &&
            strcmp(text_at(verdict, "measure"), measure) == 0)
            return verdict;
    return NULL;
}

static void put_players(FILE *file, const json_t *level) {
    put(file, "<h3>Players</h3><table><tr><th>Player<th><th>Wins<th><th>Clean wins"
              "<th class=n>Rounds<th class=n>Games");
    const char *policy;
    json_t *report;
    json_object_foreach (json_object_get(level, "players"), policy, report) {
        const json_t *wins = win_rate_in(report, level);
        const json_t *rounds = json_object_get(report, "rounds");
        put(file, "\n<tr class=%s><th scope=row>%s", policy, policy);
        put_share_cells(file, number_at(wins, "rate"), wins, verdict_on(level, policy, "wins"));
        put_share_cells(file, clean_rate_in(report, level), NULL,
                        verdict_on(level, policy, "clean_wins"));
        put(file, "<td class=n>");
        if (json_is_object(rounds))
            put(file, "%.1f", number_at(rounds, "mean"));
        put(file, "<td class=n>%.0f", number_at(report, "games"));
    }
    put(file, "</table>\n");
}

static void put_units(FILE *file, const json_t *level) {
    const json_t *report = usual_report(level);
    put(file, "<h3>Which units matter, to the " USUAL_PLAYER " player</h3><table class=units><tr>"
              "<th>Unit<th colspan=2>Survives<th class=n>Kills<th class=n>Damage"
              "<th colspan=2>Wins without it<th class=n>Clean wins without it");
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(json_object_get(level, "board"), "units"), i, unit) {
        const char *id = text_at(unit, "id");
        const json_t *deeds = json_object_get(json_object_get(report, "units"), id);
        const json_t *change = json_object_get(json_object_get(level, "without"), id);
        put(file, "\n<tr class=%s><th scope=row><span class=token>%zu</span> %s",
            unit_class(unit, level), i + 1, id);
        put_share_cells(file, number_at(json_object_get(report, "survival"), id), NULL, NULL);
        put(file, "<td class=n>%.1f<td class=n>%.0f", number_at(deeds, "kills"),
            number_at(deeds, "damage_dealt"));
        if (!change) {
            put(file, "<td><td colspan=2 class=aside>An objective or trigger needs it");
            continue;
        }
        put_difference_cells(file, json_object_get(change, "wins"));
        put(file, "<td class=n>");
        put_points(file, number_at(change, "clean_wins"));
    }
    put(file, "</table>\n");
}

static void put_notes(FILE *file, const json_t *notes) {
    if (json_array_size(notes) == 0)
        return;
    put(file, "<details><summary>How the file was read</summary><ul>");
    for (size_t i = 0; i < json_array_size(notes); i++)
        put(file, "<li>%s", json_string_value(json_array_get(notes, i)));
    put(file, "</ul></details>\n");
}

static void put_level(FILE *file, const json_t *level, size_t number) {
    put(file, "<section id=level%zu><h2>%s <small>%s</small></h2><ul class=verdicts>", number,
        text_at(level, "name"), text_at(level, "file"));
    size_t i;
    json_t *verdict;
    json_array_foreach (json_object_get(level, "expect"), i, verdict) {
        put(file, "<li>");
        put_judgement(file, verdict);
    }
    put(file,
        "</ul>\n<div class=pair><div><h3>Where units die, with the " USUAL_PLAYER " player</h3>");
    put_map(file, level);
    put(file, "</div><div>");
    put_players(file, level);
    put(file, "<h3>How games end</h3>");
    put_endings(file, level);
    put(file, "<h3>Units that %s loses</h3>", text_at(level, "team"));
    put_losses(file, level);
    put(file, "</div></div>");
    put_units(file, level);
    put_notes(file, json_object_get(level, "notes"));
    put(file, "</section>\n");
}

void write_report_page(FILE *file, json_t *found) {
    json_t *findings = made_safe(found, true);
    const json_t *levels = json_object_get(findings, "levels");
    put(file,
        "<!doctype html>\n<html lang=en><meta charset=utf-8>"
        "<meta name=viewport content='width=device-width'>"
        "<meta http-equiv=Content-Security-Policy "
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        "<title>Balance report</title>\n<style>%s</style>\n<main><h1>Balance report</h1><p>",
        report_style);
    put_summary(file, findings);
    put(file, "</p>");
    put_faults(file, findings);
    if (json_array_size(levels) > 1) {
        put(file, "<section><h2>From level to level</h2>");
        put_difficulty(file, levels);
        put(file, "</section>\n");
    }
    for (size_t i = 0; i < json_array_size(levels); i++)
        put_level(file, json_array_get(levels, i), i + 1);
    put(file, "<p class=aside>The players are models, and have not been measured against people: "
              "novice stands for someone new to the game, careful for a regular player, and search "
              "for an expert. A clean win loses no unit. A thin line is a 95%% interval, and a box "
              "is what the level expects. What a unit's absence changes is in points of a hundred, "
              "and a pale bar may be luck alone.</main></html>\n");
    json_decref(findings);
}
