#include "server/check/sentences.h"

#include <stdarg.h>
#include <string.h>

#include "server/check/findings.h"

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
