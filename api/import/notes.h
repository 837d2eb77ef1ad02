// What a reply tells of its guesses, each once and in the order made.
#pragma once

#include "api/import/file/strings.h"

struct notes {
    struct work *work;
    json_t *subjects; // by a note's text, an object whose keys are what it is about
};

struct notes *new_notes(struct work *work);

PRINTF_LIKE(2, 3) void add_note(struct notes *notes, const char *format, ...);

// For what may be said of many. `text` has no full stop, and is followed by the first few of them.
void add_note_about(struct notes *notes, const char *subject, const char *text);

// A list of sentences.
json_t *list_notes(const struct notes *notes);
json_t *list_notes_after(const struct notes *first, const struct notes *notes);
