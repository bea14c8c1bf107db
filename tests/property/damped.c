/* The damped spring's float forms, its edges and its refusals. */
#include "fbf/damped.h"
#include "support/true_spring.h"

#include <float.h>

static float some(uint64_t *seed, double least, double most) {
    return rounded(random_real(seed, least, most));
}

static void assert_spring(fbf_spring s, double position, double velocity) {
    assert_exact(s.position, position);
    assert_exact(s.velocity, velocity);
}

static void known_values(void **state) {
    (void)state;
    const float dampings[] = {0.3F, 1, 2};
    const double places[] = {101.863, 59.399, 36.964};
    for (int i = 0; i < 3; i++) {
        fbf_spring s = {0, 0};
        assert_int_equal(fbf_damped_step(&s, 100, 20, dampings[i], 0.1F),
                         FBF_OK);
        assert_near(s.position, places[i], 5e-4);
    }
    for (int sign = -1; sign <= 1; sign += 2) {
        fbf_spring s = {0, 10 * (float)sign};
        fbf_damped_step(&s, 0, 2, 1, 0.1F);
        assert_near(s.position, sign * 0.81873, 5e-6);
    }
}

static void small_moves_and_small_gaps_keep_their_digits(void **state) {
    (void)state;
    uint64_t seed = 1;
    const fbf_motion rest = {0, 0}, out = {1, 0};
    for (int trial = 0; trial < 80; trial++) {
        double damping = some_damping(&seed, trial);
        fbf_motion m = rest, right = true_spring(m, 100, 0, 3, damping, 1e-4);
        fbf_damped_follow_double(&m, 100, 100, 3, damping, 1e-4);
        assert_near(m.position / right.position, 1, 1e-10);
    }
    fbf_motion m = out;
    fbf_damped_follow_double(&m, 0, 0, 20, 1, 5);
    assert_near(m.position / true_spring(out, 0, 0, 20, 1, 5).position, 1,
                1e-12);
}

static void every_float_form_matches_the_true_spring(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int trial = 0; trial < 160; trial++) {
        float damping = rounded(some_damping(&seed, trial));
        float rate = some(&seed, 0.1, 30), dt = some(&seed, 0.001, 0.3);
        float to = some(&seed, -9, 9), later = some(&seed, -9, 9);
        float x = some(&seed, -9, 9), v = some(&seed, -9, 9);
        fbf_spring followed = {x, v}, arrived = {x, v}, start = {x, v};
        fbf_motion m = {x, v}, still = true_spring(m, to, 0, rate, damping, dt);
        fbf_motion moving =
            true_spring(m, to, ((double)later - to) / dt, rate, damping, dt);
        assert_int_equal(
            fbf_damped_follow(&followed, to, later, rate, damping, dt), FBF_OK);
        assert_near(followed.position, moving.position, 4e-6);
        assert_near(followed.velocity, moving.velocity, 1e-4);

        assert_int_equal(fbf_damped_arrive(&arrived, to, 0, rate, damping, dt),
                         FBF_OK);
        assert_near(arrived.position, still.position,
                    FLT_EPSILON * fabs(still.position));
        assert_near(arrived.velocity, still.velocity,
                    FLT_EPSILON * fabs(still.velocity));
        assert_true(fabs((double)arrived.position - to) <=
                    fabs(still.position - to) + 1e-13);
        assert_true(fabsf(arrived.velocity) <=
                    fabs(still.velocity) * (1 + 1e-12));

        fbf_damped_prepared step;
        assert_int_equal(fbf_damped_prepare(&step, rate, damping, dt), FBF_OK);
        assert_near(fbf_damped_apply(&step, start, to).position, still.position,
                    1e-5);
        assert_near(fbf_damped_apply(&step, start, to).velocity, still.velocity,
                    2e-4);
    }
}

