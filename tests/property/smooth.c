/* The promises of smooth.h.  */
#include "fbf/smooth.h"
#include "support/smoothing.h"

/* A weight of 0.1 at 60 fps. */
#define RATE ((float)(-60 * log(0.9)))

/* Half an ULP of 100 is lost a frame at most, and smoothing forgets old errors,
 * so at 240 fps they add up to under 4e-6 / 0.026. */
#define ROUNDING 1.5e-4

static void one_second_is_the_same_at_any_frame_rate(void **state) {
    double expected = 100 - 100 * pow(0.9, 60);
    double behind = 100 / RATE * (1 - pow(0.9, 60));
    (void)state;
    for (int schedule = 0; schedule < SCHEDULES; schedule++) {
        float dt[MOST_FRAMES], weighed = 0, toward = 0, arrive = 0, follow = 0;
        int count = cut_one_second(dt, schedule);
        double time = 0;
        for (int n = 0; n < count; n++) {
            weighed =
                fbf_lerp(weighed, 100, fbf_smooth_weight(0.1f, 60 * dt[n]));
            toward = fbf_smooth_toward(toward, 100, RATE, dt[n]);
            arrive = fbf_smooth_arrive(arrive, 100, 0.01f, RATE, dt[n]);
            follow =
                fbf_smooth_follow(follow, (float)(100 * time),
                                  (float)(100 * (time + dt[n])), RATE, dt[n]);
            time += dt[n];
        }
        assert_near(weighed, expected, ROUNDING);
        assert_near(toward, expected, ROUNDING);
        assert_near(arrive, expected, ROUNDING);
        assert_near(follow, 100 - behind, ROUNDING);
    }
}

static void long_frames_do_not_diverge(void **state) {
    const double expected[] = {91.7915, 99.3262, 99.9447};
    float x = 0;
    (void)state;
    for (int n = 0; n < 3; n++) {
        x = fbf_smooth_toward(x, 100, 10, 0.25f);
        assert_near(x, expected[n], 5e-5);
    }
    assert_exact(fbf_smooth_toward(1000, 0.1f, 10, 1e30f), 0.1f);
}

static void weights_convert_between_frame_rates(void **state) {
    (void)state;
    assert_near(fbf_smooth_weight(0.1f, 2), 0.19, 2e-8);
    assert_near(fbf_smooth_weight(0.4f, 2), 0.64, 6e-8);
    assert_near(fbf_smooth_weight(0.4f, 3), 0.784, 6e-8);
    assert_exact(fbf_smooth_weight(0.75f, 0.5f), 0.5);
    assert_exact(fbf_smooth_weight(0.5f, -2), -3);
    assert_exact(fbf_smooth_weight(-1, 2), -3);
    assert_exact(fbf_smooth_weight(1.5f, 3), 1.125);
}

static void only_follow_lags_alike_at_every_frame_rate(void **state) {
    const float fps[] = {30, 60, 144};
    const double lag[] = {14.21, 15.00, 15.47};
    (void)state;
    for (int i = 0; i < 3; i++) {
        float plain = 0, follow = 0, target = 0;
        for (int n = 1; n <= 3 * (int)fps[i]; n++) {
            float moved = 100 * (float)n / fps[i];
            plain = fbf_smooth_toward(plain, moved, RATE, 1 / fps[i]);
            follow = fbf_smooth_follow(follow, target, moved, RATE, 1 / fps[i]);
            target = moved;
        }
        assert_near(target - plain, lag[i], 0.005);
        assert_near(target - follow, 15.82, 0.005);
    }
}

static void hit_stop_changes_nothing(void **state) {
    const float rates[] = {0, 1e-30f, 10, FLT_MAX, INFINITY, NAN};
    (void)state;
    for (int i = 0; i < 6; i++) {
        float any = rates[i];
        assert_exact(fbf_smooth_weight(any, 0), 0);
        assert_exact(fbf_smooth_weight(0, any), 0);
        assert_exact(fbf_smooth_weight_from_rate(any, 0), 0);
        assert_exact(fbf_smooth_weight_from_rate(0, any), 0);
        assert_exact(fbf_smooth_rate_from_weight(0, any), 0);
        assert_exact(fbf_smooth_at(0.1f, 1e30f, any, 0), 0.1f);
        assert_exact(fbf_smooth_at(0.1f, 1e30f, 0, any), 0.1f);
        assert_exact(fbf_smooth_toward(0.1f, 1e30f, any, 0), 0.1f);
        assert_exact(fbf_smooth_arrive(0.1f, 1, 5, any, 0), 0.1f);
        assert_exact(fbf_smooth_follow(0.1f, 1, 1e30f, any, 0), 0.1f);
        assert_exact(fbf_smooth_follow(0.1f, 1, 1e30f, 0, any), 0.1f);
    }
    assert_exact(fbf_smooth_weight(1, 0), 0);
    assert_exact(fbf_smooth_rate_from_weight(0.1f, 0), INFINITY);
}

