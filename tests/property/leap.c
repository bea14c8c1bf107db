#include "fbf/leap.h"
#include "support/check.h"
#include "support/flights.h"

static fbf_leap leap_of(double speed, double hold, double fall_gravity) {
    fbf_leap leap = {fbf_jump_make(FBF_SEMI_IMPLICIT, speed, 0.25), hold,
                     fall_gravity};
    return leap;
}

static fbf_jump_shape measured(fbf_leap leap, double land_at) {
    fbf_jump_shape shape;
    assert_false(fbf_leap_measure(&shape, &leap, land_at));
    return shape;
}

static void known_leaps_have_their_shapes(void **state) {
    (void)state;
    assert_exact(measured(leap_of(5, 0, 0), 0).apex, 47.5);
    assert_exact(measured(leap_of(5, 0, 0), 0).landing_frame, 39);
    assert_exact(measured(leap_of(5, 0, 0.5), 0).landing_frame, 34);
    assert_exact(measured(leap_of(5, 0, 0.5), 32).landing_frame, 28);
    assert_exact(measured(leap_of(5, 0, 0.5), -32).landing_frame, 38);
    assert_exact(measured(leap_of(5, 0, 0.5), 47.5).landing_frame, 20);
    assert_exact(measured(leap_of(1.75, 0, 0), 0).apex, 5.25);
    assert_exact(measured(leap_of(1.75, 12, 0), 0).apex, 26.25);
    assert_exact(measured(leap_of(0, 0, 0), 0).landing_frame, 1);
    assert_exact(measured(leap_of(0, 3, 0), -0.25).landing_frame, 4);
    assert_exact(measured(leap_of(1, 1e11, 0), 0).apex, 1e11 + 1.5);
}

/* In whole numbers the loop is exact, so it settles ties as real numbers do. */
static fbf_leap whole_leap(uint64_t *seed) {
    fbf_leap leap = leap_of(random_int(seed, 0, 40), 0, 0);
    leap.jump.method = (fbf_method)random_int(seed, 0, 2);
    leap.jump.gravity = random_int(seed, 1, 5);
    leap.jump.terminal_velocity = random_int(seed, 1, 40);
    leap.jump.release_frame = random_int(seed, 0, 40);
    leap.jump.release_speed = random_int(seed, 0, 20);
    leap.jump.release_gravity = random_int(seed, 1, 5);
    leap.hold = fmax(0, random_int(seed, -5, 5));
    leap.fall_gravity = random_int(seed, 0, 6);
    return leap;
}

static fbf_leap in_tenths(fbf_leap leap) {
    leap.jump.speed /= 10;
    leap.jump.gravity /= 10;
    leap.jump.terminal_velocity /= 10;
    leap.jump.release_speed /= 10;
    leap.jump.release_gravity /= 10;
    leap.fall_gravity /= 10;
    return leap;
}

static void ties_are_settled_as_in_real_numbers(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        fbf_leap whole = whole_leap(&seed);
        double ledge =
            floor(played_leap(whole, 0).apex) - random_int(&seed, 0, i % 200);
        fbf_jump_shape loop = played_leap(whole, ledge);
        fbf_jump_shape shape = measured(in_tenths(whole), ledge / 10);
        assert_near(shape.apex, loop.apex / 10, 1e-12);
        assert_exact(shape.apex_frame, loop.apex_frame);
        assert_exact(shape.landing_frame, loop.landing_frame);
    }
}

static void a_gap_is_crossed_however_ties_fall(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        fbf_leap leap = in_tenths(whole_leap(&seed));
        double ledge = floor(played_leap(leap, 0).apex) - i % 9, speed = 0;
        leap.jump.speed *= 1 + (i % 5) * 3e-16;
        assert_false(fbf_leap_run_speed_for_gap(&speed, &leap, ledge, 70));
        double frames = played_leap(leap, ledge).landing_frame;
        assert_true(played_distance(speed, frames) >= 70);
        assert_true(speed * (frames - 6) < 70);
    }
}

