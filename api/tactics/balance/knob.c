#include "api/tactics/balance/knob.h"

#include <math.h>
#include <stdio.h>

enum { MAX_STEPS = 1000000 }; // of a definition

// A third is sent as 0.33333333, and is still to count as a step of three units.
static const double SLACK = 1e-6;

struct range {
    double from, to;
};

static struct range read_ends(struct object *object, double limit) {
    struct value from = field(object, "from");
    struct value to = field(object, "to");
    require(from);
    require(to);
    struct range range = {read_real_or(from, -limit, limit, 0), read_real_or(to, -limit, limit, 0)};
    if (range.to < range.from)
        refuse_at(to, INVALID_REQUEST, "\"to\" is %.15g, below \"from\" of %.15g.", range.to,
                  range.from);
    return range;
}

static void read_unit_knob(struct object *object, struct knob *knob) {
    struct draft draft = draft_begin(knob->level);
    knob->picks = read_picks(object, &draft);
    knob->additions = read_additions(field(object, "add"), &knob->level->simulation->roster);
    struct range range = read_ends(object, MAX_STAT);
    knob->first_count = (int)ceil(range.from * knob->picks.count - SLACK);
    knob->last_step = (int)floor(range.to * knob->picks.count + SLACK) - knob->first_count;
    if (knob->last_step < 0)
        refuse_at(member(&object->value, "to"), INVALID_REQUEST,
                  "No setting lies in this range: they are the multiples of 1/%d.",
                  knob->picks.count);
}

// As the rules spell it.
static const char *read_definition(struct value name, json_t *request) {
    json_t *definitions = json_object_get(json_object_get(request, "rules"), "define");
    struct name_set names = {.kind = "definition"};
    const char *key;
    json_t *value;
    json_object_foreach (definitions, key, value)
        if (!json_is_null(value))
            add_name(&name.call->work, &names, key);
    if (!names.names)
        refuse_at(name, INVALID_REQUEST, "The rules have no definitions: see \"define\".");
    return names.names[read_known_name(name, &names)];
}

static void read_definition_knob(struct object *object, struct value name, struct knob *knob) {
    knob->definition = read_definition(name, knob->level->request);
    struct range range = read_ends(object, MAX_FORMULA_NUMBER);
    struct value step = field(object, "step");
    knob->from = range.from;
    knob->stride = read_real_or(step, 0, MAX_FORMULA_NUMBER, 1);
    if (knob->stride == 0)
        refuse_at(step, INVALID_REQUEST, "\"step\" must be above 0.");
    double steps = floor((range.to - range.from) / knob->stride + SLACK);
    if (steps > MAX_STEPS)
        refuse_at(step, LIMIT_EXCEEDED, "The range has %.15g steps; the limit is %d.", steps,
                  MAX_STEPS);
    knob->last_step = (int)steps;
}

struct knob read_knob(struct value value, const struct variant *level) {
    struct object object = open_object(value);
    struct knob knob = {.level = level};
    struct value name = field(&object, "define");
    if (name.json)
        read_definition_knob(&object, name, &knob);
    else
        read_unit_knob(&object, &knob);
    close_object(&object);
    return knob;
}

// Without the noise of the sum, so that three steps of 0.1 from -0.3 are 0 and six are 0.3.
static double defined_value(const struct knob *knob, int step) {
    enum { DIGITS_PAST_STRIDE = 6, MOST_DECIMALS = 24 };
    int decimals = DIGITS_PAST_STRIDE;
    for (double scale = 1; knob->stride * scale < 1 && decimals < MOST_DECIMALS; decimals++)
        scale *= 10;
    char digits[64];
    (void)snprintf(digits, sizeof digits, "%.*f", decimals, knob->from + step * knob->stride);
    return strtod(digits, NULL) + 0.0; // never -0
}

double knob_setting(const struct knob *knob, int step) {
    return knob->definition ? defined_value(knob, step)
                            : (double)(knob->first_count + step) / knob->picks.count;
}

json_t *knob_patch(const struct knob *knob, int step) {
    if (knob->definition) {
        double value = defined_value(knob, step);
        return json_pack("{s:{s:{s:o}}}", "rules", "define", knob->definition,
                         value == floor(value) ? json_integer((json_int_t)value)
                                               : json_real(value));
    }
    struct draft draft = draft_begin(knob->level);
    int count = knob->first_count + step;
    int times = floor_div(count, knob->picks.count);
    for (int i = 0; i < knob->picks.count; i++)
        draft_add(&draft, knob->picks.units[i], knob->additions,
                  times + (i < count - times * knob->picks.count));
    return draft_patch(&draft);
}