static void a_weight_of_one_snaps(void **state) {
    (void)state;
    assert_exact(fbf_smooth_weight(1, 1e-30f), 1);
    assert_exact(fbf_smooth_weight(1, -1), -INFINITY);
    assert_exact(fbf_smooth_weight(1e-30f, INFINITY), 1);
    assert_exact(fbf_smooth_at(1e30f, 0.1f, 1, 0.5f), 0.1f);
    assert_exact(fbf_smooth_at(1e30f, 0.1f, 0.1f, INFINITY), 0.1f);
    assert_exact(fbf_smooth_at(0, 100, 1, -1), -INFINITY);
    assert_exact(fbf_smooth_at(5, 5, 1, -1), 5);
    assert_exact(fbf_smooth_rate_from_weight(1, 1), INFINITY);
    assert_exact(fbf_smooth_rate_from_half_life(0), INFINITY);
    assert_exact(fbf_smooth_rate_from_half_life(-0.0f), INFINITY);
    assert_exact(fbf_smooth_half_life_from_rate(INFINITY), 0);
    assert_exact(fbf_smooth_toward(1000, 0.1f, INFINITY, 1e-30f), 0.1f);
    assert_exact(fbf_smooth_follow(1000, 5, 0.1f, INFINITY, 1), 0.1f);
    assert_exact(fbf_smooth_follow(1000, 5, 0.1f, 1, INFINITY), 0.1f);
}

static void what_has_no_answer_is_nan(void **state) {
    (void)state;
    assert_true(isnan(fbf_smooth_weight(1.5f, 0.5f)));
    assert_true(isnan(fbf_smooth_weight(NAN, 1)));
    assert_true(isnan(fbf_smooth_weight(0.5f, NAN)));
    assert_true(isnan(fbf_smooth_at(0, 100, 1.5f, 0.5f)));
    assert_true(isnan(fbf_smooth_rate_from_weight(1.5f, 1)));
    assert_true(isnan(fbf_smooth_weight_to_arrive(-0.5f, 60)));
    assert_true(isnan(fbf_smooth_time_to_arrive(-0.5f, 1)));
    assert_true(isnan(fbf_smooth_toward(0, 100, NAN, 1)));
    assert_true(isnan(fbf_smooth_arrive(0, 100, 1, 1, NAN)));
    assert_true(isnan(fbf_smooth_arrive(0, NAN, 1, 1, 1)));
    assert_true(isnan(fbf_smooth_follow(0, NAN, 1, 1, 1)));
}

static void time_runs_backwards(void **state) {
    float still = fbf_smooth_toward(20, 100, RATE, 0.125f);
    float moving = fbf_smooth_follow(20, 40, 65, RATE, 0.125f);
    (void)state;
    assert_exact(fbf_smooth_at(60, 100, 0.5f, -2), -60);
    assert_near(fbf_smooth_toward(still, 100, RATE, -0.125f), 20, 2e-5);
    assert_near(fbf_smooth_follow(moving, 65, 40, RATE, -0.125f), 20, 2e-5);
    assert_exact(fbf_smooth_arrive(20, 100, 1, RATE, -0.125f), 20);
}

static void the_general_term_keeps_small_things(void **state) {
    (void)state;
    assert_near(fbf_smooth_at(0, 1, 1e-20f, 1e20f), 1 - exp(-1), 1e-7);
    assert_near(fbf_smooth_at(1, 1e30f, 1e-30f, 1), 2, 3e-7);
    assert_near(fbf_smooth_at(0x1p100f, 1, 0.5f, 100), 2, 3e-7);
    assert_exact(fbf_smooth_at(0, 100, 1.5f, 3), 112.5);
}

