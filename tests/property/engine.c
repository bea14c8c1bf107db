#include "fbf/engine.h"
#include "support/check.h"
#include "support/flights.h"

static const fbf_engine usual = {FBF_SEMI_IMPLICIT, 60, 0};

static fbf_engine any_engine(uint64_t *seed, float *start) {
    const float extents[] = {0, 1, 600, 16400};
    fbf_engine engine = {(fbf_method)random_int(seed, 0, 4), 0, 0};
    engine.steps_per_second = (float)random_int(seed, 20, 240);
    engine.farthest_start = extents[random_int(seed, 0, 3)];
    *start = engine.farthest_start * (float)random_int(seed, -1, 1);
    return engine;
}

static void the_usual_requests_have_their_answers(void **state) {
    (void)state;
    fbf_engine_jump jump;
    assert_false(fbf_engine_jump_for_height(&jump, &usual, 48, 900));
    assert_near(jump.velocity, -301.5, 0.002);
    assert_true(jump.gravity == 900 && jump.fall_gravity == 900);
    assert_false(fbf_engine_jump_for_times(&jump, &usual, 48, 0.35f, 0.35f));
    assert_exact(played_engine_jump(usual, jump, 0, 0).apex_frame, 21);
    assert_near(jump.gravity, 2 * 48 / (0.35 * 0.35), 0.05);
    assert_false(fbf_engine_jump_for_times(&jump, &usual, 48, 0.026f, 0.04f));
    assert_exact(played_engine_jump(usual, jump, 0, 0).landing_frame, 4);
}

static void jumps_reach_their_height_and_cross_their_gap(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        float start = 0, speed = 0, height = (float)random_int(&seed, 16, 200);
        fbf_engine engine = any_engine(&seed, &start);
        float gravity = 100.0f * (float)random_int(&seed, 5, 30);
        float drop = (float)random_int(&seed, -15, 60);
        fbf_engine_jump jump;
        assert_false(
            fbf_engine_jump_for_height(&jump, &engine, height, gravity));
        assert_true(played_engine_jump(engine, jump, start, 0).apex >= height);
        jump.velocity = -gravity * (float)random_int(&seed, 4, 8) / 10;
        jump.fall_gravity = gravity * (float)random_int(&seed, 1, 6) / 2;
        assert_false(
            fbf_engine_run_speed_for_gap(&speed, &engine, &jump, drop, 90));
        double steps =
            played_engine_jump(engine, jump, start, drop).landing_frame;
        assert_true(played_engine_distance(engine, start, speed, steps) >= 90);
        assert_true(speed * (steps - 4) / engine.steps_per_second < 91);
    }
}

static fbf_run_ramp played_engine_ramp(fbf_engine engine, float start,
                                       float from, float to, float rate) {
    fbf_run_ramp seen = {0, 0};
    volatile float dt = 1 / engine.steps_per_second, x = start, v = from;
    for (; v != to; seen.frames++) {
        float old = v;
        v = to > from ? fminf(old + rate * dt, to) : fmaxf(old - rate * dt, to);
        x = x + float_move(engine.method, old, v) * dt;
    }
    seen.distance = (double)x - start;
    return seen;
}

static void runs_arrive_on_time_and_stop_in_time(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int i = 0; i < 5000; i++) {
        float start = 0, rate = 0, speed = (float)random_int(&seed, 100, 400);
        fbf_engine engine = any_engine(&seed, &start);
        int steps = random_int(&seed, 1, 300);
        assert_false(fbf_engine_acceleration_for_time(
            &rate, &engine, speed, (float)steps / engine.steps_per_second));
        assert_exact(played_engine_ramp(engine, 0, 0, speed, rate).frames,
                     steps);
        assert_exact(played_engine_ramp(engine, 0, speed, 0, rate).frames,
                     steps);
        float room = (float)random_int(&seed, 21, 100);
        assert_false(
            fbf_engine_braking_for_distance(&rate, &engine, speed, room));
        double used =
            played_engine_ramp(engine, start, speed, 0, rate).distance;
        assert_true(used <= room &&
                    used > room - 0.01 - engine.farthest_start / 8000);
        engine.method = FBF_SEMI_IMPLICIT;
        assert_false(fbf_engine_braking_for_distance(&rate, &engine, speed, 0));
        assert_exact(played_engine_ramp(engine, 0, speed, 0, rate).distance, 0);
    }
}

static void shots_arrive_in_a_loop_of_floats(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int steps = 1; steps <= 200; steps++) {
        float start = 0, damping = (float)(steps % 4) * 0.7f;
        fbf_engine engine = any_engine(&seed, &start);
        fbf_vec2 target = {-120, -16}, at = {0, 0}, v;
        float dt = 1 / engine.steps_per_second;
        assert_false(fbf_engine_aim(&v, &engine, target, 900, damping,
                                    (float)steps * dt));
        for (int n = 0; n < steps; n++) {
            fbf_vec2 old = v;
            v.x = old.x / (1 + damping * dt);
            v.y = (old.y + 900 * dt) / (1 + damping * dt);
            at.x += float_move(engine.method, old.x, v.x) * dt;
            at.y += float_move(engine.method, old.y, v.y) * dt;
        }
        assert_near(hypotf(at.x - target.x, at.y - target.y), 0, 0.05);
    }
}

