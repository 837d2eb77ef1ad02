#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct request request = fuzz_request(NULL, data, size);
    struct bomb_symbols symbols = {.enemy = size % 2 ? "G1" : NULL};
    check_text_reply(api_bomb_contest(&request, &symbols), "none");
    return 0;
}
