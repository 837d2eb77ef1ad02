// The foes' choices during their phase, as both searches see them.
#pragma once

#include "core/base/bits.h"
#include "core/tactics/threat/situation.h"

// The state of the foes' phase, apart from the unit's own condition.
struct foe_phase {
    uint64_t foes, cells; // those yet to attack, and those still free
};

struct foe_phase first_phase(const struct situation *situation);

// Forgets foes with no cell left, and cells that no foe wants.
struct foe_phase tidy_phase(const struct situation *situation, struct foe_phase phase);

// The cells worth trying for an option of a foe. If every other foe can do from cell B all that it
// can do from cell A, then taking A leaves them more, so B is skipped. Empty if an identical foe
// should go instead.
uint64_t cells_to_try(const struct situation *situation, struct foe_phase phase, int foe,
                      const struct attack_option *option);

// After a foe has attacked from a cell; it keeps the cell if it lives.
static inline struct foe_phase phase_after(struct foe_phase phase, int foe, uint64_t cell,
                                           bool foe_dies) {
    return (struct foe_phase){phase.foes & ~(UINT64_C(1) << foe),
                              foe_dies ? phase.cells : (phase.cells & ~cell) | ANYWHERE};
}

// The foes that may go next. If the window leaves some out, the first foe may also pass.
static inline uint64_t foes_in_window(const struct situation *situation, struct foe_phase phase) {
    uint64_t beyond = situation->window > 0 ? phase.foes : 0;
    for (int i = 0; i < situation->window; i++)
        beyond &= beyond - 1;
    return phase.foes ^ beyond;
}

static inline struct foe_phase without_first_foe(struct foe_phase phase) {
    return (struct foe_phase){phase.foes & (phase.foes - 1), phase.cells};
}
