/* strict.h's helpers, as a file built with -ffast-math gets them. */
#define FBFI_FAST_MATH
#include "fbf/strict.h"
#include "support/check.h"

#include <string.h>

static void nan_is_told_from_its_bits(void **state) {
    const double numbers[] = {0, 1, DBL_MIN / 2, DBL_MAX, INFINITY};
    const uint64_t least_nan = UINT64_C(0x7FF0000000000001);
    double next_to_infinity;
    (void)state;
    memcpy(&next_to_infinity, &least_nan, sizeof least_nan);
    assert_true(fbfi_is_nan(NAN) && fbfi_is_nan(-NAN));
    assert_true(fbfi_is_nan(next_to_infinity));
    for (size_t n = 0; n < sizeof numbers / sizeof *numbers; n++)
        assert_false(fbfi_is_nan(numbers[n]) || fbfi_is_nan(-numbers[n]));
}

static void fractions_are_told_from_their_bits(void **state) {
    const float in[] = {0, 1e-45F, 0.5F, 0.99999994F};
    const float out[] = {-0.0F, -1e-45F, -0.5F, 1, 2, INFINITY, NAN, -NAN};
    (void)state;
    for (size_t n = 0; n < sizeof in / sizeof *in; n++)
        assert_true(fbfi_is_fraction(in[n]));
    for (size_t n = 0; n < sizeof out / sizeof *out; n++)
        assert_false(fbfi_is_fraction(out[n]));
}

/* These bite in the x87 variant. */
static void stored_values_have_no_extra_digits_or_range(void **state) {
    volatile float one = 1, largest = FLT_MAX;
    volatile double wide_one = 1;
    (void)state;
    assert_true(fbfi_stored_float(one + 0x1p-30F) == 1);
    assert_true(fbfi_stored_float(largest + largest) == INFINITY);
    assert_true(fbfi_stored_double(wide_one + 0x1p-60) == 1);
}

static void pi_is_half_a_turn(void **state) {
    (void)state;
    assert_near(FBFI_PI, acos(-1.0), 2 * DBL_EPSILON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nan_is_told_from_its_bits),
        cmocka_unit_test(fractions_are_told_from_their_bits),
        cmocka_unit_test(stored_values_have_no_extra_digits_or_range),
        cmocka_unit_test(pi_is_half_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
