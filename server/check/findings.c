#include "server/check/findings.h"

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
