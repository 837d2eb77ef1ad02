#pragma once

#include "tests/support/json.h"

// The map and units of a battle of seven against seven, all within reach of each other.
static inline const char *melee(void) {
    const char *units = "";
    for (int i = 0; i < 14; i++)
        units = format_text(
            "%s,{'id':%d,'team':'%s','x':%d,'y':%d,'move':5,'hp':%d,'weapon':{'type':'sword',"
            "'might':%d,'hit':%d,'crit':10,'max_range':%d}}",
            units, i, i % 2 ? "enemy" : "player", i / 2, i % 2 * 3, i < 2 ? 30 : 5 + i, 4 + i % 5,
            60 + 2 * i, 1 + (i % 3 == 0));
    return format_text("'map':[%s],'units':[%s]", repeated("'..F....'", ",", 5), units + 1);
}
