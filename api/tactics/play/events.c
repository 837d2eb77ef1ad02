#include "api/tactics/play/events.h"

#include "api/tactics/actions.h"
#include "core/tactics/reach.h"

static const char *const kind_names[EVENT_KINDS] = {"phase",   "moves",  "strikes", "heals",
                                                    "regains", "gains",  "loses",   "dies",
                                                    "arrives", "leaves", "wakes",   "fires"};

void write_event(struct writer *out, const struct roster *roster, const struct battle *board,
                 const struct event *event) {
    enum event_kind kind = event->kind;
    begin_object(out, NULL);
    write_string(out, "kind", kind_names[kind]);
    if (kind == EVENT_PHASE) {
        write_int(out, "round", board->round);
        write_string(out, "team", roster->level->teams.names[board->team]);
    } else if (kind == EVENT_FIRES) {
        write_string(out, "trigger", roster->triggers.names[event->which]);
    } else if (kind == EVENT_STRIKES) {
        write_strike(out, roster, event);
    } else {
        write_unit_id(out, "unit", roster, event->unit);
    }
    if (kind == EVENT_MOVES) {
        struct arena_mark mark = work_mark(out->work);
        write_cells(out, "path",
                    path_to(out->work, board, &board->units[event->unit], event->cell));
        work_release(out->work, mark);
    }
    if (kind == EVENT_HEALS) {
        write_unit_id(out, "target", roster, event->target);
        write_int(out, "item", event->which);
    }
    if (kind == EVENT_HEALS || kind == EVENT_REGAINS)
        write_int(out, "amount", event->amount);
    if (kind == EVENT_GAINS || kind == EVENT_LOSES)
        write_string(out, "status", roster->ruleset->statuses.names[event->which]);
    if (kind == EVENT_GAINS)
        write_int_or_null(out, "turns", event->amount, event->amount != ENDLESS);
    end_object(out);
}