static void designed_jumps_measure_as_they_play(void **state) {
    (void)state;
    for (fbf_method method = FBF_EULER; method <= FBF_TRAPEZOID; method++)
        for (int height = 1; height <= 200; height++) {
            fbf_leap leap = {fbf_jump_make(method, 0, 0.1), 0, 0.3};
            fbf_jump_speed_for_height(&leap.jump.speed, method, height, 0.1);
            fbf_jump_shape plain;
            fbf_jump_measure(&plain, &leap.jump);
            assert_exact(measured(leap, height).apex_frame, plain.apex_frame);
            leap.fall_gravity = 0;
            assert_exact(measured(leap, 0).landing_frame, plain.landing_frame);
            fbf_jump_for_height_and_time(&leap.jump, method, height, 21);
            assert_exact(measured(leap, 0).apex_frame, 21);
            assert_exact(measured(leap, 0).landing_frame, 42);
        }
}

static void the_least_speed_reaches_its_height(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int height = 1; height <= 600; height++) {
        fbf_leap leap = in_tenths(whole_leap(&seed));
        leap.jump.release_frame++;
        leap.jump.speed = NAN;
        assert_false(
            fbf_leap_speed_for_height(&leap.jump.speed, &leap, height / 3.0));
        assert_true(played_leap(leap, 0).apex >= height / 3.0);
        leap.jump.speed *= 1 - 1e-10;
        assert_true(played_leap(leap, 0).apex < height / 3.0);
    }
    fbf_leap leap = leap_of(5, 2, 0);
    assert_false(fbf_leap_speed_for_height(&leap.jump.speed, &leap, 0));
    assert_exact(leap.jump.speed, 0);
}

static void a_fall_gravity_is_found_whenever_there_is_one(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int i = 0; i < 400; i++) {
        fbf_leap leap = whole_leap(&seed);
        leap.fall_gravity = exp(random_real(&seed, -2, 5));
        double ledge = -random_real(&seed, 0, 30);
        double frame = played_leap(leap, ledge).landing_frame;
        assert_false(fbf_leap_fall_gravity_for_landing(&leap.fall_gravity,
                                                       &leap, ledge, frame));
        assert_exact(played_leap(leap, ledge).landing_frame, frame);
    }
    /* The 14th fall lands from 47.5 / 105, and the 13th from 47.5 / 91. */
    fbf_leap leap = leap_of(5, 0, 0);
    fbf_leap_fall_gravity_for_landing(&leap.fall_gravity, &leap, 0, 34);
    assert_near(leap.fall_gravity, (47.5 / 105 + 47.5 / 91) / 2, 1e-12);
    fbf_leap_fall_gravity_for_landing(&leap.fall_gravity, &leap, 0, 21);
    assert_near(leap.fall_gravity, 95, 1e-10);
}

static void assert_not_valid(fbf_leap leap) {
    fbf_jump_shape shape;
    double answer = 0;
    assert_true(isnan(fbf_leap_at(&leap, 1).position));
    assert_bad_argument(fbf_leap_measure(&shape, &leap, 0));
    assert_bad_argument(fbf_leap_speed_for_height(&answer, &leap, 9));
    assert_bad_argument(
        fbf_leap_fall_gravity_for_landing(&answer, &leap, 0, 50));
    assert_bad_argument(fbf_leap_run_speed_for_gap(&answer, &leap, 0, 9));
}

static void bad_requests_are_refused(void **state) {
    (void)state;
    fbf_leap leap = leap_of(5, 0, 0);
    fbf_jump_shape shape;
    double answer = 7;
    const double bad[] = {NAN, INFINITY, -1};
    for (int i = 0; i < 3; i++) {
        assert_not_valid(leap_of(5, bad[i], 0));
        assert_not_valid(leap_of(5, 0, bad[i]));
        assert_true(isnan(fbf_leap_at(&leap, bad[i]).velocity));
        assert_bad_argument(fbf_leap_measure(&shape, &leap, bad[i % 2]));
        assert_bad_argument(fbf_leap_speed_for_height(&answer, &leap, bad[i]));
        assert_bad_argument(
            fbf_leap_run_speed_for_gap(&answer, &leap, 0, bad[i]));
        assert_bad_argument(
            fbf_leap_fall_gravity_for_landing(&answer, &leap, bad[i % 2], 50));
        assert_bad_argument(
            fbf_leap_fall_gravity_for_landing(&answer, &leap, 0, bad[i]));
        assert_bad_argument(
            fbf_leap_for_height_and_time(&leap, FBF_EULER, bad[i], 9, 9));
        assert_bad_argument(
            fbf_leap_for_height_and_time(&leap, FBF_EULER, 0, bad[i], 9));
        assert_bad_argument(
            fbf_leap_for_height_and_time(&leap, FBF_EULER, 0, 9, bad[i]));
    }
    assert_not_valid(leap_of(5, 0.5, 0));
    assert_bad_argument(
        fbf_leap_for_height_and_time(&leap, NO_METHOD, 0, 9, 9));
    assert_bad_argument(
        fbf_leap_for_height_and_time(&leap, FBF_EULER, 9, 9, 9));
    assert_bad_argument(
        fbf_leap_for_height_and_time(&leap, FBF_EULER, 0, 0, 9));
    assert_true(answer == 7 && leap.jump.speed == 5);
    leap.jump.gravity = 0;
    assert_not_valid(leap);
}

