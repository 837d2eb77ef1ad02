#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct request request = fuzz_request(NULL, data, size);
    check_text_reply(api_bomb_contest(&request), "none");
    return 0;
}
