#include "api/routes.h"

#include "api/endpoints.h"
#include "api/text/spelling.h"

const struct route routes[] = {
    {"/v1/bomb/placement", .solve = solve_bomb_placement},
    {"/v1/bomb/plan", .solve = solve_bomb_plan, .partial = true},
    {"/v1/bomb/live", .solve = solve_bomb_live},
    {"/v1/tactics/move-range", .solve = solve_move_range},
    {"/v1/tactics/combat", .solve = solve_combat},
    {"/v1/tactics/combat-chain", .solve = solve_combat_chain},
    {"/v1/tactics/threat-map", .solve = solve_threat_map, .partial = true},
    {"/v1/tactics/kill-chance", .solve = solve_kill_chance, .partial = true},
    {"/v1/tactics/ai-action", .solve = solve_ai_action},
    {"/v1/tactics/ai-turn", .solve = solve_ai_turn, .partial = true},
    {"/v1/tactics/play", .solve = solve_play, .partial = true},
    {"/v1/tactics/simulate", .solve = solve_simulate, .partial = true, .patience = BRIEF_IF_SHARED},
    {"/v1/swap-puzzle/count", .solve = solve_swap_count, .partial = true},
    {"/v1/swap-puzzle/generate", .solve = solve_swap_generate, .partial = true},
    {"/v1/map/import", .solve = solve_map_import},
    {"/v1/batch", .solve = solve_batch, .partial = true, .patience = AS_LONG_AS_ALLOWED},
    {"/v1/rules/{name}", ROUTE_LOOKUP, .look_up = look_up_rules},
    {"/v1/limits", ROUTE_LOOKUP, .look_up = look_up_limits},
    {"/healthz", .kind = ROUTE_HEALTH},
    {"/readyz", .kind = ROUTE_READINESS},
    {"/metrics", .kind = ROUTE_METRICS},
    {"/", ROUTE_FILE, .file = "index.html"},
    {"/docs", ROUTE_FILE, .file = "docs.html"},
    {"/openapi.yaml", ROUTE_FILE, .file = "openapi.yaml"},
    {"/openapi.json", ROUTE_FILE, .file = "openapi.json"},
    {"/assets/{name}", .kind = ROUTE_FILE},
};

const int route_count = COUNT_OF(routes);

const struct route *find_route(const char *path, const char **name) {
    for (const struct route *route = routes; route < routes + route_count; route++) {
        size_t same = 0;
        while (path[same] && path[same] == route->path[same] && route->path[same] != '{')
            same++;
        if (route->path[same] == '{' || (!route->path[same] && !path[same])) {
            *name = path + same;
            return route;
        }
    }
    return NULL;
}

const char *nearest_route(const char *path) {
    const char *paths[COUNT_OF(routes)];
    for (int i = 0; i < route_count; i++)
        paths[i] = routes[i].path;
    return nearest_name(path, paths, route_count);
}