static void requests_that_cannot_be_met_are_refused(void **state) {
    (void)state;
    fbf_leap leap = leap_of(5, 0, 0);
    fbf_jump_shape shape;
    double answer = 7;
    assert_out_of_range(fbf_leap_measure(&shape, &leap, 47.500001));
    assert_out_of_range(fbf_leap_measure(&shape, &leap, -1e30));
    assert_out_of_range(fbf_leap_run_speed_for_gap(&answer, &leap, 48, 9));
    assert_out_of_range(fbf_leap_run_speed_for_gap(&answer, &leap, 0, DBL_MAX));
    assert_out_of_range(
        fbf_leap_fall_gravity_for_landing(&answer, &leap, 0, 20));
    assert_out_of_range(fbf_leap_speed_for_height(&answer, &leap, 1e300));
    assert_out_of_range(
        fbf_leap_for_height_and_time(&leap, FBF_EULER, 0, 9, 1e11));
    assert_out_of_range(
        fbf_leap_for_height_and_time(&leap, FBF_EULER, 0, 1e-307, 99));
    leap.jump.release_frame = leap.jump.release_speed = 0;
    assert_out_of_range(fbf_leap_speed_for_height(&answer, &leap, 1));
    assert_true(answer == 7 && leap.jump.speed == 5);
}

static void extreme_leaps_are_measured_or_refused(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int i = 0; i < 20000; i++) {
        double size[8];
        for (int k = 0; k < 8; k++)
            size[k] =
                pow(10, random_real(&seed, -323, 308.2) / (1 + i % 3 * 15));
        fbf_leap leap = {{(fbf_method)(i % 5), size[0], size[1], size[2],
                          floor(size[3]), size[4], size[5]},
                         floor(size[6]),
                         size[7]};
        fbf_jump_shape shape;
        fbf_status status = fbf_leap_measure(&shape, &leap, 0);
        if (status != FBF_OK)
            assert_out_of_range(status);
        else
            assert_true(shape.apex >= 0 && isfinite(shape.apex) &&
                        shape.landing_frame > shape.apex_frame &&
                        shape.landing_frame <= 1e12 + 1);
    }
}

static void a_speed_cut_to_zero_is_no_tie(void **state) {
    (void)state;
    fbf_leap leap = leap_of(5, 0, 0.3);
    leap.jump.release_frame = 3;
    leap.jump.release_speed = 0;
    leap.jump.release_gravity = 9;
    double speed = 7;
    fbf_leap_run_speed_for_gap(&speed, &leap, 0, 50);
    assert_near(speed * played_leap(leap, 0).landing_frame, 50, 1e-9);
    assert_false(fbf_leap_run_speed_for_gap(&speed, &leap, 0, 0));
    assert_exact(speed, 0);
}

