// Stands for api/import/table/ in the library, which leaves it out since libcsv is under the LGPL.
#include "api/endpoints.h"

void solve_table_import(struct call *call, struct object *body) {
    (void)body;
    refuse(call, NOT_FOUND,
           "The library leaves out table/import. Convert the table beforehand with `tilewise solve "
           "table/import`.");
}