static void assert_all_refuse(fbf_engine engine, float a, float b) {
    fbf_engine_jump jump = {-300, 900, b};
    fbf_vec2 v = {7, 7};
    float answer = 7;
    assert_bad_argument(fbf_engine_jump_for_height(&jump, &engine, a, b));
    assert_bad_argument(fbf_engine_jump_for_times(&jump, &engine, a, b, 1));
    assert_bad_argument(fbf_engine_jump_for_times(&jump, &engine, a, 1, b));
    assert_bad_argument(
        fbf_engine_run_speed_for_gap(&answer, &engine, &jump, 0, a));
    assert_bad_argument(
        fbf_engine_acceleration_for_time(&answer, &engine, a, b));
    assert_bad_argument(
        fbf_engine_braking_for_distance(&answer, &engine, a, b - 0.5f));
    assert_bad_argument(fbf_engine_aim(&v, &engine, v, 900, b - 0.5f, a));
    assert_true(answer == 7 && v.x == 7 && jump.velocity == -300);
}

static void bad_requests_are_refused(void **state) {
    (void)state;
    const float bad[] = {-1, NAN, INFINITY, 0};
    for (int i = 0; i < 4; i++) {
        assert_all_refuse((fbf_engine){FBF_EULER, bad[i], 0}, 1, 1);
        assert_all_refuse((fbf_engine){FBF_EULER, 60, bad[i % 3]}, 1, 1);
        assert_all_refuse(usual, bad[i], 1);
        assert_all_refuse(usual, 1, bad[i]);
    }
    assert_all_refuse((fbf_engine){NO_METHOD, 60, 0}, 1, 1);
    fbf_engine_jump downwards = {300, 900, 900};
    fbf_vec2 v = {1, 1};
    assert_bad_argument(
        fbf_engine_run_speed_for_gap(&v.x, &usual, &downwards, 0, 9));
    assert_bad_argument(fbf_engine_aim(&v, &usual, v, NAN, 0, 1));
}

static void requests_that_cannot_be_met_are_refused(void **state) {
    (void)state;
    fbf_engine far = {FBF_SEMI_IMPLICIT, 60, 1e7f}, euler = {FBF_EULER, 60, 0};
    fbf_engine_jump jump = {-300, 900, 900};
    fbf_vec2 v = {3e38f, 0};
    float answer = 7;
    assert_out_of_range(fbf_engine_jump_for_height(&jump, &far, 48, 900));
    assert_out_of_range(
        fbf_engine_jump_for_height(&jump, &usual, 1e30f, 1e-30f));
    assert_out_of_range(fbf_engine_jump_for_times(&jump, &far, 48, 0.3f, 0.3f));
    assert_out_of_range(
        fbf_engine_jump_for_times(&jump, &usual, 48, 0.008f, 1));
    assert_out_of_range(
        fbf_engine_jump_for_times(&jump, &usual, 48, 1, 0.024f));
    assert_out_of_range(fbf_engine_jump_for_times(&jump, &usual, 48, 1e20f, 1));
    assert_out_of_range(
        fbf_engine_jump_for_times(&jump, &usual, 1e37f, 0.1f, 0.1f));
    assert_out_of_range(
        fbf_engine_run_speed_for_gap(&answer, &usual, &jump, -48, 9));
    assert_out_of_range(
        fbf_engine_acceleration_for_time(&answer, &usual, 9, 0.008f));
    assert_out_of_range(
        fbf_engine_acceleration_for_time(&answer, &usual, 9, 60));
    assert_out_of_range(
        fbf_engine_acceleration_for_time(&answer, &usual, 1e-38f, 2));
    assert_out_of_range(
        fbf_engine_braking_for_distance(&answer, &euler, 300, 4.9f));
    assert_out_of_range(
        fbf_engine_braking_for_distance(&answer, &far, 300, 40));
    assert_out_of_range(fbf_engine_aim(&v, &usual, v, 900, 0, 0.008f));
    assert_out_of_range(fbf_engine_aim(&v, &usual, v, 900, 0, 0.5f));
    assert_true(answer == 7 && v.y == 0 && jump.velocity == -300);
}

static void a_jump_can_take_one_step_each_way(void **state) {
    (void)state;
    fbf_engine engine = {FBF_TRAPEZOID, 60, 0};
    fbf_engine_jump jump;
    assert_false(fbf_engine_jump_for_times(&jump, &engine, 9, 0.02f, 0.02f));
    assert_exact(played_engine_jump(engine, jump, 0, 0).landing_frame, 2);
}

