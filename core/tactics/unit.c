#include "core/tactics/unit.h"

int unit_stat(const struct unit *unit, int stat) {
    const struct rules *rules = unit->def->rules;
    int value = unit->def->stats[stat];
    for (uint32_t rest = unit->statuses & rules->adding; rest; rest &= rest - 1)
        value += rules->statuses[first_bit(rest)].adds[stat];
    return stat < BUILT_IN_STATS ? max_int(value, 0) : value;
}

const int *unit_stats(const struct unit *unit, int room[STATS]) {
    if (!(unit->statuses & unit->def->rules->adding))
        return unit->def->stats;
    for (int stat = 0; stat < STATS; stat++)
        room[stat] = unit_stat(unit, stat);
    return room;
}

void unit_gain(struct unit *unit, int status, int turns) {
    unit->statuses |= UINT32_C(1) << status;
    unit->turns[status] = (uint16_t)max_int(unit->turns[status], turns);
}

void unit_lose(struct unit *unit, int status) {
    unit->statuses &= ~(UINT32_C(1) << status);
    unit->turns[status] = 0;
}

void unit_gain_all(struct unit *unit, uint32_t statuses) {
    for (; statuses; statuses &= statuses - 1)
        unit_gain(unit, first_bit(statuses), unit->def->rules->statuses[first_bit(statuses)].turns);
}

void unit_lose_all(struct unit *unit, uint32_t statuses) {
    for (; statuses; statuses &= statuses - 1)
        unit_lose(unit, first_bit(statuses));
}