static void vectors_are_springs_on_each_axis(void **state) {
    (void)state;
    fbf_vec3 p = {1, 2, 3}, v = {-4, 5, 6};
    fbf_vec2 q = {1, 2}, w = {-4, 5};
    assert_int_equal(
        fbf_damped_step_vec3(&p, &v, (fbf_vec3){7, -8, 9}, 3, 0.5F, 0.25F),
        FBF_OK);
    assert_int_equal(
        fbf_damped_step_vec2(&q, &w, (fbf_vec2){7, -8}, 3, 0.5F, 0.25F),
        FBF_OK);
    /* These fail on their last axis, and must not move the others. */
    assert_int_equal(
        fbf_damped_step_vec3(&p, &v, (fbf_vec3){0, 0, NAN}, 3, 1, 1),
        FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_damped_step_vec2(&q, &w, (fbf_vec2){0, NAN}, 3, 1, 1),
                     FBF_BAD_ARGUMENT);
    const float axes[5][5] = {{1, -4, 7, p.x, v.x},
                              {2, 5, -8, p.y, v.y},
                              {3, 6, 9, p.z, v.z},
                              {1, -4, 7, q.x, w.x},
                              {2, 5, -8, q.y, w.y}};
    for (int i = 0; i < 5; i++) {
        const float *a = axes[i];
        fbf_motion right =
            true_spring((fbf_motion){a[0], a[1]}, a[2], 0, 3, 0.5, 0.25);
        assert_near(a[3], right.position, 1e-6);
        assert_near(a[4], right.velocity, 2e-6);
    }
}

static void angles_go_the_short_way(void **state) {
    (void)state;
    for (int sign = -1; sign <= 1; sign += 2) {
        fbf_spring s = {(float)(720 - 10 * sign), 7};
        for (int n = 1; n <= 30; n++) {
            assert_int_equal(fbf_damped_step_angle(&s, (float)(10 * sign), 360,
                                                   9, 0.25F, 0.03125F),
                             FBF_OK);
            fbf_motion right = true_spring((fbf_motion){-10 * sign, 7},
                                           10 * sign, 0, 9, 0.25, n / 32.0);
            assert_near(s.position, fmod(right.position + 360, 360), 1e-3);
            assert_near(s.velocity, right.velocity, 1e-2);
        }
    }
    fbf_spring s = {0, -1e-9F};
    fbf_damped_step_angle(&s, 0, 360, 0, 0, 1);
    assert_exact(s.position, 0);
    assert_int_equal(fbf_damped_step_angle(&s, 0, 0, 1, 1, 1),
                     FBF_BAD_ARGUMENT);
}

static void rest_needs_it_close_and_slow(void **state) {
    (void)state;
    const fbf_spring starts[] = {{5.4F, 1.9F}, {4.6F, -1.9F}, {5.6F, 0},
                                 {4.4F, 0},    {5, 2.1F},     {5, -2.1F}};
    for (int i = 0; i < 6; i++) {
        fbf_spring s = starts[i];
        fbf_damped_arrive(&s, 5, 0.5F, 4, 0.5F, 1e-4F);
        assert_int_equal(s.position == 5 && s.velocity == 0, i < 2);
    }
    for (int sign = -1; sign <= 1; sign += 2) { /* a float needs no rounding */
        fbf_spring s = {8 * (float)sign, 0};
        fbf_damped_arrive(&s, 0, 0, 1e-15F, 1, 1);
        assert_exact(s.position, 8 * sign);
    }
    fbf_spring edge = {5.5F, 0}; /* too slow to move, and just close enough */
    fbf_damped_arrive(&edge, 5, 0.5F, 1e-15F, 1, 1);
    assert_spring(edge, 5, 0);
    for (int floats = 1; floats <= 3; floats += 2) {
        fbf_spring s = {1024 + (float)floats / 8192, 0};
        fbf_damped_arrive(&s, 1024, NAN, 1, 1, 1e-3F);
        assert_int_equal(s.velocity == 0, floats == 1);
    }
}

static void rates_and_times_at_their_ends(void **state) {
    (void)state;
    for (int i = 0; i < 3; i++) {
        float damping = (float)i * 0.75F;
        fbf_spring s = {1, 2};
        assert_int_equal(fbf_damped_follow(&s, 5, 9, INFINITY, damping, 0),
                         FBF_OK);
        assert_int_equal(fbf_damped_arrive(&s, 5, 99, 3, damping, 0), FBF_OK);
        assert_spring(s, 1, 2);
        fbf_damped_prepared none;
        assert_int_equal(fbf_damped_prepare(&none, 3, damping, 0), FBF_OK);
        assert_spring(fbf_damped_apply(&none, s, 5), 1, 2);
        assert_int_equal(fbf_damped_follow(&s, 5, 9, 0, damping, 3), FBF_OK);
        assert_spring(s, 7, 2);
        assert_int_equal(fbf_damped_follow(&s, 5, 9, INFINITY, damping, 0.5F),
                         FBF_OK);
        assert_spring(s, 9, 8);
        assert_int_equal(fbf_damped_step(&s, 3, INFINITY, damping, 1), FBF_OK);
        assert_spring(s, 3, 0);
        assert_int_equal(fbf_damped_arrive(&s, 4, 99, 0, damping, 1), FBF_OK);
        assert_spring(s, 3, 0);
    }
}

