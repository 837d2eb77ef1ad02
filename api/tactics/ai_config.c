#include "api/tactics/ai_config.h"

#include "core/tactics/ai/search.h"

enum policy read_policy(struct value value, enum policy fallback) {
    static const char *const names[POLICIES] = {"classic", "search"};
    return (enum policy)read_choice_or(value, names, POLICIES, (int)fallback);
}

int read_effort(struct value value) {
    return read_int_or(value, 1, MAX_EFFORT, DEFAULT_EFFORT);
}

void begin_order(struct writer *out, const struct roster *roster, struct order order,
                 struct cell_list path) {
    begin_object(out, NULL);
    write_unit_id(out, "unit", roster, order.unit);
    write_int(out, "x", order.cell.x);
    write_int(out, "y", order.cell.y);
    write_unit_id(out, "target", roster, order.target);
    write_cells(out, "path", path);
}
