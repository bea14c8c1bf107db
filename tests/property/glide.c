/* Glides against very small steps of their acceleration. */
#include "fbf/glide.h"
#include "support/check.h"

static void a_glide_matches_very_small_steps(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 50; trial++) {
        float x0 = (float)random_real(&seed, -9, 9),
              v0 = (float)random_real(&seed, -9, 9);
        float to = (float)random_real(&seed, -9, 9);
        double time = random_real(&seed, 0.5, 3), x = x0, v = v0,
               h = time / 4000;
        fbf_glide glide = {x0, v0, to, 1000.1, 1000.1 + time};
        double first = (6 * (to - x) / time - 4 * v) / time;
        double last = (2 * v - 6 * (to - x) / time) / time;
        for (int n = 0; n < 4000; n++) {
            assert_near(fbf_glide_position(&glide, glide.start + n * h), x,
                        1e-5);
            assert_near(fbf_glide_velocity(&glide, glide.start + n * h), v,
                        1e-5);
            double a = first + (last - first) * (n + 0.5) / 4000;
            x += (v + a * h / 2) * h;
            v += a * h;
        }
    }
}

static void outside_its_time_it_is_at_rest(void **state) {
    (void)state;
    fbf_glide glide = {3, 2, 8, 1, 5};
    const double before[] = {0.99, -INFINITY, NAN}, after[] = {5, 6, INFINITY};
    for (int i = 0; i < 3; i++) {
        assert_exact(fbf_glide_position(&glide, before[i]), 3);
        assert_exact(fbf_glide_velocity(&glide, before[i]), 0);
        assert_exact(fbf_glide_position(&glide, after[i]), 8);
        assert_exact(fbf_glide_velocity(&glide, after[i]), 0);
    }
    assert_int_equal(fbf_glide_retarget(&glide, -4, 2, 0), FBF_OK);
    assert_exact(fbf_glide_position(&glide, 2), -4);
    assert_exact(fbf_glide_velocity(&glide, 2), 0);
}

static void the_same_target_does_not_put_off_the_arrival(void **state) {
    (void)state;
    fbf_glide glide = {0};
    for (int frame = 7; frame < 37; frame++)
        assert_int_equal(fbf_glide_retarget(&glide, 100, frame, 30), FBF_OK);
    assert_exact(fbf_glide_position(&glide, 22), 50);
    assert_exact(fbf_glide_position(&glide, 37), 100);
    fbf_glide_retarget(&glide, 160, 22, 30);
    assert_exact(fbf_glide_position(&glide, 22), 50);
    assert_exact(fbf_glide_velocity(&glide, 22), 5);
}

static void bad_requests_change_nothing(void **state) {
    (void)state;
    fbf_glide glide = {3, 2, 8, 1, 5};
    assert_int_equal(fbf_glide_retarget(&glide, NAN, 2, 1), FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_glide_retarget(&glide, 0, NAN, 1), FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_glide_retarget(&glide, 0, 2, INFINITY),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_glide_retarget(&glide, 0, 2, -0.5), FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_glide_retarget(&glide, 0, 1e308, 1e308),
                     FBF_BAD_ARGUMENT);
    assert_exact(glide.to, 8);
    assert_exact(glide.end, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glide_matches_very_small_steps),
        cmocka_unit_test(outside_its_time_it_is_at_rest),
        cmocka_unit_test(the_same_target_does_not_put_off_the_arrival),
        cmocka_unit_test(bad_requests_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
