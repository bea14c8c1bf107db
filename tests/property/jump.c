/* Each closed form of jump.h against the plain loop. */
#include "fbf/jump.h"
#include "support/check.h"

static fbf_jump_shape measured(fbf_jump jump) {
    fbf_jump_shape shape = {-1, -1, -1};
    assert_int_equal(fbf_jump_measure(&shape, &jump), FBF_OK);
    return shape;
}

static void assert_shape(fbf_jump jump, double apex, double top,
                         double landing) {
    assert_exact(measured(jump).apex, apex);
    assert_exact(measured(jump).apex_frame, top);
    assert_exact(measured(jump).landing_frame, landing);
}

/* In sixteenths, so that the loop is exact and ties are common. */
static fbf_jump any_jump(uint64_t *seed) {
    fbf_method method = (fbf_method)random_int(seed, FBF_EULER, FBF_RK4);
    double speed = random_int(seed, 0, 100) / 16.0;
    fbf_jump jump =
        fbf_jump_make(method, speed, random_int(seed, 1, 24) / 16.0);
    if (random_int(seed, 0, 1))
        jump.terminal_velocity = random_int(seed, 1, 40) / 16.0;
    if (random_int(seed, 0, 3))
        jump.release_frame = random_int(seed, 0, 25);
    if (random_int(seed, 0, 1))
        jump.release_speed = random_int(seed, 0, 40) / 16.0;
    if (random_int(seed, 0, 1))
        jump.release_gravity = random_int(seed, 1, 24) / 16.0;
    return jump;
}

static void every_frame_matches_the_loop(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 20000; i++) {
        fbf_jump jump = any_jump(&seed);
        double y = 0, v = jump.speed, g = jump.gravity, apex = 0, top = 0,
               n = 0;
        do {
            assert_exact(fbf_jump_height(&jump, n), y);
            assert_exact(fbf_jump_velocity(&jump, n), v);
            if (n++ == jump.release_frame) {
                v = fmin(v, jump.release_speed);
                g = jump.release_gravity;
            }
            double old = v;
            v = fmax(v - g, -jump.terminal_velocity);
            y += jump.method == FBF_EULER           ? old
                 : jump.method == FBF_SEMI_IMPLICIT ? v
                                                    : (old + v) / 2;
            top = y > apex ? n : top;
            apex = fmax(apex, y);
        } while (y > 0);
        assert_shape(jump, apex, top, n);
    }
}

static void known_jumps_have_their_shapes(void **state) {
    (void)state;
    assert_shape(fbf_jump_make(FBF_EULER, 4, 0.25), 34, 16, 33);
    assert_shape(fbf_jump_make(FBF_SEMI_IMPLICIT, 4, 0.25), 30, 15, 31);
    assert_shape(fbf_jump_make(FBF_TRAPEZOID, 4, 0.25), 32, 16, 32);
    /* The longest flight that can be measured. */
    assert_shape(fbf_jump_make(FBF_TRAPEZOID, 0x1p51, 1), 0x1p101, 0x1p51,
                 0x1p52);
    /* Up for one frame, however slowly. */
    assert_shape(fbf_jump_make(FBF_EULER, 1e-30, 1), 1e-30, 1, 2);
    /* Super Metroid's two jumps, as its players measured them. */
    double gravity = 0x1C00 / 65536.0;
    assert_exact(
        measured(fbf_jump_make(FBF_EULER, 0x4E000 / 65536.0, gravity)).apex,
        111.09375);
    assert_exact(measured(fbf_jump_make(FBF_EULER, 6, gravity)).apex,
                 167 + 37888 / 65536.0);
}