/* This leap is at exactly -38 on frame 38, having peaked at 47.5 on 19. */
static void the_margins_are_those_of_the_book(void **state) {
    (void)state;
    fbf_leap leap = leap_of(5, 0, 0.5);
    double speed = 0, gap = 39 * 38;
    double margin = position_margin(DBL_EPSILON, 39, 5 + 9.5, 47.5 + 38) +
                    39 * 2 * velocity_margin(DBL_EPSILON, 19, 5);
    double slower = 38 * 2 * velocity_margin(DBL_EPSILON, 19, 5);
    double tie = 8 * DBL_EPSILON * (47.5 + 5 * 20);
    double allowed = margin + slower + tie;
    fbf_leap_run_speed_for_gap(&speed, &leap, -38 - allowed * 0.97, gap);
    assert_near(speed, 39, 1e-9);
    fbf_leap_run_speed_for_gap(&speed, &leap, -38 - allowed * 1.03, gap);
    margin = position_margin(DBL_EPSILON, 39, 38, gap);
    assert_near((speed - 38) * 39, margin, margin / 50);

    fbf_leap_for_height_and_time(&leap, FBF_TRAPEZOID, 0, 50, 100);
    assert_exact(leap.fall_gravity, 0);
    margin = 3 * velocity_margin(DBL_EPSILON, 100, 1);
    assert_near(fbf_leap_at(&leap, 100).velocity, -margin, margin / 50);
    margin = position_margin(DBL_EPSILON, 100, 1, 50);
    assert_near(measured(leap, 0).apex, 50 + margin, margin / 20);
}

/* A tie is 8 epsilons: of the launch speed for a velocity, and for a height of
 * the apex plus a launch speed for each frame up to it and one more. */
static void ties_are_no_wider_than_rounding_needs(void **state) {
    (void)state;
    fbf_leap leap = {fbf_jump_make(FBF_EULER, 1 + 8 * DBL_EPSILON, 0.25), 0, 0};
    assert_exact(measured(leap, 0).apex_frame, 4);
    leap.jump.speed += DBL_EPSILON;
    assert_exact(measured(leap, 0).apex_frame, 5);

    fbf_jump_shape shape;
    double tie = 8 * DBL_EPSILON * (47.5 + 5 * 20);
    leap = leap_of(5, 0, 0);
    assert_exact(measured(leap, 47.5 + 0.98 * tie).landing_frame, 20);
    assert_out_of_range(fbf_leap_measure(&shape, &leap, 47.5 + 1.03 * tie));
}

static void the_whole_range_is_served(void **state) {
    (void)state;
    fbf_leap leap = leap_of(0, 1e12 - 1, 0);
    fbf_jump_shape shape;
    assert_exact(fbf_leap_at(&leap, 1e12).position, -0.25);
    assert_true(isnan(fbf_leap_at(&leap, 1e12 + 1).position));
    assert_exact(measured(leap, -0.25).landing_frame, 1e12);
    assert_out_of_range(fbf_leap_measure(&shape, &leap, -0.75));

    leap = (fbf_leap){fbf_jump_make(FBF_SEMI_IMPLICIT, 0, DBL_MAX / 2), 0, 0};
    assert_exact(measured(leap, 0).landing_frame, 1);
    assert_false(fbf_leap_for_height_and_time(&leap, FBF_EULER, 0, 0.5, 9));
    assert_near(played_leap(leap, 0).apex, 0.5, 1e-12);

    /* Both flights last more than a third of the longest. */
    const double speeds[] = {0.75, 1.5};
    for (int i = 0; i < 2; i++) {
        double v = speeds[i], g = v / 3e11, found = 0;
        leap.jump = fbf_jump_make(FBF_TRAPEZOID, 0, g);
        assert_false(fbf_leap_speed_for_height(&found, &leap, v * v / (2 * g)));
        assert_near(found, v, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_leaps_have_their_shapes),
        cmocka_unit_test(ties_are_settled_as_in_real_numbers),
        cmocka_unit_test(a_gap_is_crossed_however_ties_fall),
        cmocka_unit_test(designed_jumps_measure_as_they_play),
        cmocka_unit_test(the_least_speed_reaches_its_height),
        cmocka_unit_test(a_fall_gravity_is_found_whenever_there_is_one),
        cmocka_unit_test(bad_requests_are_refused),
        cmocka_unit_test(requests_that_cannot_be_met_are_refused),
        cmocka_unit_test(extreme_leaps_are_measured_or_refused),
        cmocka_unit_test(a_speed_cut_to_zero_is_no_tie),
        cmocka_unit_test(the_margins_are_those_of_the_book),
        cmocka_unit_test(ties_are_no_wider_than_rounding_needs),
        cmocka_unit_test(the_whole_range_is_served),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
