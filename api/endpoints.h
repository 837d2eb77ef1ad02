// The functions in the route table, each in a file of its own.
#pragma once

#include "api/json/reader.h"

struct route;

void solve_bomb_placement(struct call *call, struct object *body);
void solve_bomb_plan(struct call *call, struct object *body);
void solve_bomb_live(struct call *call, struct object *body);
void solve_bomb_move(struct call *call, struct object *body);
void solve_move_range(struct call *call, struct object *body);
void solve_combat(struct call *call, struct object *body);
void solve_combat_chain(struct call *call, struct object *body);
void solve_threat_map(struct call *call, struct object *body);
void solve_kill_chance(struct call *call, struct object *body);
void solve_ai_action(struct call *call, struct object *body);
void solve_ai_turn(struct call *call, struct object *body);
void solve_play(struct call *call, struct object *body);
void solve_simulate(struct call *call, struct object *body);
void solve_compare(struct call *call, struct object *body);
void solve_tune(struct call *call, struct object *body);
void solve_swap_count(struct call *call, struct object *body);
void solve_swap_generate(struct call *call, struct object *body);
void solve_map_import(struct call *call, struct object *body);
void solve_table_import(struct call *call, struct object *body);
void solve_batch(struct call *call, struct object *body);

void look_up_rules(struct call *call, const char *name);
void look_up_limits(struct call *call, const char *name);

// Answers one body on a solver's route. Its time limit counts from `start` and ends by `latest`.
void solve_body(struct call *call, const struct route *route, struct value value, int64_t start,
                int64_t latest);

// Answers a request whose route is a lookup.
void look_up_name(struct call *call);
