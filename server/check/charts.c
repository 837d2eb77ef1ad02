#include "server/check/charts.h"

#include <math.h>

#include "server/check/findings.h"
#include "server/check/sentences.h"

enum { THIN = 2, THICK = 12, FULL = 18 }; // in pixels

// Along a bar, places are percentages of its width.
static void put_span(FILE *file, const char *class, int thickness, double from, double to) {
    put(file, "<rect class=%s x=%.1f%% width=%.1f%% y=%d height=%d />", class, fmin(from, to),
        fabs(to - from), (FULL - thickness) / 2, thickness);
}

void put_share_cells(FILE *file, double share, const json_t *interval, const json_t *verdict) {
    put(file, "<td class='n lead'>%.0f%%<td class=wide><svg class=bar aria-hidden=true>",
        100 * share);
    put_span(file, "track", THICK, 0, 100);
    put_span(file, "value", THICK, 0, 100 * share);
    if (verdict)
        put_span(file, "expected", FULL, 100 * bound_of(verdict, 0), 100 * bound_of(verdict, 1));
    if (interval)
        put_span(file, "interval", THIN, 100 * number_at(interval, "low"),
                 100 * number_at(interval, "high"));
    put(file, "</svg>");
}

void put_points(FILE *file, double difference) {
    long points = lround(100 * difference);
    put(file, "%s%ld", points > 0 ? "+" : points < 0 ? "&minus;" : "", labs(points));
}

void put_difference_cells(FILE *file, const json_t *difference) {
    double rate = number_at(difference, "rate");
    double low = number_at(difference, "low");
    double high = number_at(difference, "high");
    put(file, "<td class='n lead'>");
    put_points(file, rate);
    put(file, "<td class=wide><svg class=bar aria-hidden=true>");
    put_span(file, "track", THICK, 0, 100);
    put_span(file, low > 0 || high < 0 ? "value" : "'value pale'", THICK, 50, 50 + 50 * rate);
    put_span(file, "interval", THIN, 50 + 50 * low, 50 + 50 * high);
    put(file, "<line class=zero x1=50%% x2=50%% y2=100%% /></svg>");
}

// A chart with a bar for each player, cut into parts.
struct stack {
    int parts;
    double (*games_in)(const json_t *level, const json_t *report, int part);
    // The part's class and its name.
    void (*put_class)(FILE *file, const json_t *level, int part);
    void (*put_name)(FILE *file, const json_t *level, int part);
};

static void put_stacked_bar(FILE *file, const json_t *level, const json_t *report,
                            const struct stack *stack) {
    const double ROOM_FOR_FIGURE = 9;
    double at = 0;
    for (int part = 0; part < stack->parts; part++) {
        double width = 100 * stack->games_in(level, report, part) / number_at(report, "games");
        if (width == 0)
            continue;
        put(file, "<g class=");
        stack->put_class(file, level, part);
        put(file, "><title>");
        stack->put_name(file, level, part);
        put(file, ": %.1f%%</title>", width);
        put_span(file, "part", FULL, at, at + width);
        if (width >= ROOM_FOR_FIGURE)
            put(file, "<text x=%.1f%% y=50%%>%.0f%%</text>", at + width / 2, width);
        put(file, "</g>");
        at += width;
    }
}

static void put_stack(FILE *file, const json_t *level, const struct stack *stack) {
    const char *policy;
    json_t *report;
    put(file, "<table>");
    json_object_foreach (json_object_get(level, "players"), policy, report) {
        put(file, "\n<tr><th scope=row>%s<td class=whole><svg class=bar>", policy);
        put_stacked_bar(file, level, report, stack);
        put(file, "</svg>");
    }
    put(file, "</table><ul class=legend>");
    for (int part = 0; part < stack->parts; part++) {
        double games = 0;
        json_object_foreach (json_object_get(level, "players"), policy, report)
            games += stack->games_in(level, report, part);
        if (games == 0)
            continue;
        put(file, "<li class=");
        stack->put_class(file, level, part);
        put(file, ">");
        stack->put_name(file, level, part);
    }
    put(file, "</ul>\n");
}

static const json_t *objectives_in(const json_t *level) {
    return json_object_get(json_object_get(level, "board"), "objectives");
}

// Wins come first, then draws, then defeats. Of each side's, a rout is the last.
struct ending {
    enum { WON, DRAWN, LOST } outcome;
    int objective; // past the last for a rout
};

static struct ending ending_at(const json_t *level, int part) {
    int ways = (int)json_array_size(objectives_in(level)) + 1;
    return part < ways    ? (struct ending){WON, part}
           : part == ways ? (struct ending){DRAWN, 0}
                          : (struct ending){LOST, part - ways - 1};
}

static bool is_ours(const json_t *level, size_t objective) {
    return json_equal(json_object_get(json_array_get(objectives_in(level), objective), "side"),
                      json_object_get(level, "side"));
}

static double games_ending(const json_t *level, const json_t *report, int part) {
    struct ending ending = ending_at(level, part);
    double draws = number_at(report, "draws");
    double wins = number_at(json_object_get(report, "wins"), text_at(level, "side"));
    if (ending.outcome == DRAWN)
        return draws;
    double routs = ending.outcome == WON ? wins : number_at(report, "games") - wins - draws;
    size_t i;
    json_t *count;
    json_array_foreach (json_object_get(json_object_get(report, "endings"), "objectives"), i,
                        count) {
        double games = is_ours(level, i) == (ending.outcome == WON) ? json_number_value(count) : 0;
        if ((int)i == ending.objective)
            return games;
        routs -= games;
    }
    return routs;
}

