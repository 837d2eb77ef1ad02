#include "api/swap/solution.h"

void write_swap_solution(struct writer *out, const char *letter, const struct cell *cells,
                         int swaps) {
    begin_object(out, "solution");
    write_string(out, "letter", letter);
    begin_array(out, "swaps");
    for (int i = 0; i < 2 * swaps; i += 2) {
        begin_array(out, NULL);
        write_cell(out, NULL, cells[i]);
        write_cell(out, NULL, cells[i + 1]);
        end_array(out);
    }
    end_array(out);
    end_object(out);
}