static void rounding_does_not_add_a_frame(void **state) {
    (void)state;
    for (int m = 1; m < 2000; m++) {
        fbf_jump_shape shape = measured(fbf_jump_make(FBF_EULER, m * 0.1, 0.1));
        assert_exact(shape.apex_frame, m);
        assert_exact(shape.landing_frame, 2 * m + 1);
    }
    assert_exact(measured(fbf_jump_make(FBF_EULER, 16 + 1e-9, 1)).apex_frame,
                 17);
    assert_exact(measured(fbf_jump_make(FBF_EULER, 4e12 + 0.5, 1)).apex_frame,
                 4e12 + 1);
}

static void inverses_reach_their_height_and_no_more(void **state) {
    uint64_t seed = 1;
    double speed = -1;
    (void)state;
    for (int i = 0; i < 20000; i++) {
        fbf_method method = (fbf_method)random_int(&seed, FBF_EULER, FBF_RK4);
        double height = pow(10, random_real(&seed, -3, 6));
        double gravity = pow(10, random_real(&seed, -3, 1));
        assert_int_equal(
            fbf_jump_speed_for_height(&speed, method, height, gravity), FBF_OK);
        double apex = measured(fbf_jump_make(method, speed, gravity)).apex;
        assert_true(apex >= height && apex <= height * (1 + 1e-10));

        fbf_jump timed;
        double frames = random_int(&seed, 1, 500);
        assert_int_equal(
            fbf_jump_for_height_and_time(&timed, method, height, frames),
            FBF_OK);
        apex = measured(timed).apex;
        assert_true(apex >= height && apex <= height * (1 + 1e-12));
        assert_shape(timed, apex, frames, 2 * frames);
    }
    assert_int_equal(fbf_jump_speed_for_height(&speed, FBF_SEMI_IMPLICIT, 0, 1),
                     FBF_OK);
    assert_exact(speed, 0);
    fbf_jump_speed_for_height(&speed, FBF_SEMI_IMPLICIT, 32, 0.25);
    assert_exact(speed, 1056 / 256.0);
    /* Just past a corner, where the last rising frame counts as a tie. */
    fbf_jump_speed_for_height(&speed, FBF_SEMI_IMPLICIT, 52.5 + 5e-11, 0.25);
    assert_true(measured(fbf_jump_make(FBF_SEMI_IMPLICIT, speed, 0.25)).apex >=
                52.5 + 5e-11);
}

static void the_shortest_hold_is_found(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 3000; i++) {
        fbf_jump jump = any_jump(&seed), trial = jump;
        double height = random_int(&seed, 0, 400) / 16.0, hold = -1;
        fbf_status status = fbf_jump_release_for_height(&hold, &jump, height);
        for (trial.release_frame = 0;
             trial.release_frame < 110 && measured(trial).apex < height;)
            trial.release_frame++;
        assert_int_equal(status, jump.release_gravity < jump.gravity
                                     ? FBF_BAD_ARGUMENT
                                 : trial.release_frame == 110 ? FBF_OUT_OF_RANGE
                                                              : FBF_OK);
        assert_exact(hold, status == FBF_OK ? trial.release_frame : -1);
    }
}

