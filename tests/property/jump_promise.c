/* Designed jumps, played in every usual loop. */
#include "fbf/jump.h"
#include "support/check.h"
#include "support/jump_loops.h"

#include <float.h>

static fbf_method any_method(uint64_t *seed) {
    return (fbf_method)random_int(seed, FBF_EULER, FBF_RK4);
}

/* Designers choose round numbers, and those make ties. */
static double any_gravity(uint64_t *seed) {
    int kind = random_int(seed, 0, 2);
    if (kind == 2)
        return pow(10, random_real(seed, -1.7, 1));
    return random_int(seed, 1, 24) / (kind ? 20.0 : 16.0);
}

/* Whole, arbitrary, or within some bits of a tie in the top or the landing. */
static double any_height(uint64_t *seed, double gravity, double epsilon) {
    double n = random_int(seed, 1, 40);
    double off = 1 + epsilon * random_int(seed, -12, 12) * n;
    switch (random_int(seed, 0, 3)) {
    case 0:
        return random_int(seed, 1, 200);
    case 1:
        return pow(10, random_real(seed, -3, 2.5));
    case 2:
        return gravity * n * (n + 1) / 2 * off;
    default:
        return gravity * n * n / 2 * off;
    }
}

static void assert_kept(fbf_jump_shape loop, fbf_jump_shape promise,
                        double excess) {
    assert_true(loop.apex >= promise.apex);
    assert_true(loop.apex <= promise.apex + excess);
    assert_exact(loop.apex_frame, promise.apex_frame);
    assert_exact(loop.landing_frame, promise.landing_frame);
}

static fbf_jump_shape frames_of(fbf_jump jump, double height) {
    fbf_jump_shape shape = {0, 0, 0};
    assert_int_equal(fbf_jump_measure(&shape, &jump), FBF_OK);
    assert_true(shape.apex >= height);
    shape.apex = height;
    return shape;
}

static void assert_kept_in_double(fbf_jump jump, fbf_jump_shape promise) {
    double excess = 1e-12 * (promise.apex + jump.gravity);
    for (int i = 0; i < spellings_of(jump.method); i++) {
        assert_kept(loop_double(jump.method, i, 0, jump.speed, jump.gravity),
                    promise, excess);
        assert_kept(loop_extended(jump.method, i, 0, jump.speed, jump.gravity),
                    promise, excess);
    }
}

static void assert_kept_in_float(fbf_jump jump, fbf_jump_shape promise,
                                 float start, float farthest) {
    double n = promise.apex_frame;
    double excess = 1e-6 * n * (farthest + (n + 10) * jump.speed);
    for (int i = 0; i < spellings_of(jump.method); i++) {
        assert_kept(loop_float(jump.method, i, start, (float)jump.speed,
                               (float)jump.gravity),
                    promise, excess);
        assert_kept(
            loop_extended(jump.method, i, start, jump.speed, jump.gravity),
            promise, excess);
    }
}

static void a_designed_speed_reaches_its_height(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 30000; i++) {
        fbf_jump jump = fbf_jump_make(any_method(&seed), 0, any_gravity(&seed));
        double height = any_height(&seed, jump.gravity, DBL_EPSILON);
        assert_int_equal(fbf_jump_speed_for_height(&jump.speed, jump.method,
                                                   height, jump.gravity),
                         FBF_OK);
        assert_kept_in_double(jump, frames_of(jump, height));
    }
}

static void a_timed_jump_keeps_its_frames(void **state) {
    uint64_t seed = 2;
    (void)state;
    for (int i = 0; i < 20000; i++) {
        fbf_method method = any_method(&seed);
        double n = random_int(&seed, 1, i % 50 ? 60 : 500);
        fbf_jump_shape promise = {any_height(&seed, 0.3, 0), n, 2 * n};
        fbf_jump jump;
        assert_int_equal(
            fbf_jump_for_height_and_time(&jump, method, promise.apex, n),
            FBF_OK);
        assert_kept(frames_of(jump, promise.apex), promise, 0);
        assert_kept_in_double(jump, promise);
    }
}

static float any_farthest(uint64_t *seed) {
    return random_int(seed, 0, 3) ? (float)pow(2, random_real(seed, 0, 17)) : 0;
}

static float any_start(uint64_t *seed, float farthest) {
    return farthest * (float)fmax(-1, fmin(1, random_real(seed, -1.5, 1.5)));
}

static void a_float_speed_reaches_its_height(void **state) {
    uint64_t seed = 3;
    (void)state;
    for (int i = 0; i < 30000; i++) {
        fbf_method method = any_method(&seed);
        float g = (float)any_gravity(&seed), far = any_farthest(&seed), v = 0;
        float height = (float)any_height(&seed, g, FLT_EPSILON);
        if (fbf_jump_speed_for_height_float(&v, method, height, g, far)) {
            assert_true(far + 4 * height > 1e5 * g);
            continue;
        }
        fbf_jump jump = fbf_jump_make(method, v, g);
        assert_kept_in_float(jump, frames_of(jump, height),
                             any_start(&seed, far), far);
    }
}

