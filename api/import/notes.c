#include "api/import/notes.h"

#include <stdarg.h>
#include <stdio.h>

struct notes *new_notes(struct work *work) {
    struct notes *notes = NEW_ARRAY(work, struct notes, 1);
    *notes = (struct notes){work, json_object()};
    return notes;
}

static json_t *subjects_of(struct notes *notes, const char *text) {
    if (!json_object_get(notes->subjects, text))
        json_object_set_new_nocheck(notes->subjects, text, json_object());
    return json_object_get(notes->subjects, text);
}

void add_note(struct notes *notes, const char *format, ...) {
    enum { LONGEST_NOTE = 4096 };
    char text[LONGEST_NOTE];
    va_list arguments;
    va_start(arguments, format);
    work_spend(notes->work, 64 + vsnprintf(text, sizeof text, format, arguments));
    va_end(arguments);
    subjects_of(notes, text);
}

void add_note_about(struct notes *notes, const char *subject, const char *text) {
    json_object_set_nocheck(subjects_of(notes, text), subject, json_true());
}

static const char *some_of(struct work *work, json_t *subjects) {
    enum { FEW = 8 };
    const char *list = "";
    size_t count = 0;
    const char *subject;
    json_t *json;
    json_object_foreach (subjects, subject, json)
        if (count++ < FEW)
            list = new_text(work, "%s%s\"%.64s\"", list, list[0] ? ", " : "", subject);
    return count > FEW ? new_text(work, "%s and %zu more", list, count - FEW) : list;
}

json_t *list_notes(const struct notes *notes) {
    json_t *list = json_array();
    const char *text;
    json_t *subjects;
    json_object_foreach (notes->subjects, text, subjects) {
        const char *whole =
            json_object_size(subjects) == 0
                ? text
                : new_text(notes->work, "%s: %s.", text, some_of(notes->work, subjects));
        json_array_append_new(list, json_string_nocheck(whole));
    }
    return list;
}

json_t *list_notes_after(const struct notes *first, const struct notes *notes) {
    json_t *list = list_notes(first);
    json_array_extend(list, list_notes(notes));
    return list;
}
