#include "server/check/findings.h"

#include <stdarg.h>
#include <string.h>

#include "server/complain.h"

const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_at(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

bool flag_at(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

json_t *usual_report(const json_t *level) {
    return json_object_get(json_object_get(level, "players"), USUAL_PLAYER);
}

json_t *win_rate_in(const json_t *report, const json_t *level) {
    return json_object_get(json_object_get(report, "win_rates"), text_at(level, "side"));
}

double clean_rate_in(const json_t *report, const json_t *level) {
    return number_at(json_object_get(report, "clean_wins"), text_at(level, "team")) /
           number_at(report, "games");
}

double bound_of(const json_t *verdict, size_t end) {
    return json_number_value(json_array_get(json_object_get(verdict, "between"), end));
}

int count_verdicts(const json_t *levels, bool holding) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *verdicts = json_object_get(json_array_get(levels, i), "expect");
        for (size_t k = 0; k < json_array_size(verdicts); k++)
            count += flag_at(json_array_get(verdicts, k), "holds") == holding;
    }
    return count;
}

json_t *name_as_json(const char *name, size_t length) {
    char *masked = strndup(name, length);
    if (masked)
        mask_controls(masked);
    json_t *json = json_string(masked);
    free(masked);
    return json;
}

static json_t *safe_string(const char *text, bool for_html) {
    char *safe = malloc(strlen("&#00;") * strlen(text) + 1);
    if (!safe)
        return NULL;
    char *end = safe;
    for (; *text; text++) {
        if (for_html && strchr("<>&\"'", *text))
            end += snprintf(end, sizeof "&#00;", "&#%d;", *text);
        else
            *end++ = *text;
    }
    *end = '\0';
    mask_controls(safe);
    json_t *json = json_string(safe);
    free(safe);
    return json;
}

json_t *made_safe(json_t *json, bool for_html) {
    if (json_is_string(json))
        return safe_string(json_string_value(json), for_html);
    if (!json_is_array(json) && !json_is_object(json))
        return json_incref(json);
    json_t *copy = json_is_array(json) ? json_array() : json_object();
    for (size_t i = 0; i < json_array_size(json); i++)
        json_array_append_new(copy, made_safe(json_array_get(json, i), for_html));
    const char *key;
    json_t *value;
    json_object_foreach (json, key, value) {
        json_t *safe_key = safe_string(key, for_html);
        json_object_set_new(copy, json_string_value(safe_key), made_safe(value, for_html));
        json_decref(safe_key);
    }
    return copy;
}

void put(FILE *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(file, format, arguments);
    va_end(arguments);
}

void put_verdict(FILE *file, const json_t *verdict) {
    bool is_share = strcmp(text_at(verdict, "measure"), "rounds") != 0;
    double scale = is_share ? 100 : 1;
    const char *sign = is_share ? "%" : "";
    put(file, "%s %s: ", text_at(verdict, "policy"), text_at(verdict, "measure"));
    if (json_object_get(verdict, "value"))
        put(file, "%.1f%s", scale * number_at(verdict, "value"), sign);
    else
        put(file, "no game was won");
    put(file, ", expected %g%s to %g%s%s", scale * bound_of(verdict, 0), sign,
        scale * bound_of(verdict, 1), sign,
        json_object_get(verdict, "value") && !flag_at(verdict, "clear") ? " (a close call)" : "");
}

void put_remedy(FILE *file, const json_t *remedy) {
    if (!flag_at(remedy, "holds")) {
        put(file, "The foes' HP alone does not mend it: the nearest found is %.0f%%.",
            100 * number_at(remedy, "rate"));
        return;
    }
    put(file, "For %.0f%%, change max_hp", 100 * number_at(remedy, "rate"));
    json_int_t last = 0;
    const char *id;
    json_t *json;
    json_object_foreach (json_object_get(remedy, "max_hp"), id, json) {
        json_int_t change = json_integer_value(json);
        if (change != 0 && change == last)
            put(file, ", %s", id);
        else if (change != 0)
            put(file, "%s by %+lld for %s", last ? ", and" : "", (long long)change, id);
        last = change;
    }
    put(file, ".");
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

void put_summary(FILE *file, const json_t *findings) {
    const json_t *levels = json_object_get(findings, "levels");
    size_t bad_files = json_array_size(json_object_get(findings, "bad_files"));
    int holding = count_verdicts(levels, true);
    int all = holding + count_verdicts(levels, false);
    put(file, "%zu level%s. ", json_array_size(levels), plural(json_array_size(levels)));
    if (all == 0)
        put(file, "No expect to judge by.");
    else
        put(file, "%d of %d expectation%s met.", holding, all, plural((size_t)all));
    if (bad_files > 0)
        put(file, " %zu file%s had errors.", bad_files, plural(bad_files));
}
