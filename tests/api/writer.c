#include <criterion/criterion.h>

#include "api/reply.h"

static void write_samples(struct writer *out, const void *context) {
    (void)context;
    static const double reals[] = {0,         -0.0,    1,      0.1,   0.1 + 0.2, 1 - 0.9,
                                   1 - 1e-16, 1.0 / 3, 2.5e-7, 3e-20, 123.5};
    begin_array(out, NULL);
    for (int i = 0; i < COUNT_OF(reals); i++)
        write_real(out, NULL, reals[i]);
    write_decimal(out, NULL, -22400000, 6);
    write_decimal(out, NULL, -5, 6);
    write_int(out, NULL, INT64_MIN);
    write_string(out, NULL, "\"\\\n é \xff\xc3");
    end_array(out);
}

Test(writer, numbers_are_short_and_strings_are_safe) {
    struct reply reply = compose_reply(write_samples, NULL);
    const char *wanted =
        "[0,0,1,0.1,0.3,0.1,1,0.33333333333333,0.00000025,3e-20,123.5,-22.4,-0.000005,"
        "-9223372036854775808,\"\\\"\\\\\\u000a é \ufffd\ufffd\"]\n";
    cr_assert(reply.length == strlen(wanted) && memcmp(reply.body, wanted, reply.length) == 0,
              "got %.*s", (int)reply.length, reply.body);
    free(reply.body);
}
