/* Logs whose clocks miss a tick that the motion shows. */
#include "fbf/retime.h"
#include "support/filming.h"

#include <stdlib.h>

enum {
    ROWS = 1500
};

static fbf_sample rows[ROWS], out[ROWS];
static double times[ROWS];

/* The rows are copied to just enough heap, for the sanitizers. */
static fbf_retiming retimed(size_t count, double spread) {
    fbf_sample *copy = malloc((count + !count) * sizeof *copy);
    fbf_log log = {copy, count, spread, false, 0};
    fbf_retiming made;
    for (size_t n = 0; n < count; n++)
        copy[n] = rows[n];
    fbf_status status = fbf_retime(&made, out, &log, times);
    free(copy);
    assert_int_equal(status, FBF_OK);
    return made;
}

/* It stands for a third of the time, and jumps for the rest. */
static double height_on(double frame) {
    double t = fmax(fmod(frame, 72) - 24, 0);
    return t * (48 - t) * 0.1003;
}

/* The physics ticks at one rate, and rows are printed at another. */
static void the_rate_of_ticks_is_within_its_error(void **state) {
    uint64_t seed = 1;
    int held[2] = {0}, sharp[2] = {0};
    (void)state;
    for (int i = 0; i < 400; i++) {
        double ticks = random_real(&seed, 40, 70),
               phase = random_real(&seed, 0, 1);
        double draws = ticks * (i % 2 ? random_real(&seed, 1.2, 3)
                                      : random_real(&seed, 0.9, 0.98));
        for (size_t n = 0; n < ROWS; n++) {
            times[n] = (double)n / draws;
            rows[n] = (fbf_sample){(double)n,
                                   height_on(floor(times[n] * ticks + phase))};
        }
        fbf_estimate rate = retimed(ROWS, 1e-4).rate;
        double measured = fbf_range_middle(rate.bounds);
        held[i % 2] += fabs(measured - ticks) <= 2 * rate.error;
        sharp[i % 2] += rate.error < ticks / (i % 2 ? 500 : 100);
        assert_true(rate.value == measured ||
                    fabs(rate.value - measured) < fmin(3.01 * rate.error, 0.5));
    }
    for (int slow = 0; slow <= 1; slow++) {
        assert_in_range(held[slow], 186, 200);
        assert_in_range(sharp[slow], 100, 200);
    }
}

/* Steady motion, 64 rows to a second. The row `at` comes so many ticks after
 * the one before, and by the frames that are given, `given`. */
static fbf_retiming with_a_step(double speed, size_t at, double ticks,
                                double given) {
    for (size_t n = 0; n < 40; n++) {
        double frame = (double)n + (n < at ? 0 : given - 1);
        times[n] = frame / 64;
        rows[n] =
            (fbf_sample){frame, speed * ((double)n + (n < at ? 0 : ticks - 1))};
    }
    return retimed(40, 1e-3);
}

static void a_count_of_up_to_four_frames_is_corrected(void **state) {
    (void)state;
    for (int given = 1; given <= 5; given++)
        for (int ticks = 0; ticks <= 4; ticks++) {
            fbf_retiming made = with_a_step(1.25, 20, ticks, given);
            /* Counting changes gets this one right, with no correction. */
            bool by_changes = given == 2 && ticks == 1;
            assert_int_equal(made.rule == FBF_RETIME_CHANGES, by_changes);
            assert_int_equal(made.recounted,
                             given < 5 && ticks != given && !by_changes);
            assert_exact(out[made.count - 1].frame,
                         38 + (given < 5 ? ticks : 5));
        }
}

static void a_step_needs_three_samples_before_it_and_two_after(void **state) {
    (void)state;
    for (size_t at = 1; at < 40; at++)
        assert_int_equal(with_a_step(1.25, at, 2, 1).recounted,
                         at >= 3 && at < 38);
    fbf_retiming none = retimed(0, 1);
    assert_true(none.recounted == 0 && none.spikes == 0);
}

static void no_step_is_judged_across_a_break(void **state) {
    (void)state;
    for (size_t gap = 16; gap < 20; gap++) {
        with_a_step(1.25, 20, 2, 1);
        for (size_t n = gap; n < 40; n++) {
            rows[n].frame += 20;
            rows[n].position += 20 * 1.25;
            times[n] += 20 / 64.0;
        }
        assert_int_equal(retimed(40, 1e-3).recounted, gap < 18);
    }
}

/* A hero who follows a slope by whole pixels takes steps of 3, 3, 6, 3. */
static void small_whole_steps_are_not_recounted(void **state) {
    (void)state;
    assert_int_equal(with_a_step(3, 20, 2, 1).recounted, 0);
    assert_int_equal(with_a_step(4, 20, 2, 1).recounted, 1);
    assert_int_equal(with_a_step(0.5, 20, 2, 1).recounted, 1);
    /* Nor is a step that is only a few of the log's last digit. */
    assert_int_equal(with_a_step(0.0067, 20, 2, 1).recounted, 0);
    assert_int_equal(with_a_step(0.0069, 20, 2, 1).recounted, 1);
}

static void noise_is_seldom_taken_for_a_skipped_tick(void **state) {
    uint64_t seed = 1;
    size_t changed = 0;
    (void)state;
    for (int i = 0; i < 100; i++) {
        scene jumps = {.speed = 6, .gravity = 0.25, .jumps = 8, .noise = 0.3};
        size_t count = film(rows, i % 2 ? 600 : 30, &jumps, &seed);
        for (size_t n = 0; n < count; n++)
            times[n] = (double)n / 60;
        fbf_retiming made = retimed(count, 1e-3);
        changed += made.recounted + made.spikes > 0;
    }
    assert_in_range(changed, 0, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rate_of_ticks_is_within_its_error),
        cmocka_unit_test(a_count_of_up_to_four_frames_is_corrected),
        cmocka_unit_test(a_step_needs_three_samples_before_it_and_two_after),
        cmocka_unit_test(no_step_is_judged_across_a_break),
        cmocka_unit_test(small_whole_steps_are_not_recounted),
        cmocka_unit_test(noise_is_seldom_taken_for_a_skipped_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