/* At 64 steps a second the conversions are exact, so the margins show. */
static void the_margins_are_those_of_the_book(void **state) {
    (void)state;
    fbf_engine engine = {FBF_TRAPEZOID, 64, 100};
    fbf_engine_jump jump;
    float rate = 0;
    fbf_engine_jump_for_height(&jump, &engine, 50, 1024);
    double margin = position_margin(FLT_EPSILON, 21, 5, 150);
    assert_near(-jump.velocity / 64.0 * 20 - 100, margin, margin / 50);

    fbf_engine_jump_for_times(&jump, &engine, 50, 20 / 64.0f, 0.25f);
    double v = -jump.velocity / 64.0, g = jump.gravity / 4096.0;
    double share = 3 * velocity_margin(FLT_EPSILON, 20, 1);
    assert_near(g * 20 / v - 1, share, share / 30);
    margin = position_margin(FLT_EPSILON, 20, 7.5, 150) + 3 * share * 50;
    assert_near(v * 10 - 50, margin, margin / 100);

    fbf_engine_braking_for_distance(&rate, &engine, 192, 30);
    margin = position_margin(FLT_EPSILON, 22, 3, 130) +
             190 * velocity_margin(FLT_EPSILON, 0, 0.15);
    assert_near((rate / 4096.0 - 0.15) * 190, margin, margin / 100);
}

static void floats_are_too_coarse_from_a_known_start(void **state) {
    (void)state;
    fbf_engine_jump jump;
    float rate = 0;
    for (int over = 0; over <= 1; over++) {
        fbf_status status = over ? FBF_OUT_OF_RANGE : FBF_OK;
        float unit = (over ? 1.01f : 0.99f) / FLT_EPSILON;
        fbf_engine engine = {FBF_TRAPEZOID, 64, unit * 50 / 8 / 21};
        assert_int_equal(fbf_engine_jump_for_height(&jump, &engine, 50, 1024),
                         status);
        engine.farthest_start = unit * 50 / (2 * 16) / 36;
        assert_int_equal(
            fbf_engine_jump_for_times(&jump, &engine, 50, 20 / 64.0f, 0.25f),
            status);
        /* The rise's last move, 50.5 / 100^2 with its margin, must show. */
        fbf_engine slow = {FBF_TRAPEZOID, 64, unit * 50.5f / 10000 - 150};
        assert_int_equal(
            fbf_engine_jump_for_times(&jump, &slow, 50, 100 / 64.0f, 0.125f),
            status);
        engine.farthest_start = unit * 30 / 8 / 22;
        assert_int_equal(
            fbf_engine_braking_for_distance(&rate, &engine, 192, 30), status);
        assert_int_equal(fbf_engine_acceleration_for_time(&rate, &engine, 9,
                                                          over ? 45.5f : 44.5f),
                         status);
    }
}

static void the_least_and_greatest_normal_floats_are_stored(void **state) {
    (void)state;
    fbf_engine slow = {FBF_SEMI_IMPLICIT, 1, 0},
               fast = {FBF_SEMI_IMPLICIT, 1000, 0};
    fbf_engine_jump jump;
    assert_false(
        fbf_engine_jump_for_height(&jump, &slow, 100 * FLT_MIN, FLT_MIN));
    assert_exact(jump.gravity, FLT_MIN);
    assert_false(
        fbf_engine_jump_for_height(&jump, &fast, FLT_MAX / 1e4F, FLT_MAX));
    assert_exact(jump.gravity, FLT_MAX);
}

/* The fall's last step is about 2 height / steps, and its rounding may take up
 * a quarter of that. */
static void a_fall_is_refused_once_rounding_could_move_its_end(void **state) {
    (void)state;
    fbf_engine engine = {FBF_TRAPEZOID, 1, 0};
    fbf_engine_jump jump;
    float steps = 1;
    while (position_margin(FLT_EPSILON, steps, 150.0 / steps, 50) <
           25.0 / steps)
        steps++;
    assert_false(
        fbf_engine_jump_for_times(&jump, &engine, 50, 9, 0.95F * steps));
    assert_out_of_range(
        fbf_engine_jump_for_times(&jump, &engine, 50, 9, steps));
}

static void a_stop_in_one_step_has_the_margin_of_no_frames(void **state) {
    (void)state;
    fbf_engine engine = {FBF_SEMI_IMPLICIT, 1, 0};
    float braking = 0;
    assert_false(fbf_engine_braking_for_distance(&braking, &engine, 1, 0));
    assert_exact(braking, 1 + velocity_margin(FLT_EPSILON, 0, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_requests_have_their_answers),
        cmocka_unit_test(jumps_reach_their_height_and_cross_their_gap),
        cmocka_unit_test(runs_arrive_on_time_and_stop_in_time),
        cmocka_unit_test(shots_arrive_in_a_loop_of_floats),
        cmocka_unit_test(bad_requests_are_refused),
        cmocka_unit_test(requests_that_cannot_be_met_are_refused),
        cmocka_unit_test(a_jump_can_take_one_step_each_way),
        cmocka_unit_test(the_margins_are_those_of_the_book),
        cmocka_unit_test(floats_are_too_coarse_from_a_known_start),
        cmocka_unit_test(the_least_and_greatest_normal_floats_are_stored),
        cmocka_unit_test(a_fall_is_refused_once_rounding_could_move_its_end),
        cmocka_unit_test(a_stop_in_one_step_has_the_margin_of_no_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
