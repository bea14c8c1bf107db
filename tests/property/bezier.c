/* The Bezier curve with awkward handles. */
#include "fbf/bezier.h"
#include "support/curves.h"

#include <float.h>

/* At the corners of the square the curve has flat and vertical tangents. */
static void handles_in_the_square_rise(void **state) {
    (void)state;
    for (int corner = 0; corner < 16; corner++) {
        fbf_bezier b = {(float)(corner & 1), (float)(corner >> 1 & 1),
                        (float)(corner >> 2 & 1), (float)(corner >> 3)};
        check_rising_in_samples("a Bezier curve", fbf_curve_bezier(&b));
    }
}

static void any_handles_meet_the_ends(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        fbf_bezier b = {0, FLT_MAX, 0, FLT_MAX};
        b.x1 = any_float(&seed);
        b.x2 = any_float(&seed);
        b.y1 *= (float)random_real(&seed, -1, 1);
        b.y2 *= (float)random_real(&seed, -1, 1);
        assert_exact(fbf_bezier_at(0, &b), 0);
        assert_exact(fbf_bezier_at(1, &b), 1);
        assert_true(isfinite(fbf_bezier_at(any_float(&seed), &b)));
    }
}

static void handles_are_clamped_sideways_only(void **state) {
    (void)state;
    fbf_bezier outside = {-2, -1, 3, 2}, inside = {0, -1, 1, 2};
    for (float t = 0; t <= 1; t += 0.125F)
        assert_exact(fbf_bezier_at(t, &outside), fbf_bezier_at(t, &inside));
    assert_true(fbf_bezier_at(0.1F, &inside) < 0);
    assert_true(fbf_bezier_at(0.9F, &inside) > 1);
}

static void handles_at_thirds_give_a_cubic_in_time(void **state) {
    (void)state;
    fbf_bezier b = {1.0F / 3, 0, 2.0F / 3, 1};
    for (float t = 0; t <= 1; t += 0.01F)
        assert_near(fbf_bezier_at(t, &b), t * t * (3 - 2 * t), 2e-7);
}

/* Here x is s cubed and y is s, and no guess is good enough near 0. */
static void a_cube_root_is_exact_at_each_step_of_the_grid(void **state) {
    (void)state;
    const fbf_bezier root = {0, 1.0F / 3, 0, 2.0F / 3};
    for (int step = 1; step < 100; step++) {
        double s = step / 65536.0;
        assert_near(fbf_bezier_at((float)(s * s * s), &root), s, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(handles_in_the_square_rise),
        cmocka_unit_test(any_handles_meet_the_ends),
        cmocka_unit_test(handles_are_clamped_sideways_only),
        cmocka_unit_test(handles_at_thirds_give_a_cubic_in_time),
        cmocka_unit_test(a_cube_root_is_exact_at_each_step_of_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
