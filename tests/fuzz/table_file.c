// A table as it was saved, whose bytes need not be text.
#include "api/import/table/table.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct request request = fuzz_request(NULL, data, size);
    check_json_reply(import_saved_table(&request));
    return 0;
}
