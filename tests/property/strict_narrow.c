/* strict.h's test for NaN where a double is a float, as on the AVR. */
#include "support/check.h"

#include <float.h>
#include <string.h>

#define FBFI_FAST_MATH
#define double float
#include "fbf/strict.h"
#undef double

static void nan_is_told_from_the_bits_of_a_float(void **state) {
    const float numbers[] = {0, 1, FLT_MIN / 2, FLT_MAX, INFINITY};
    const uint32_t odd_nan = UINT32_C(0x7FC00001);
    float nan_with_payload;
    (void)state;
    memcpy(&nan_with_payload, &odd_nan, sizeof odd_nan);
    assert_true(fbfi_is_nan(NAN) && fbfi_is_nan(-NAN));
    assert_true(fbfi_is_nan(nan_with_payload));
    for (size_t n = 0; n < sizeof numbers / sizeof *numbers; n++)
        assert_false(fbfi_is_nan(numbers[n]) || fbfi_is_nan(-numbers[n]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nan_is_told_from_the_bits_of_a_float),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