static void a_timed_float_jump_keeps_its_frames(void **state) {
    uint64_t seed = 4;
    (void)state;
    for (int i = 0; i < 20000; i++) {
        fbf_method method = any_method(&seed);
        float n = (float)random_int(&seed, 1, i % 50 ? 60 : 500), v = 0, g = 0;
        float h = (float)any_height(&seed, 0.3, 0), far = any_farthest(&seed);
        fbf_jump_shape promise = {h, n, 2 * n};
        if (fbf_jump_for_height_and_time_float(&v, &g, method, h, n, far))
            assert_true(far + 4 * h > 2e5 * h / n / n);
        else
            assert_kept_in_float(fbf_jump_make(method, v, g), promise,
                                 any_start(&seed, far), far);
    }
}

static void exact_loops_get_no_margin(void **state) {
    float v = 0, g = 0;
    fbf_jump jump;
    (void)state;
    fbf_jump_for_height_and_time(&jump, FBF_SEMI_IMPLICIT, 48, 16);
    assert_true(jump.speed == 6.1875 && jump.gravity == 0.375);
    fbf_jump_for_height_and_time_float(&v, &g, FBF_SEMI_IMPLICIT, 48, 16, 0);
    assert_true(v == 6.1875f && g == 0.375f);
    fbf_jump_speed_for_height_float(&v, FBF_SEMI_IMPLICIT, 32, 0.25f, 0);
    assert_exact(v, 4.125);
    fbf_jump_speed_for_height_float(&v, FBF_SEMI_IMPLICIT, 0, 0.25f, 100);
    assert_exact(v, 0);
}

static double released_apex(fbf_jump jump, double hold) {
    double y = 0, v = jump.speed, g = jump.gravity, apex = 0;
    for (int n = 0; y >= apex; n++) {
        apex = y;
        if (n == hold) {
            v = fmin(v, jump.release_speed);
            g = jump.release_gravity;
        }
        step_double(&y, &v, g, jump.method, AVERAGE);
    }
    return apex;
}

/* The targets are heights that some hold reaches to the last bit, or misses by
 * it, and the height that the jump was designed for. */
static void the_shortest_hold_is_the_loop_s(void **state) {
    uint64_t seed = 5;
    (void)state;
    for (int i = 0; i < 6000; i++) {
        fbf_jump jump = fbf_jump_make(any_method(&seed), 0, any_gravity(&seed));
        double height = any_height(&seed, jump.gravity, 0), hold = -1;
        if (i % 2)
            fbf_jump_for_height_and_time(&jump, jump.method, height, 10);
        else
            fbf_jump_speed_for_height(&jump.speed, jump.method, height,
                                      jump.gravity);
        jump.release_speed = random_int(&seed, 0, 30) / 10.0;
        jump.release_gravity = jump.gravity * random_int(&seed, 1, 3);
        double tie = released_apex(jump, random_int(&seed, 0, 9));
        if (FLT_EVAL_METHOD == 0 && i % 3)
            height = fmin(height, i % 3 == 1 ? tie : nextafter(tie, INFINITY));
        assert_int_equal(fbf_jump_release_for_height(&hold, &jump, height),
                         FBF_OK);
        assert_true(released_apex(jump, hold) >= height);
        assert_true(hold == 0 || released_apex(jump, hold - 1) < height);
    }
}

/* Playing it would take minutes. */
static void a_very_long_jump_is_left_to_the_formula(void **state) {
    fbf_jump jump = fbf_jump_make(FBF_EULER, 0x1p36, 1);
    double hold = -1;
    (void)state;
    jump.release_speed = 0;
    assert_int_equal(fbf_jump_release_for_height(&hold, &jump, 0x1p71 + 0x1p35),
                     FBF_OK);
    assert_near(hold, 0x1p36, 1000);
    assert_int_equal(fbf_jump_release_for_height(&hold, &jump, 0x1p71 + 0x1p36),
                     FBF_OUT_OF_RANGE);
}

/* For this jump the margin is 1/32 of gravity at a start of 65,301.6. */
static void float_is_refused_where_the_header_says(void **state) {
    float v = 0;
    (void)state;
    assert_int_equal(fbf_jump_speed_for_height_float(&v, FBF_SEMI_IMPLICIT, 48,
                                                     0.25f, 65300),
                     FBF_OK);
    assert_near(v, 5.025 + 0.25 / 32, 1e-6);
    assert_int_equal(fbf_jump_speed_for_height_float(&v, FBF_SEMI_IMPLICIT, 48,
                                                     0.25f, 65303),
                     FBF_OUT_OF_RANGE);
}

