#include "core/tactics/threat/phase.h"

struct foe_phase first_phase(const struct situation *situation) {
    return (struct foe_phase){UINT64_MAX >> (MOST_SEARCHED_FOES - situation->foe_count),
                              UINT64_MAX};
}

struct foe_phase tidy_phase(const struct situation *situation, struct foe_phase phase) {
    uint64_t wanted = ANYWHERE;
    for (uint64_t rest = phase.foes; rest; rest &= rest - 1) {
        uint64_t cells = situation->foes[first_bit(rest)].cells & phase.cells;
        wanted |= cells;
        if (!cells)
            phase.foes ^= lowest_bit(rest);
    }
    phase.cells &= wanted;
    return phase;
}

// The cells from which these foes can do all that they can do from this one.
static uint64_t substitutes(const struct situation *situation, uint64_t foes, uint64_t cell) {
    uint64_t cells = UINT64_MAX;
    for (; foes; foes &= foes - 1) {
        const struct contender *foe = &situation->foes[first_bit(foes)];
        for (int i = 0; (foe->cells & cell) && i < foe->option_count; i++)
            if (foe->options[i].cells & cell)
                cells &= foe->options[i].cells;
    }
    return cells;
}

uint64_t cells_to_try(const struct situation *situation, struct foe_phase phase, int foe,
                      const struct attack_option *option) {
    if (situation->foes[foe].twins & phase.foes)
        return 0;
    uint64_t others = phase.foes & ~(UINT64_C(1) << foe);
    uint64_t cells = option->cells & phase.cells;
    for (uint64_t rest = cells; rest && cells != lowest_bit(cells);
         rest = (rest & (rest - 1)) & cells)
        cells &= ~substitutes(situation, others, lowest_bit(rest)) | lowest_bit(rest);
    return cells;
}
