/* The short cuts that make the curves quick, against the long ways. */
#include "fbf/bezier.h"
#include "fbf/ease.h"
#include "support/check.h"

static void the_ratio_has_38_bits(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int trial = 0; trial < 20000; trial++) {
        double t = random_real(&seed, -1, 1) / (trial % 4 ? 1 : 1e9);
        assert_near(fbfi_quarter_sine(t) / sin(acos(0) * t), 1, 0x1p-38);
        assert_near(fbfi_short_expm1(7 * t) / expm1(7 * t), 1, 0x1p-38);
    }
}

static double bezier_x(const double handles[2], double s) {
    return 3 * s * pow(1 - s, 2) * handles[0] +
           3 * s * s * (1 - s) * handles[1] + pow(s, 3);
}

/* A wrong guess costs only time, so no other test would notice. */
static void the_guess_is_nearly_always_right_for_css(void **state) {
    const double css[][2] = {{0.25, 0.25}, {0.42, 1}, {0, 0.58}, {0.42, 0.58}};
    (void)state;
    for (size_t i = 0; i < sizeof css / sizeof *css; i++) {
        int right = 0;
        for (int n = 0; n < 10000; n++) {
            double x = (n + 0.5) / 10000;
            double s = fbfi_bezier_guess(css[i][0], css[i][1], x);
            right +=
                bezier_x(css[i], s) <= x && x < bezier_x(css[i], s + 0x1p-16);
        }
        assert_true(right >= 9800);
    }
}

static void the_guess_is_always_on_the_grid(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int trial = 0; trial < 20000; trial++) {
        double x1 = random_int(&seed, 0, 8) / 8.0;
        double x2 = random_int(&seed, 0, 8) / 8.0;
        double s = fbfi_bezier_guess(x1, x2, random_int(&seed, 0, 256) / 256.0);
        assert_true(s >= 0 && s < 1);
        assert_exact(fmod(s, 0x1p-16), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ratio_has_38_bits),
        cmocka_unit_test(the_guess_is_nearly_always_right_for_css),
        cmocka_unit_test(the_guess_is_always_on_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
