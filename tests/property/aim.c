#include "fbf/aim.h"
#include "support/check.h"
#include "support/flights.h"

static const fbf_drag no_drag = {FBF_SEMI_IMPLICIT, 0.25, 1};
static const fbf_aim_target still = {120, 16, 0, 0};

static void known_shots_have_their_launches(void **state) {
    (void)state;
    fbf_drag drag = {FBF_SEMI_IMPLICIT, 0.25, 0.98};
    fbf_aim aim;
    assert_false(fbf_aim_for_time(&aim, &no_drag, &still, 40));
    assert_near(aim.vx, 3, 1e-14);
    assert_near(aim.vy, 5.525, 1e-14);
    assert_false(fbf_aim_for_time(&aim, &drag, &still, 40));
    assert_near(aim.vx, 4.41815, 5e-6);
    assert_near(aim.vy, 6.37987, 5e-6);
}

/* Roots on whole frames are the easiest to miss, or to count twice. */
static void a_shot_by_time_is_found_again_by_speed(void **state) {
    (void)state;
    for (int i = 0; i < 2000; i++) {
        fbf_drag drag = {(fbf_method)(i % 5), 0.25, i % 3 ? 0.99 : 1};
        double frames = (1 + i / 5 % 400 * 1.0) / 4;
        fbf_aim shot, low, high;
        fbf_aim_for_time(&shot, &drag, &still, frames);
        /* At the least speed of all, rounding decides whether it reaches. */
        double speed = hypot(shot.vx, shot.vy) * (1 + 1e-15);
        assert_false(
            fbf_aim_for_speed(&low, &drag, &still, speed, FBF_AIM_LOW, 101));
        if (fabs(low.frames - frames) < 1e-8)
            continue;
        assert_false(
            fbf_aim_for_speed(&high, &drag, &still, speed, FBF_AIM_HIGH, 101));
        assert_near(high.frames, frames, 1e-8);
        assert_true(low.frames < frames && low.vy < high.vy);
        assert_near(played_miss(drag, still, low), 0, 1e-9);
    }
}

static void straight_shots_meet_moving_targets(void **state) {
    (void)state;
    fbf_drag space = {FBF_EULER, 0, 1};
    fbf_aim_target crossing = {40, 0, 0, 3}, as_fast = {40, 0, -5, 0};
    fbf_aim_target passing = {30, 0, -100, 0}, fleeing = {40, 0, 5, 0};
    fbf_aim aim;
    assert_false(
        fbf_aim_for_speed(&aim, &space, &crossing, 5, FBF_AIM_LOW, 10));
    assert_true(aim.vx == 4 && aim.vy == 3 && aim.frames == 10);
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &space, &crossing, 5, FBF_AIM_LOW, 9));
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &space, &crossing, 5, FBF_AIM_HIGH, 99));
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &space, &fleeing, 5, FBF_AIM_LOW, 99));
    assert_false(fbf_aim_for_speed(&aim, &space, &as_fast, 5, FBF_AIM_LOW, 99));
    assert_exact(aim.frames, 4);
    assert_false(fbf_aim_for_speed(&aim, &space, &passing, 20, FBF_AIM_LOW, 1));
    assert_near(aim.frames, 30.0 / 120, 1e-14);
    assert_false(
        fbf_aim_for_speed(&aim, &space, &passing, 20, FBF_AIM_HIGH, 1));
    assert_near(aim.frames, 30.0 / 80, 1e-14);
}

static void a_target_overhead_is_hit_going_up_and_coming_down(void **state) {
    (void)state;
    fbf_aim_target overhead = {0, 1, 0, 0};
    fbf_aim aim;
    for (fbf_aim_arc arc = FBF_AIM_LOW; arc <= FBF_AIM_HIGH; arc++) {
        assert_false(
            fbf_aim_for_speed(&aim, &no_drag, &overhead, 0.9, arc, 99));
        assert_near(aim.vy, 0.9, 1e-12);
        assert_near(played_miss(no_drag, overhead, aim), 0, 1e-12);
        assert_true((aim.frames > 3) == (arc == FBF_AIM_HIGH));
    }
}

