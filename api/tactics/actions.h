// Actions in replies.
#pragma once

#include "api/tactics/roster.h"
#include "core/tactics/plan.h"

// The fields target, weapon and item, and for an area, aim.
void write_deed(struct writer *out, const struct roster *roster, struct action action);

// Each begins an array's object for an action, for the caller to add to and end. A path of no cells
// is left out.
void begin_action(struct writer *out, const struct roster *roster, struct action action,
                  struct cell_list path);
void begin_step(struct writer *out, const struct roster *roster, const struct step *step);

// The fields of a strike.
void write_strike(struct writer *out, const struct roster *roster, const struct event *event);
