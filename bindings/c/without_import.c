// Stands for api/import/ in a build that leaves it out.
#include "api/endpoints.h"

void solve_map_import(struct call *call, struct object *body) {
    (void)body;
    refuse(
        call, NOT_FOUND,
        "This build leaves out map/import. Convert the level beforehand with `tilewise import`.");
}
