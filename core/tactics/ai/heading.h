// Where a unit should be going this turn, and what each cell of its reach does toward that.
#pragma once

#include "core/tactics/ai/deadline.h"
#include "core/tactics/ai/retreat.h"

enum { NEARBY_REST = 2 }; // in moves; any further, and the fight would be over

struct heading {
    const struct mission *mission;
    const struct unit *unit;
    const struct reach *reach;
    struct approach approach;
    struct lateness lateness;
    bool makes_way; // by going to `aside`
    struct cell aside;
    const struct unit *leader; // with no task, the friend that it keeps near; or NULL
};

// A badly hurt unit turns back to terrain that heals, if that is within `rest_within` moves.
// `threats` may be NULL, and is then found if it is needed. Good until the next approach is found.
struct heading find_heading(const struct mission *mission, int unit, const struct reach *reach,
                            const struct threats *threats, int rest_within);

// The ground gained by ending the turn on a cell, in moves toward a fight.
float progress_to(const struct heading *heading, struct cell cell);

// The price of the deadline that the unit would miss from a cell; 0 if there is none.
float lateness_at(const struct heading *heading, struct cell cell);
