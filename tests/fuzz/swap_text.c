#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct request request = fuzz_request(NULL, data, size);
    check_text_reply(api_swap_contest(&request), "unsolvable");
    return 0;
}