static void bad_arguments_change_nothing(void **state) {
    (void)state;
    const float bad[] = {NAN, -INFINITY, INFINITY, -0.5F};
    for (int i = 0; i < 7 * 4; i++) {
        int slot = i / 4, kind = i % 4;
        if ((slot < 4 && kind == 3) || (slot == 4 && kind == 2))
            continue;
        float a[] = {1, 2, 3, 4, 5, 6, 7};
        a[slot] = bad[kind];
        fbf_spring s = {a[0], a[1]};
        fbf_damped_prepared step = {9, 9, 9, 9};
        assert_int_equal(fbf_damped_follow(&s, a[2], a[3], a[4], a[5], a[6]),
                         FBF_BAD_ARGUMENT);
        if (slot < 4)
            continue;
        assert_int_equal(fbf_damped_arrive(&s, 3, 0, a[4], a[5], a[6]),
                         FBF_BAD_ARGUMENT);
        assert_int_equal(fbf_damped_prepare(&step, a[4], a[5], a[6]),
                         FBF_BAD_ARGUMENT);
        assert_spring(s, 1, 2);
        assert_exact(step.closed, 9);
    }
}

static void overflow_changes_nothing(void **state) {
    (void)state;
    fbf_spring s = {FLT_MAX, FLT_MAX};
    assert_int_equal(fbf_damped_step(&s, 0, 0, 0, 0), FBF_OK);
    assert_int_equal(fbf_damped_step(&s, 0, 0, 0, 1), FBF_OUT_OF_RANGE);
    assert_int_equal(fbf_damped_step(&s, 0, 100, 0, 0.015F), FBF_OUT_OF_RANGE);
    assert_spring(s, FLT_MAX, FLT_MAX);
    fbf_motion m = {1e308, 1e308};
    assert_int_equal(fbf_damped_follow_double(&m, 0, 0, 0, 0, 1),
                     FBF_OUT_OF_RANGE);
    assert_int_equal(fbf_damped_follow_double(&m, 0, 0, 100, 0, 0.015),
                     FBF_OUT_OF_RANGE);
    assert_exact(m.position, 1e308);
}

/* The critical spring trails a ramp by 2 - (2 + t) e^-t after t / rate. */
static void a_target_that_moves_by_one_is_followed(void **state) {
    (void)state;
    fbf_motion m = {0, 0};
    assert_int_equal(fbf_damped_follow_double(&m, 0, 1, 1, 1, 1), FBF_OK);
    assert_near(m.position, 1 - (2 - 3 * exp(-1)), 1e-15);
}

static void a_subnormal_gap_and_speed_count_as_rest(void **state) {
    (void)state;
    fbf_spring spring = {FLT_MIN / 2, -FLT_MIN / 2};
    assert_int_equal(fbf_damped_arrive(&spring, 0, 0, 0.25F, 1, 0.01F), FBF_OK);
    assert_true(spring.position == 0 && spring.velocity == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_values),
        cmocka_unit_test(small_moves_and_small_gaps_keep_their_digits),
        cmocka_unit_test(every_float_form_matches_the_true_spring),
        cmocka_unit_test(vectors_are_springs_on_each_axis),
        cmocka_unit_test(angles_go_the_short_way),
        cmocka_unit_test(rest_needs_it_close_and_slow),
        cmocka_unit_test(rates_and_times_at_their_ends),
        cmocka_unit_test(bad_arguments_change_nothing),
        cmocka_unit_test(overflow_changes_nothing),
        cmocka_unit_test(a_target_that_moves_by_one_is_followed),
        cmocka_unit_test(a_subnormal_gap_and_speed_count_as_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
