// The numbers of a unit that a status can change, as one array.
#pragma once

enum { MOST_STATS = 32 }; // of the rules' own

enum unit_stat {
    STAT_MOVE,
    STAT_STRENGTH,
    STAT_MAGIC,
    STAT_SKILL,
    STAT_SPEED,
    STAT_LUCK,
    STAT_DEFENSE,
    STAT_RESISTANCE,
    STAT_CONSTITUTION,
    BUILT_IN_STATS,

    BONUS_HIT = BUILT_IN_STATS,
    BONUS_AVOID,
    BONUS_DAMAGE,
    BONUS_DEFENSE,
    BONUS_CRIT,
    BONUS_DODGE,

    FIRST_OWN_STAT,
    STATS = FIRST_OWN_STAT + MOST_STATS,
};
