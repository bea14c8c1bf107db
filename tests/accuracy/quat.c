/* Quaternions against MPFR and Rodrigues's formula. */
#include "fbf/quat.h"
#include "support/rotations.h"

static const fbf_quat still = {0, 0, 0, 1};

static double any_turn(uint64_t *seed) {
    double small = pow(10, random_real(seed, -8, 0));
    double turns[] = {small, 2 * HALF_TURN - small,
                      random_real(seed, 0, 2 * HALF_TURN)};
    return turns[random_int(seed, 0, 2)];
}

static void slerp_is_accurate_between_and_beyond_its_ends(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 6000; trial++) {
        fbf_quat a, b;
        random_pair(&a, &b, &seed, any_turn(&seed));
        float near = (float)pow(10, random_real(&seed, -7, 0)),
              far = (float)random_real(&seed, -2, 3);
        float t = trial % 2 ? near : 1 - near;
        assert_near(slerp_error(fbf_quat_slerp(a, b, t), a, b, t), 0, 0x1p-21);
        assert_near(slerp_error(fbf_quat_slerp(a, b, far), a, b, far), 0, 3e-6);
    }
}

static void slerp_keeps_turning_far_beyond_its_ends(void **state) {
    (void)state;
    fbf_quat b = {0.96F, 0, 0, -0.28F};
    for (float t = -20.3F; t < 20; t++)
        assert_near(slerp_error(fbf_quat_slerp(still, b, t), still, b, t), 0,
                    1e-5);
}

static void slerp_is_accurate_where_its_series_is_slowest(void **state) {
    (void)state;
    fbf_quat b = {1, 0, 0, 0};
    for (float t = 0; t < 1; t += 1.0F / 256)
        assert_near(slerp_error(fbf_quat_slerp(still, b, t), still, b, t), 0,
                    1.5e-7);
}

static void one_degree_from_minus_q_is_one_degree_from_q(void **state) {
    (void)state;
    uint64_t seed = 2;
    double degree = HALF_TURN / 180;
    fbf_quat a, b;
    random_pair(&a, &b, &seed, 359 * degree);
    assert_near(turn_between(a, fbf_quat_slerp(a, b, 0.5F)), degree / 2, 1e-6);
    assert_near(turn_between(a, fbf_quat_nlerp(a, b, 0.5F)), degree / 2, 1e-6);
}

static void angles_are_accurate_however_small(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int trial = 0; trial < 5000; trial++) {
        fbf_quat a, b;
        random_pair(&a, &b, &seed, any_turn(&seed));
        assert_near(fbf_quat_angle(a, b), turn_between(a, b), 1e-6);
        assert_exact(fbf_quat_angle(a, a), 0);
        assert_same_quat(fbf_quat_nlerp(a, b, 0), a);
        assert_same_quat(fbf_quat_nlerp(a, b, 1), b);
    }
}

static void any_length_can_be_normalised(void **state) {
    (void)state;
    for (float size = 0x1p-140F; size < 0x1p120F; size *= 16) {
        fbf_quat q = fbf_quat_normalize(
            (fbf_quat){size, -2 * size, 4 * size, 10 * size});
        assert_near(q.x, 1 / 11.0, 1e-7);
        assert_near(q.y, -2 / 11.0, 1e-7);
        assert_near(q.z, 4 / 11.0, 1e-7);
        assert_near(q.w, 10 / 11.0, 1e-7);
        q = fbf_quat_make((fbf_vec3){0, 0, size}, (float)(HALF_TURN / 2));
        assert_place(fbf_quat_rotate(q, (fbf_vec3){1, 0, 0}),
                     ((wide_point){0, 1, 0}), 3e-7);
    }
    assert_same_quat(fbf_quat_normalize((fbf_quat){0, 0, 0, 0}), still);
    assert_same_quat(fbf_quat_make((fbf_vec3){0, 0, 0}, 1), still);
}

static void smoothing_keeps_its_length_and_its_ends(void **state) {
    (void)state;
    uint64_t seed = 4;
    fbf_quat q, target;
    for (int trial = 0; trial < 200; trial++) {
        random_pair(&q, &target, &seed, 4);
        q.w *= 1.0000002F;
        target.w *= 1.0000002F;
        assert_same_quat(fbf_quat_smooth(q, target, 0, 1), q);
        assert_same_quat(fbf_quat_smooth(q, target, INFINITY, 0), q);
        assert_same_quat(fbf_quat_smooth(q, target, INFINITY, 1), target);
    }
    for (int frame = 0; frame < 100000; frame++) {
        q = fbf_quat_smooth(q, target, 0.05F, 1.0F / 240);
        assert_near(hypot(hypot(q.x, q.y), hypot(q.z, q.w)), 1, 2e-7);
    }
    assert_near(turn_between(q, target), 0, 2e-3);
}

static void nan_is_passed_on(void **state) {
    (void)state;
    fbf_quat bad = {NAN, 0, 0, 1};
    assert_true(isnan(fbf_quat_slerp(still, still, NAN).w));
    assert_true(isnan(fbf_quat_slerp(still, bad, 0.5F).w));
    assert_true(isnan(fbf_quat_slerp(still, bad, 2).w));
    assert_true(isnan(fbf_quat_nlerp(still, bad, 0.5F).w));
    assert_true(isnan(fbf_quat_angle(still, bad)));
    assert_true(isnan(fbf_quat_smooth(still, still, NAN, 1).w));
}

/* A third of a turn about the diagonal takes x to y, y to z and z to x. */
static void a_tiny_point_is_rotated_as_accurately_as_any(void **state) {
    (void)state;
    const float tiny = 0x1p-40F;
    fbf_vec3 p = fbf_quat_rotate((fbf_quat){0.5F, 0.5F, 0.5F, 0.5F},
                                 (fbf_vec3){tiny, 2 * tiny, 3 * tiny});
    assert_true(p.x == 3 * tiny && p.y == tiny && p.z == 2 * tiny);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slerp_is_accurate_between_and_beyond_its_ends),
        cmocka_unit_test(slerp_keeps_turning_far_beyond_its_ends),
        cmocka_unit_test(slerp_is_accurate_where_its_series_is_slowest),
        cmocka_unit_test(one_degree_from_minus_q_is_one_degree_from_q),
        cmocka_unit_test(angles_are_accurate_however_small),
        cmocka_unit_test(any_length_can_be_normalised),
        cmocka_unit_test(smoothing_keeps_its_length_and_its_ends),
        cmocka_unit_test(nan_is_passed_on),
        cmocka_unit_test(a_tiny_point_is_rotated_as_accurately_as_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