static void jumps_that_are_not_valid_are_refused(void **state) {
    const double no = INFINITY;
    const fbf_jump bad[] = {{(fbf_method)5, 4, 1, no, no, no, 1},
                            {FBF_EULER, -0.5, 1, no, no, no, 1},
                            {FBF_EULER, no, 1, no, no, no, 1},
                            {FBF_EULER, NAN, 1, no, no, no, 1},
                            {FBF_EULER, 4, 0, no, no, no, 1},
                            {FBF_EULER, 4, no, no, no, no, no},
                            {FBF_EULER, 4, 1, 0, no, no, 1},
                            {FBF_EULER, 4, 1, no, no, -0.5, 1},
                            {FBF_EULER, 4, 1, no, no, no, no},
                            {FBF_EULER, 4, 1, no, no, no, 0},
                            {FBF_EULER, 4, 1, no, -1, no, 1},
                            {FBF_EULER, 4, 1, no, 1.5, no, 1}};
    fbf_jump_shape shape = {7, 7, 7};
    fbf_jump good = fbf_jump_make(FBF_EULER, 4, 1);
    (void)state;
    for (int i = 0; i < 12; i++) {
        assert_int_equal(fbf_jump_measure(&shape, &bad[i]), FBF_BAD_ARGUMENT);
        assert_true(isnan(fbf_jump_height(&bad[i], 1)) &&
                    isnan(fbf_jump_velocity(&bad[i], 1)));
        if (i < 10)
            assert_int_equal(
                fbf_jump_release_for_height(&shape.apex, &bad[i], 1),
                FBF_BAD_ARGUMENT);
    }
    assert_true(isnan(fbf_jump_height(&good, -1)) &&
                isnan(fbf_jump_velocity(&good, -1)));
    assert_int_equal(fbf_jump_release_for_height(&shape.apex, &good, NAN),
                     FBF_BAD_ARGUMENT);
    good.speed = 3e15;
    assert_int_equal(fbf_jump_measure(&shape, &good), FBF_OUT_OF_RANGE);
    good = fbf_jump_make(FBF_EULER, 1e305, 1e300);
    assert_int_equal(fbf_jump_measure(&shape, &good), FBF_OUT_OF_RANGE);
    assert_exact(shape.apex, 7);
}

static void designs_that_cannot_be_met_are_refused(void **state) {
    const double bad[] = {-0.5, NAN, INFINITY, 0};
    double speed = 7;
    fbf_jump jump = fbf_jump_make(FBF_EULER, 7, 7);
    (void)state;
    for (int i = 0; i < 4; i++) {
        if (i < 3)
            assert_int_equal(
                fbf_jump_speed_for_height(&speed, FBF_EULER, bad[i], 1),
                FBF_BAD_ARGUMENT);
        assert_int_equal(
            fbf_jump_speed_for_height(&speed, FBF_EULER, 1, bad[i]),
            FBF_BAD_ARGUMENT);
        assert_int_equal(
            fbf_jump_for_height_and_time(&jump, FBF_EULER, bad[i], 1),
            FBF_BAD_ARGUMENT);
        assert_int_equal(
            fbf_jump_for_height_and_time(&jump, FBF_EULER, 1, bad[i]),
            FBF_BAD_ARGUMENT);
    }
    assert_int_equal(fbf_jump_for_height_and_time(&jump, FBF_EULER, 1, 2.5),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_jump_for_height_and_time(&jump, (fbf_method)5, 1, 2),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_jump_for_height_and_time(&jump, FBF_EULER, 1, 1e18),
                     FBF_OUT_OF_RANGE);
    assert_int_equal(
        fbf_jump_speed_for_height(&speed, FBF_EULER, 1e300, 1e-300),
        FBF_OUT_OF_RANGE);
    assert_true(speed == 7 && jump.speed == 7);
}

static void frames_tie_to_one_part_in_ten_to_the_fifteen(void **state) {
    (void)state;
    for (int parts = 4; parts <= 5; parts++) {
        double excess = parts * 0x1p-52;
        fbf_jump jump = fbf_jump_make(FBF_EULER, 1 + excess, 1);
        fbf_jump_shape shape;
        assert_int_equal(fbf_jump_measure(&shape, &jump), FBF_OK);
        assert_exact(shape.apex_frame, excess < 1e-15 ? 1 : 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_matches_the_loop),
        cmocka_unit_test(known_jumps_have_their_shapes),
        cmocka_unit_test(rounding_does_not_add_a_frame),
        cmocka_unit_test(inverses_reach_their_height_and_no_more),
        cmocka_unit_test(the_shortest_hold_is_found),
        cmocka_unit_test(jumps_that_are_not_valid_are_refused),
        cmocka_unit_test(designs_that_cannot_be_met_are_refused),
        cmocka_unit_test(frames_tie_to_one_part_in_ten_to_the_fifteen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