static void bad_requests_are_refused(void **state) {
    (void)state;
    const fbf_aim_target lost[] = {{NAN, 1, 0, 0},
                                   {1, INFINITY, 0, 0},
                                   {1, 1, NAN, 0},
                                   {1, 1, 0, INFINITY}};
    const double bad[] = {0, -1, NAN, INFINITY};
    fbf_drag growing = {FBF_EULER, 1, 1.5}, stuck = {FBF_SEMI_IMPLICIT, 1, 0};
    fbf_aim_target at_gun = {0, 0, 1, 1}, tiny = {1e-200, 0, 0, 0};
    fbf_aim_target far_along = {1e308, 0, 0, 0}, far_up = {0, 1e308, 0, 0};
    fbf_aim aim = {7, 7, 7};
    for (int i = 0; i < 4; i++) {
        assert_bad_argument(fbf_aim_for_time(&aim, &no_drag, &lost[i], 9));
        assert_bad_argument(fbf_aim_for_time(&aim, &no_drag, &still, bad[i]));
        assert_bad_argument(
            fbf_aim_for_speed(&aim, &no_drag, &lost[i], 9, FBF_AIM_LOW, 99));
        assert_bad_argument(
            fbf_aim_for_speed(&aim, &no_drag, &still, bad[i], FBF_AIM_LOW, 99));
    }
    assert_bad_argument(fbf_aim_for_time(&aim, &growing, &still, 9));
    assert_bad_argument(
        fbf_aim_for_speed(&aim, &no_drag, &at_gun, 9, FBF_AIM_LOW, 99));
    assert_bad_argument(
        fbf_aim_for_speed(&aim, &no_drag, &still, 9, (fbf_aim_arc)2, 99));
    assert_bad_argument(
        fbf_aim_for_speed(&aim, &no_drag, &still, 9, FBF_AIM_LOW, -1));
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &no_drag, &still, 9, FBF_AIM_LOW, 0));
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &no_drag, &still, 5, FBF_AIM_HIGH, 999));
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &no_drag, &still, 1e200, FBF_AIM_LOW, 99));
    assert_out_of_range(
        fbf_aim_for_speed(&aim, &stuck, &tiny, 1, FBF_AIM_LOW, 99));
    assert_out_of_range(fbf_aim_for_time(&aim, &stuck, &still, 9));
    assert_out_of_range(fbf_aim_for_time(&aim, &no_drag, &far_along, 0.1));
    assert_out_of_range(fbf_aim_for_time(&aim, &no_drag, &far_up, 0.1));
    assert_true(aim.vx == 7 && aim.vy == 7 && aim.frames == 7);
}

static void a_touch_or_a_parting_on_a_whole_frame_is_a_hit(void **state) {
    (void)state;
    fbf_drag space = {FBF_EULER, 0, 1};
    fbf_aim_target overtaking = {30, 0, -15, 0}, skimming = {-4, 3, 10, 0};
    fbf_aim_target creeping = {0.875, 0, -0.25, 0};
    fbf_aim aim;
    assert_false(
        fbf_aim_for_speed(&aim, &space, &overtaking, 5, FBF_AIM_HIGH, 9));
    assert_exact(aim.frames, 30.0 / (15 - 5));
    /* The slowest shot that can hit is square to the line of sight. */
    assert_false(fbf_aim_for_speed(&aim, &space, &skimming, 6, FBF_AIM_LOW, 9));
    assert_near(aim.vx, 3.6, 1e-14);
    assert_near(aim.vy, 4.8, 1e-14);
    assert_false(
        fbf_aim_for_speed(&aim, &space, &creeping, 0.25, FBF_AIM_LOW, 9));
    assert_exact(aim.frames, 0.875 / (0.25 + 0.25));
}

static void a_tiny_shot_has_its_speed_or_is_refused(void **state) {
    (void)state;
    fbf_drag space = {FBF_EULER, 0, 1};
    int hits = 0;
    for (int power = -560; power < -200; power++) {
        double speed = ldexp(0.7, power);
        fbf_aim_target at = {ldexp(3.1, power), 0, 0, 0};
        fbf_aim aim;
        if (fbf_aim_for_speed(&aim, &space, &at, speed, FBF_AIM_LOW, 9))
            continue;
        assert_near(aim.vx / speed, 1, 1e-6);
        hits++;
    }
    assert_true(hits >= 50);
}

static void a_hit_on_the_last_frame_is_not_after_it(void **state) {
    (void)state;
    uint64_t seed = 1;
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        fbf_aim_target at = {random_real(&seed, 1, 9), 0, 0, 0};
        int last = 1 + i % 2;
        double speed = hypot(at.x / last, 0.25 * (last + 1) / 2);
        fbf_aim aim;
        if (fbf_aim_for_speed(&aim, &no_drag, &at, speed, FBF_AIM_LOW, last))
            continue;
        assert_true(aim.frames <= last);
        hits++;
    }
    assert_true(hits > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_shots_have_their_launches),
        cmocka_unit_test(a_shot_by_time_is_found_again_by_speed),
        cmocka_unit_test(straight_shots_meet_moving_targets),
        cmocka_unit_test(a_target_overhead_is_hit_going_up_and_coming_down),
        cmocka_unit_test(bad_requests_are_refused),
        cmocka_unit_test(a_touch_or_a_parting_on_a_whole_frame_is_a_hit),
        cmocka_unit_test(a_tiny_shot_has_its_speed_or_is_refused),
        cmocka_unit_test(a_hit_on_the_last_frame_is_not_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