static void deadlines_have_edges(void **state) {
    (void)state;
    assert_near(fbf_smooth_weight_to_arrive(0.01f, 60), 0.0738812718712, 1e-8);
    assert_near(fbf_smooth_weight_to_arrive(0.5f, 0.5f), 0.75, 1e-7);
    assert_exact(fbf_smooth_weight_to_arrive(1, 0), 0);
    assert_exact(fbf_smooth_weight_to_arrive(1.5f, 60), 0);
    assert_exact(fbf_smooth_weight_to_arrive(0, INFINITY), 1);
    assert_exact(fbf_smooth_weight_to_arrive(0.5f, -0.0f), 1);
    assert_exact(fbf_smooth_weight_to_arrive(0.5f, -0.5f), 1);
    assert_exact(fbf_smooth_weight_to_arrive(0.5f, INFINITY), 0);
    assert_exact(fbf_smooth_time_to_arrive(1, 0), 0);
    assert_exact(fbf_smooth_time_to_arrive(1.5f, 1), 0);
    assert_exact(fbf_smooth_time_to_arrive(0, INFINITY), 0);
    assert_exact(fbf_smooth_time_to_arrive(0, 1), INFINITY);
    assert_exact(fbf_smooth_time_to_arrive(0.5f, -0.0f), INFINITY);
    assert_exact(fbf_smooth_time_to_arrive(0.5f, -0.5f), INFINITY);
}

static int frames_to_arrive(float x, float target, float tolerance, float dt) {
    int frames = 0;
    for (; x != target; frames++) {
        float next = fbf_smooth_arrive(x, target, tolerance, RATE, dt);
        assert_true(next != x && in_order(x, next, target));
        assert_true(frames <= 5000);
        x = next;
    }
    assert_exact(fbf_smooth_arrive(x, target, tolerance, RATE, dt), target);
    return frames;
}

static void arrives_where_plain_smoothing_stalls(void **state) {
    uint64_t seed = 1;
    (void)state;
    assert_exact(fbfi_stored_float(fbf_lerp(99.99997f, 100, 0.1f)), 99.99997f);
    assert_true(frames_to_arrive(99.9999619f, 100, 0, 1 / 60.0f) <= 5);
    assert_near(frames_to_arrive(0, 100, 0, 1 / 60.0f), 150, 50);
    assert_near(frames_to_arrive(100, 0, 0, 1 / 60.0f), 1000, 100);
    assert_near(frames_to_arrive(-FLT_MAX, FLT_MAX, 0, 1), 6, 4);
    for (int i = 0; i < 50; i++) {
        float from = random_float(&seed), to = random_float(&seed);
        frames_to_arrive(from, to, 0, random_between(&seed, 0.01, 0.1));
    }
}

static void arrives_at_the_same_time_at_any_frame_rate(void **state) {
    double seconds = log(100 / 0.25) / RATE;
    (void)state;
    for (int fps = 15; fps <= 240; fps *= 2)
        assert_exact(frames_to_arrive(0, 100, 0.25f, 1 / (float)fps),
                     ceil(seconds * fps));
    assert_exact(fbf_smooth_arrive(0, 8, 4, logf(2), 1), 8);
}

static void a_tiny_frame_does_not_teleport(void **state) {
    (void)state;
    assert_exact(fbf_smooth_arrive(1, 100, 0.01f, RATE, 1e-20f), 1 + 0x1p-23);
}

static void arriving_moves_nothing_backwards_however_long(void **state) {
    (void)state;
    assert_exact(fbf_smooth_arrive(1, 2, 0, -1, INFINITY), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_second_is_the_same_at_any_frame_rate),
        cmocka_unit_test(long_frames_do_not_diverge),
        cmocka_unit_test(weights_convert_between_frame_rates),
        cmocka_unit_test(only_follow_lags_alike_at_every_frame_rate),
        cmocka_unit_test(hit_stop_changes_nothing),
        cmocka_unit_test(a_weight_of_one_snaps),
        cmocka_unit_test(what_has_no_answer_is_nan),
        cmocka_unit_test(time_runs_backwards),
        cmocka_unit_test(the_general_term_keeps_small_things),
        cmocka_unit_test(deadlines_have_edges),
        cmocka_unit_test(arrives_where_plain_smoothing_stalls),
        cmocka_unit_test(arrives_at_the_same_time_at_any_frame_rate),
        cmocka_unit_test(a_tiny_frame_does_not_teleport),
        cmocka_unit_test(arriving_moves_nothing_backwards_however_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
