// POST /v1/tactics/simulate
#include "api/endpoints.h"
#include "api/tactics/simulate/report.h"
#include "api/tactics/simulate/run.h"

void solve_simulate(struct call *call, struct object *body) {
    struct simulation *simulation = read_simulation(body, USUAL_GAMES);
    close_object(body);
    check_reachable(&body->value, simulation);
    run_simulations(call, &simulation, 1, NULL, NULL);
    write_report(call, simulation);
}