// Each objective of a side has the next of three shades.
static void put_ending_class(FILE *file, const json_t *level, int part) {
    struct ending ending = ending_at(level, part);
    int earlier = 0;
    for (int i = 0; i < ending.objective; i++)
        earlier += is_ours(level, (size_t)i) == (ending.outcome == WON);
    if (ending.outcome == DRAWN)
        put(file, "drawn");
    else
        put(file, "%s%d", ending.outcome == WON ? "won" : "lost", earlier % 3);
}

static void put_ending_name(FILE *file, const json_t *level, int part) {
    struct ending ending = ending_at(level, part);
    const json_t *objective = json_array_get(objectives_in(level), (size_t)ending.objective);
    const json_t *targets = json_object_get(objective, "targets");
    size_t count = json_array_size(targets);
    put(file, "%s", (const char *[]){"Won: ", "Drawn", "Lost: "}[ending.outcome]);
    if (ending.outcome == DRAWN)
        return;
    if (!objective)
        put(file, "rout");
    else if (count == 1)
        put(file, "%s falls", json_string_value(json_array_get(targets, 0)));
    else if (count > 1)
        put(file, "%s and %zu more fall", json_string_value(json_array_get(targets, 0)), count - 1);
    else if (number_at(objective, "round") > 0)
        put(file, "round %.0f ends", number_at(objective, "round"));
    else
        put(file, "%s reaches its goal", text_at(objective, "side"));
}

void put_endings(FILE *file, const json_t *level) {
    int parts = 2 * (int)json_array_size(objectives_in(level)) + 3;
    put_stack(file, level, &(struct stack){parts, games_ending, put_ending_class, put_ending_name});
}

enum { MANY_DEAD = 4 };

static double games_losing(const json_t *level, const json_t *report, int part) {
    double games = 0;
    size_t dead;
    json_t *count;
    json_array_foreach (json_object_get(json_object_get(report, "losses"), text_at(level, "team")),
                        dead, count)
        games += min_int((int)dead, MANY_DEAD) == part ? json_number_value(count) : 0;
    return games;
}

static void put_loss_class(FILE *file, const json_t *level, int part) {
    (void)level;
    put(file, "dead%d", part);
}

static void put_loss_name(FILE *file, const json_t *level, int part) {
    (void)level;
    put(file, "%s", (const char *[]){"None", "One", "Two", "Three", "Four or more"}[part]);
}

void put_losses(FILE *file, const json_t *level) {
    put_stack(file, level,
              &(struct stack){MANY_DEAD + 1, games_losing, put_loss_class, put_loss_name});
}

enum { LEFT = 44, TOP = 10, WIDTH = 440, HEIGHT = 170 }; // of a plot, in its picture

static double x_of(const json_t *levels, size_t level) {
    return LEFT + WIDTH * ((double)level + 0.5) / (double)json_array_size(levels);
}

static double y_of(double share) {
    return TOP + HEIGHT * (1 - share);
}

static double share_in(const json_t *level, const char *policy, bool clean) {
    const json_t *report = json_object_get(json_object_get(level, "players"), policy);
    return clean ? clean_rate_in(report, level) : number_at(win_rate_in(report, level), "rate");
}

static void put_line(FILE *file, const json_t *levels, const char *policy, bool clean) {
    size_t i;
    json_t *level;
    put(file, "\n<g class=%s><polyline points='", policy);
    json_array_foreach (levels, i, level)
        put(file, "%.1f,%.1f ", x_of(levels, i), y_of(share_in(level, policy, clean)));
    put(file, "'/>");
    json_array_foreach (levels, i, level)
        put(file, "<circle cx=%.1f cy=%.1f r=4><title>%s, %s: %.0f%%</title></circle>",
            x_of(levels, i), y_of(share_in(level, policy, clean)), text_at(level, "name"), policy,
            100 * share_in(level, policy, clean));
    put(file, "</g>");
}

static const char *const people[] = {"novice", "careful", "search"};

static void put_plot(FILE *file, const json_t *levels, const char *title, bool clean) {
    enum { MOST_NAMES = 24, LETTER_WIDTH = 7 };
    size_t count = json_array_size(levels);
    bool slanted = false;
    for (size_t i = 0; i < count; i++)
        slanted |=
            json_string_length(json_object_get(json_array_get(levels, i), "name")) * LETTER_WIDTH >
            WIDTH / count;
    put(file, "<div><h3>%s</h3><svg class=plot viewBox='0 0 %d %d' role=img aria-label='%s'>",
        title, LEFT + WIDTH, TOP + HEIGHT + (slanted ? 80 : 26), title);
    for (int percent = 0; percent <= 100; percent += 25)
        put(file, "<path d='M%d %.1fh%d'/><text class=end x=%d y=%.1f>%d%%</text>", LEFT,
            y_of(percent / 100.0), WIDTH, LEFT - 6, y_of(percent / 100.0), percent);
    for (size_t i = 0; i < count; i += (count + MOST_NAMES - 1) / MOST_NAMES)
        put(file, "<text %s transform='translate(%.1f %d) rotate(%d)'>%s</text>",
            slanted ? "class=end" : "", x_of(levels, i), TOP + HEIGHT + 16, slanted ? -35 : 0,
            text_at(json_array_get(levels, i), "name"));
    for (int i = 0; i < COUNT_OF(people); i++)
        put_line(file, levels, people[i], clean);
    put(file, "</svg></div>\n");
}

void put_difficulty(FILE *file, const json_t *levels) {
    put(file, "<div class='pair even'>");
    put_plot(file, levels, "Wins", false);
    put_plot(file, levels, "Clean wins", true);
    put(file, "</div><ul class=legend>");
    for (int i = 0; i < COUNT_OF(people); i++)
        put(file, "<li class=%s>%s", people[i], people[i]);
    put(file, "</ul>");
}
