// What a unit may do: listing its actions, and checking one.
#pragma once

#include "core/tactics/range.h"

typedef void action_visitor(void *context, struct action action);

// These visit each legal action of a kind from the stops of a reach, once. They ask the unit's
// statuses and not its behaviour. The visitor may allocate, and the caller releases.
void visit_attacks(struct work *work, const struct battle *battle, int unit,
                   const struct reach *reach, action_visitor *visit, void *context);
void visit_item_uses(struct work *work, const struct battle *battle, int unit,
                     const struct reach *reach, action_visitor *visit, void *context);

// The cells where its behaviour lets a unit wait, in reading order.
struct cell_list waiting_cells(struct work *work, const struct unit *unit,
                               const struct reach *reach);

struct action_array {
    struct action *items;
    int count;
};

// What visit_attacks visits: by cell in reading order, then targets before aims, then the weapon.
struct action_array list_attacks(struct work *work, const struct battle *battle, int unit,
                                 const struct reach *reach);

// Why an action cannot be played.
enum fault {
    LEGAL,
    NOT_ON_BOARD,
    NOT_ITS_PHASE,
    HAS_ACTED,
    CELL_IS_HELD,
    TOO_FAR,
    CANNOT_ACT,
    NOT_READY,
    NEEDS_AIM,
    NEEDS_TARGET,
    MUST_STAY,
    TARGET_NOT_ON_BOARD,
    TARGET_IS_FRIEND,
    TARGET_IS_FOE,
    CANNOT_TARGET,
    OUT_OF_RANGE,
    OUT_OF_SIGHT,
    NO_VICTIM,
    NO_EFFECT,
    FAULTS,
};

// Its indices must be in range, and its cells on the map. Behaviours do not bind it.
enum fault check_action(struct work *work, const struct battle *battle, struct action action);

// The same whoever's phase it is.
enum fault check_move_and_deed(struct work *work, const struct battle *battle,
                               struct action action);

// Only what it does once it is on its cell.
enum fault check_deed(const struct battle *battle, struct action action);