static void the_bound_is_the_book_s(void **state) {
    (void)state;
    assert_exact(fbf_jump_rounding(0.5, 3, 5, 7), 25.5);
}

static void promises_that_cannot_be_kept_are_refused(void **state) {
    const fbf_method m = FBF_SEMI_IMPLICIT;
    const float bad[] = {-0.5f, NAN, INFINITY};
    const struct {
        float height, gravity, frames, farthest;
    } coarse[] = {{48, 0.25f, 20, 1e5f},    {48, 1e-4f, 1000, 0},
                  {3e38f, 3e37f, 5, 0},     {2e37f, 4e37f, 1, 0},
                  {1e37f, 2e37f, 1, 8e37f}, {1e-38f, 1e-39f, 5, 0},
                  {1e-3f, 2e-3f, 1, 1e9f}};
    float v = 7, g = 7, high = 0;
    assert_false(
        fbf_jump_speed_for_height_float(&high, FBF_EULER, 6.5e37f, 1e36f, 0));
    fbf_jump jump;
    (void)state;
    for (size_t i = 0; i < sizeof coarse / sizeof *coarse; i++) {
        float h = coarse[i].height, far = coarse[i].farthest;
        assert_int_equal(
            fbf_jump_speed_for_height_float(&v, m, h, coarse[i].gravity, far),
            FBF_OUT_OF_RANGE);
        assert_int_equal(fbf_jump_for_height_and_time_float(
                             &v, &g, m, h, coarse[i].frames, far),
                         FBF_OUT_OF_RANGE);
    }
    for (int i = 0; i < 9; i++) {
        float x[] = {48, 1, 0};
        x[i % 3] = bad[i / 3];
        assert_int_equal(
            fbf_jump_speed_for_height_float(&v, m, x[0], x[1], x[2]),
            FBF_BAD_ARGUMENT);
        assert_int_equal(
            fbf_jump_for_height_and_time_float(&v, &g, m, x[0], x[1], x[2]),
            FBF_BAD_ARGUMENT);
    }
    assert_true(v == 7 && g == 7);
    assert_int_equal(fbf_jump_for_height_and_time(&jump, m, 48, 9e6), FBF_OK);
    assert_int_equal(fbf_jump_for_height_and_time(&jump, m, 48, 1e7),
                     FBF_OUT_OF_RANGE);
}

/* The book's margin for a float jump under a gravity of g, far from 0. */
static double float_margin(double farthest, double speed, double g) {
    return FLT_EPSILON / 2 * (2 * farthest + (2 * speed / g + 34) * speed);
}

static void float_jumps_have_the_book_s_margins(void **state) {
    const fbf_method m = FBF_SEMI_IMPLICIT;
    float v = 0, g = 0;
    (void)state;
    /* One margin would put this speed on a tie at 4.125, so it gets three. */
    double margin = float_margin(30032, 4.125, 0.25);
    fbf_jump_speed_for_height_float(&v, m, (float)(32 - 16 * margin), 0.25f,
                                    30000);
    assert_near(v, 4.125 + 2 * margin, margin / 100);
    /* A timed jump aims two margins a frame too high, and gives one back. */
    margin = float_margin(30048, 6.1875, 0.375);
    fbf_jump_for_height_and_time_float(&v, &g, m, 48, 16, 30000);
    assert_near(loop_float(m, 0, 0, v, g).apex, 48 + 16 * margin, margin);
}

static void the_least_normal_gravity_suits_float(void **state) {
    float v = 0;
    (void)state;
    assert_false(fbf_jump_speed_for_height_float(&v, FBF_EULER, 55 * FLT_MIN,
                                                 FLT_MIN, 0));
    assert_near(v / FLT_MIN, 10, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_designed_speed_reaches_its_height),
        cmocka_unit_test(a_timed_jump_keeps_its_frames),
        cmocka_unit_test(a_float_speed_reaches_its_height),
        cmocka_unit_test(a_timed_float_jump_keeps_its_frames),
        cmocka_unit_test(exact_loops_get_no_margin),
        cmocka_unit_test(the_shortest_hold_is_the_loop_s),
        cmocka_unit_test(the_bound_is_the_book_s),
        cmocka_unit_test(a_very_long_jump_is_left_to_the_formula),
        cmocka_unit_test(float_is_refused_where_the_header_says),
        cmocka_unit_test(promises_that_cannot_be_kept_are_refused),
        cmocka_unit_test(float_jumps_have_the_book_s_margins),
        cmocka_unit_test(the_least_normal_gravity_suits_float),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
