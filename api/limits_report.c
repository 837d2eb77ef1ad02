// GET /v1/limits
#include "api/endpoints.h"
#include "core/bomb/live/question.h"
#include "core/swap/generate/order.h"
#include "core/swap/puzzle.h"
#include "core/tactics/chain/chain.h"

void look_up_limits(struct call *call, const char *name) {
    (void)name;
    const struct limits *limits = call->request->limits;
    const struct {
        const char *name;
        int64_t value;
    } rows[] = {
        {"body_bytes", (int64_t)limits->body_bytes},
        {"reply_bytes", (int64_t)limits->reply_bytes},
        {"memory_bytes", (int64_t)limits->memory_bytes},
        {"time_limit_ms", limits->time_limit_ms},
        {"default_time_limit_ms", default_time_limit(limits)},
        {"grid_side", MAX_GRID_SIDE},
        {"radius", MAX_GRID_CELLS},
        {"fuse", MAX_GRID_CELLS},
        {"bombs", MAX_GRID_CELLS},
        {"live_bombs", MOST_LIVE_BOMBS},
        {"live_rivals", MOST_RIVALS},
        {"live_ticks", MOST_LIVE_TICKS},
        {"top", MAX_TOP},
        {"units", MAX_UNITS},
        {"stat", MAX_STAT},
        {"bonus", MAX_STAT},
        {"multiplier", MAX_MULTIPLIER},
        {"weapon_range", MAX_WEAPON_RANGE},
        {"terrains", MAX_TERRAINS},
        {"unit_types", MOST_UNIT_TYPES - BUILT_IN_UNIT_TYPES},
        {"weapon_types", MOST_WEAPON_TYPES - BUILT_IN_WEAPON_TYPES},
        {"tags", MOST_TAGS},
        {"own_stats", MOST_STATS},
        {"own_stat", MAX_OWN_STAT},
        {"weapons", MOST_WEAPONS},
        {"items", MOST_ITEMS},
        {"dice", MAX_DICE},
        {"dice_faces", MAX_FACES},
        {"definitions", MAX_DEFINITIONS},
        {"formula_length", MAX_FORMULA_LENGTH},
        {"formula_depth", MAX_FORMULA_DEPTH},
        {"formula_operations", MAX_FORMULA_OPERATIONS},
        {"statuses", MOST_STATUSES},
        {"board_readings", MOST_READINGS},
        {"reading_distance", MAX_READING_RADIUS},
        {"area_size", MAX_AREA_SIZE},
        {"catalog_entries", MAX_CATALOG_ENTRIES},
        {"catalog_depth", MAX_CATALOG_DEPTH},
        {"triggers", MOST_TRIGGERS},
        {"actions", MAX_ACTIONS},
        {"teams", MOST_TEAMS},
        {"objectives", MOST_OBJECTIVES},
        {"chain_attackers", MAX_CHAIN},
        {"chain_attackers_best_order", MOST_ATTACKERS_TO_ORDER},
        {"effort", MAX_EFFORT},
        {"games", MAX_GAMES},
        {"max_rounds", MAX_ROUNDS},
        {"seed", MAX_SAFE_INTEGER},
        {"swap_board_cells", MOST_SWAP_CELLS},
        {"shape_cells", MOST_SHAPE_CELLS},
        {"puzzles", MOST_PUZZLES},
        {"puzzle_swaps", MOST_ORDERED_SWAPS},
        {"batch_requests", MAX_BATCH},
        {"text_bytes", MAX_TEXT_BYTES},
    };
    for (int i = 0; i < COUNT_OF(rows); i++)
        write_int(&call->out, rows[i].name, rows[i].value);
}
