/* Logs of one game under many clocks. Its frames are known, so the frames that
 * fbf_retime gives can be marked. */
#include "fbf/retime.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROWS = 7000
};

static fbf_sample rows[ROWS], out[ROWS];
static double times[ROWS];

/* It stands for 15 frames of every 64, and jumps for the rest. */
static double height_on(double frame) {
    double t = fmax(fmod(frame, 64) - 15, 0);
    return round(1e4 * t * (49 - t) * (0.1 + t * 1e-6)) / 1e4;
}

/* With no room to spare, so that a sanitizer sees a step outside it. */
static void *copy_of(const void *array, size_t size) {
    void *copy = malloc(size ? size : 1);
    if (!copy)
        abort();
    return memcpy(copy, array, size);
}

static fbf_retiming retimed(size_t count, bool timed) {
    for (size_t n = 0; n < count; n++)
        out[n] = (fbf_sample){NAN, NAN};
    fbf_sample *written = copy_of(out, count * sizeof *out);
    double *clock = copy_of(times, count * sizeof *times);
    fbf_log log = {rows, count, 1e-4, true, 0};
    fbf_retiming made;
    fbf_status status = fbf_retime(&made, written, &log, timed ? clock : NULL);
    memcpy(out, written, count * sizeof *out);
    free(written);
    free(clock);
    assert_int_equal(status, FBF_OK);
    assert_true(made.count <= count);
    return made;
}

static void put(size_t n, double time, double frame) {
    rows[n] = (fbf_sample){(double)n, height_on(frame)};
    times[n] = time;
}

static void assert_true_frames(fbf_retiming made) {
    for (size_t n = 0; n < made.count; n++)
        assert_exact(out[n].position, height_on(out[n].frame));
}

static void dropped_rows_are_counted_from_rounded_times(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int odds = 10; odds < 2000; odds *= 9) {
        double frame = 0;
        for (size_t n = 0; n < ROWS;
             n++, frame +=
                  random_int(&seed, 0, odds) ? 1 : random_int(&seed, 2, 4))
            put(n, 500 + round(frame / 60.0988 * 1000) / 1000, frame);
        fbf_retiming made = retimed(ROWS, true);
        assert_true(made.rule == FBF_RETIME_ROUNDED && made.count == ROWS);
        assert_true_frames(made);
        assert_near(made.rate.value, 60.0988, 1e-4);
        assert_true(made.rate.error > 0 &&
                    fbf_range_contains(made.rate.bounds, 60.0988));
    }
}

static void a_jittery_or_coarse_clock_gives_only_the_rate(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t n = 0; n < 600; n++)
        put(n, ((double)n + random_real(&seed, 0, 0.9)) / 50, (double)n);
    fbf_retiming made = retimed(600, true);
    assert_true_frames(made);
    assert_true(made.rule == FBF_RETIME_AS_GIVEN && made.rate.value == 50);
    /* The slope's error, for times that stray evenly over 0.9 of a frame. */
    assert_near(made.rate.error, 50 * 0.9 / pow(600, 1.5), 3e-4);
    for (size_t n = 0; n < ROWS; n++)
        put(n, floor((double)n / 30), (double)n);
    made = retimed(ROWS, true);
    assert_true_frames(made);
    assert_near(made.rate.value, 30, 0.01);
}

static void given_frames_keep_their_gaps(void **state) {
    (void)state;
    for (size_t n = 0; n < 300; n++) {
        put(n, (double)n / 30, (double)(2 * n));
        rows[n].frame *= 2;
    }
    fbf_retiming made = retimed(300, true);
    assert_true(made.rule == FBF_RETIME_AS_GIVEN && made.rate.value == 60);
    assert_true_frames(made);
}

static void uneven_steps_keep_their_times(void **state) {
    uint64_t seed = 1;
    double frame = 0;
    (void)state;
    for (size_t n = 0; n < 600; n++, frame += random_real(&seed, 0.8, 1.2))
        put(n, frame / 60, frame);
    fbf_retiming made = retimed(600, true);
    assert_int_equal(made.rule, FBF_RETIME_UNEVEN);
    assert_near(made.rate.value, 60, 1);
    assert_near(out[599].frame / made.rate.value, times[599], 1e-5);
}

static void slow_physics_is_counted_by_its_changes(void **state) {
    static const double ticks[] = {50, 50, 60, 30, 20, 60},
                        draws[] = {144, 60, 75, 60, 165, 240};
    (void)state;
    for (int i = 0; i < 12; i++) {
        double tick = ticks[i / 2], draw = draws[i / 2];
        for (size_t n = 0; n < 3000; n++)
            put(n, (double)n / draw, floor((double)n * tick / draw + 0.01));
        fbf_retiming made = retimed(3000, i % 2);
        assert_int_equal(made.rule, FBF_RETIME_CHANGES);
        assert_near(made.rate.value * (i % 2 ? 1 : draw), tick,
                    i % 2 ? 0 : tick / 300);
        assert_near(made.count, 3000 * tick / draw, 30);
        for (size_t n = 1; n < made.count; n++)
            assert_exact(out[n].frame, out[n - 1].frame + 1);
    }
}

/* An odd flight has two equal positions at its apex, and an even one has not.
 */
static void a_level_apex_keeps_its_frame(void **state) {
    (void)state;
    for (int flight = 47; flight <= 48; flight++) {
        for (size_t n = 0; n < 900; n++) {
            double t = fmod(floor((double)n * 0.8 + 0.01), flight);
            rows[n] = (fbf_sample){(double)n, t * (flight - t) / 8};
            times[n] = (double)n / 75;
        }
        fbf_retiming made = retimed(900, true);
        assert_exact(made.rate.value, 60);
        for (size_t n = 0; n < made.count; n++) {
            double t = fmod(out[n].frame, flight);
            assert_exact(out[n].position, t * (flight - t) / 8);
        }
    }
}

static void a_restarted_clock_breaks_the_frames(void **state) {
    (void)state;
    for (size_t n = 0; n < 600; n++)
        put(n, (double)(n % 200) / 60, (double)(n % 200));
    fbf_retiming made = retimed(600, true);
    assert_exact(made.rate.value, 60);
    assert_true(out[200].frame < out[199].frame &&
                out[201].frame == out[200].frame + 1);

    /* So does a clock that goes back by less than a frame. */
    for (size_t n = 0; n < 600; n++)
        put(n, ((double)n - (n < 200 ? 0 : 1.25)) / 60,
            (double)n - (n < 200 ? 0 : 2));
    made = retimed(600, true);
    assert_int_equal(made.rule, FBF_RETIME_ROUNDED);
    assert_true(out[200].frame < out[199].frame);
}

static void odd_logs_are_copied_or_refused(void **state) {
    fbf_log log = {rows, 20, 1, false, 0};
    fbf_retiming made;
    (void)state;
    for (size_t n = 0; n < 20; n++)
        put(n, 3, (double)n);
    assert_true(retimed(0, true).count == 0 && retimed(1, true).count == 1);
    assert_true(retimed(20, true).count == 20 &&
                retimed(20, true).rate.value == 0);
    for (int fault = 0; fault < 5; fault++) {
        log.spread = fault == 0 ? 0 : fault == 1 ? INFINITY : 1;
        rows[0].frame = fault == 2 ? NAN : 0;
        rows[19].position = fault == 3 ? -2e100 : 0;
        times[19] = fault == 4 ? NAN : 3;
        assert_int_equal(fbf_retime(&made, out, &log, times), FBF_BAD_ARGUMENT);
    }
}

static void assert_no_rate(fbf_retiming made) {
    assert_int_equal(made.rule, FBF_RETIME_AS_GIVEN);
    assert_true(made.rate.value == 0 && made.rate.error == 0 &&
                made.rate.bounds.least == 0 && made.rate.bounds.most == 0);
}

static void a_stopped_clock_gives_no_rate(void **state) {
    (void)state;
    for (size_t n = 0; n < 200; n++)
        put(n, 3, (double)n);
    assert_no_rate(retimed(0, true));
    assert_no_rate(retimed(200, true));
}

static void the_largest_numbers_are_taken(void **state) {
    fbf_sample row = {1e100, -1e100};
    fbf_log log = {&row, 1, 1e100, false, 0};
    fbf_retiming made;
    (void)state;
    assert_int_equal(fbf_retime(&made, out, &log, &row.frame), FBF_OK);
    assert_exact(out[0].position, row.position);
}

static void without_times_a_steady_log_stays_as_given(void **state) {
    (void)state;
    for (size_t n = 0; n < 600; n++)
        put(n, 0, (double)n);
    assert_int_equal(retimed(600, false).rule, FBF_RETIME_AS_GIVEN);
    /* Its repeats come from level apexes, not from slow physics. */
    for (size_t n = 0; n < 600; n++)
        rows[n].position = (double)(n % 11 * (11 - n % 11));
    assert_int_equal(retimed(600, false).rule, FBF_RETIME_AS_GIVEN);
}

/* Nothing moves in these rows, so their frames are taken as given. */
static void put_still(size_t n, double time, double frame) {
    rows[n] = (fbf_sample){frame, 0};
    times[n] = time;
}

/* Two runs of `length` rows, each after a pause, against the textbook's
 * regression with one slope and two intercepts. */
static void the_rate_is_that_of_least_squares(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t length = 2; length < 9; length++) {
        double ff = 0, ft = 0, tt = 0, middle = (double)(length - 1) / 2;
        put_still(0, 0, 0);
        for (size_t run = 0; run < 2; run++) {
            double sum = 0, squares = 0;
            for (size_t k = 0; k < length; k++) {
                double f = (double)k - middle;
                double t =
                    (f + random_real(&seed, 0.005, 0.01) * (k % 2 ? 1 : -1)) /
                    40.5;
                size_t n = 1 + run * length + k;
                put_still(n, t + 0.5 + (double)run, (double)n);
                ff += f * f;
                ft += f * t;
                sum += t;
                squares += t * t;
            }
            tt += squares - sum * sum / (double)length;
        }
        double slope = ft / ff, spare = 2 * (double)length - 3;
        double error = sqrt((tt - slope * ft) / spare / ff) / (slope * slope);
        double doubt = 3 * error + 1e-6 / slope;
        fbf_estimate rate = retimed(1 + 2 * length, true).rate;
        assert_near(rate.error, error, 1e-7);
        assert_near(rate.bounds.least, 1 / slope - doubt, 1e-6);
        assert_near(rate.bounds.most, 1 / slope + doubt, 1e-6);
    }
}

static void only_a_rate_above_two_is_made_whole(void **state) {
    (void)state;
    for (int whole = 2; whole <= 3; whole++) {
        double rate = whole - 1e-7;
        for (size_t n = 0; n < 50; n++)
            put_still(n, (double)n / rate, (double)n);
        assert_near(retimed(50, true).rate.value, whole > 2 ? whole : rate,
                    1e-12);
    }
}

/* One row is out of step. The rate is exact only if a new run begins there. */
static void a_pause_or_a_step_back_begins_a_new_run(void **state) {
    static const struct {
        double frames, waits;
        bool breaks;
    } steps[] = {{0, 1, true},  {1, -0.25, true}, {1, 0, false},
                 {1, 3, false}, {1, 3.5, true},   {40, 18.5, true}};
    (void)state;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        for (size_t n = 0; n < 40; n++)
            put_still(n, ((double)n + (n < 20 ? 0 : steps[i].waits - 1)) / 64,
                      (double)n + (n < 20 ? 0 : steps[i].frames - 1));
        assert_int_equal(retimed(40, true).rate.error < 1e-5, steps[i].breaks);
    }
}

static void the_usual_wait_is_the_mean_of_all_but_pauses(void **state) {
    uint64_t seed = 1;
    double frame = 0, paused = 0;
    (void)state;
    for (size_t n = 0; n < 600; n++) {
        double wait = n == 100   ? 3.1
                      : n == 200 ? 3.4
                                 : random_real(&seed, 0.8, 1.2);
        frame += wait;
        paused += n == 0 || n == 200 ? wait : 0;
        put(n, frame / 60, frame);
    }
    fbf_retiming made = retimed(600, true);
    assert_int_equal(made.rule, FBF_RETIME_UNEVEN);
    assert_near(made.rate.value, 60 * 598 / (frame - paused), 1e-9);
}

static void many_drops_and_long_pauses_leave_the_wait_alone(void **state) {
    double frame = 0;
    (void)state;
    for (size_t n = 0; n < 600; n++) {
        put(n, frame / 60, frame);
        frame += n % 50 == 0 ? 5 : n % 7 == 0 ? 2 : 1;
        frame += n > 590 ? pow(10, (double)n - 585) : 0;
    }
    assert_int_equal(retimed(600, true).rule, FBF_RETIME_ROUNDED);
    assert_exact(out[590].frame, round(times[590] * 60));
}

static void a_rounded_wait_is_never_zero_frames(void **state) {
    static const double waits[] = {0, 0.25, -0.25, -10.25},
                        frames[] = {1, 1, -1, -11};
    (void)state;
    for (int i = 0; i < 4; i++) {
        for (size_t n = 0; n < 600; n++) {
            size_t frame = n + n / 10;
            put(n, ((double)frame + (n < 205 ? 0 : waits[i] - 1)) / 64,
                (double)frame);
        }
        assert_int_equal(retimed(600, true).rule, FBF_RETIME_ROUNDED);
        assert_exact(out[205].frame - out[204].frame, frames[i]);
    }
}

/* Five rows are drawn for four steps. The log opens with `count` rows of the
 * given positions, the last of them `late` by so many rows. */
static fbf_retiming opening_with(const double *positions, size_t count,
                                 double late) {
    for (size_t n = 0; n < 600; n++) {
        put(n, ((double)n + (n + 1 < count ? 0 : late)) / 75,
            20 + floor((double)n * 0.8 + 0.01));
        if (n < count)
            rows[n].position = positions[n];
    }
    fbf_retiming made = retimed(600, true);
    assert_int_equal(made.rule, FBF_RETIME_CHANGES);
    return made;
}

static void a_repeat_is_a_step_only_where_an_apex_fits(void **state) {
    static const double sloping[] = {7,    6.875, 6.625, 6.25,
                                     6.25, 5.75,  5.125, 4.375};
    double apex[8];
    (void)state;
    for (int n = 0; n < 8; n++)
        apex[n] = n * (7 - n) / 4.0;
    opening_with(apex, 8, 0);
    assert_true(out[4].frame == 5 && out[4].position == apex[5]);
    opening_with(sloping, 8, 0);
    assert_true(out[4].frame == 4 && out[4].position == 5.75);
}

static void a_held_position_has_no_more_samples_than_rows(void **state) {
    static const double held[] = {1, 2, 3, 3, 3, 4};
    (void)state;
    opening_with(held, 6, 0);
    assert_true(out[3].position == 3 && out[4].position == 4);
    assert_exact(out[4].frame, 4);
    opening_with(held, 6, 7);
    assert_true(out[4].position == 3 && out[5].position == 4);
    assert_exact(out[5].frame, 2 + (3 + 7) * 0.8);
}

/* Steady motion, with each position off to either side in turn, so that no rule
 * is quite smooth. A stutter in the times, or else in the frames, makes the
 * other of the two `gain` times rougher. */
static fbf_retime_rule rule_for_gain(double gain, bool of_times) {
    for (size_t n = 0; n < 300; n++) {
        double even = (double)n, off = n % 2 ? 0.001 : -0.001;
        double stutter = off * (gain - 1);
        times[n] = of_times ? even + stutter : even;
        rows[n].frame = of_times ? even : even - stutter;
        rows[n].position = times[n] + off;
    }
    return retimed(300, true).rule;
}

static void a_rule_must_be_a_quarter_smoother_to_be_taken(void **state) {
    (void)state;
    assert_int_equal(rule_for_gain(1.25, true), FBF_RETIME_ROUNDED);
    assert_int_equal(rule_for_gain(1.3, true), FBF_RETIME_UNEVEN);
    assert_int_equal(rule_for_gain(1.2, false), FBF_RETIME_AS_GIVEN);
    assert_int_equal(rule_for_gain(1.3, false), FBF_RETIME_ROUNDED);
}

/* Two rows are drawn for a step. The game halts for one step and a bit. */
static void a_halt_does_not_bend_the_rate_of_changes(void **state) {
    (void)state;
    for (size_t n = 0; n < 600; n++) {
        size_t frame = n / 2 - (n >= 202);
        put(n, ((double)n + (n >= 204 ? 0.5 : 0)) / 128, (double)frame);
        rows[n].position = (double)(frame * frame);
    }
    fbf_retiming made = retimed(600, true);
    assert_int_equal(made.rule, FBF_RETIME_CHANGES);
    assert_near(fbf_range_middle(made.rate.bounds), 64, 1e-6);
}

/* Steady motion, off to either side in turn, with every tenth row a repeat. */
static fbf_retime_rule rule_for_noise(double noise) {
    for (size_t n = 0; n < 300; n++) {
        size_t step = n - n / 10;
        rows[n] =
            (fbf_sample){(double)n, (double)step + (step % 2 ? noise : -noise)};
    }
    return retimed(300, false).rule;
}

static void repeats_are_dropped_unless_noise_hides_them(void **state) {
    (void)state;
    assert_int_equal(rule_for_noise(0.02), FBF_RETIME_CHANGES);
    assert_int_equal(rule_for_noise(0.3), FBF_RETIME_AS_GIVEN);
}

/* Rows come evenly by the clock, but one in 64 is two frames on. */
static void the_motion_counts_a_skipped_tick(void **state) {
    (void)state;
    for (size_t n = 0; n < 630; n++) {
        size_t skipped = (n + 38) / 63;
        put(n, (double)n / 60, (double)(n + skipped));
    }
    fbf_retiming made = retimed(630, true);
    assert_true(made.count == 630 && made.recounted == 10 && made.spikes == 0);
    assert_true_frames(made);
    assert_near(made.rate.value, 60 * 64 / 63.0, 3 * made.rate.error);
    /* With no clock, the frames are the game's own. */
    assert_int_equal(retimed(630, false).recounted, 0);
}

static void the_motion_overrules_a_late_row(void **state) {
    double frame = 0, late = 0;
    (void)state;
    for (size_t n = 0; n < 600; n++) {
        late += fmod(frame, 64) == 25;
        put(n, (frame + late) / 60, frame);
        frame += fmod(frame, 16) == 2 ? 2 : 1;
    }
    fbf_retiming made = retimed(600, true);
    assert_true(made.rule == FBF_RETIME_ROUNDED && made.recounted == 10);
    assert_true_frames(made);
}

static void a_row_with_no_tick_is_left_out(void **state) {
    (void)state;
    for (size_t n = 0; n < 650; n++) {
        size_t repeats = (n + 40) / 65;
        put(n, (double)n / 60, (double)(n - repeats));
    }
    fbf_retiming made = retimed(650, true);
    assert_int_equal(made.count, 640);
    assert_true_frames(made);
}

static void a_spike_is_left_out_unless_the_log_is_a_games_own(void **state) {
    (void)state;
    for (size_t n = 0; n < 640; n++) {
        put(n, (double)n / 60, (double)n);
        rows[n].position += n % 64 == 30 ? 20 : 0;
    }
    for (int timed = 0; timed <= 1; timed++) {
        fbf_retiming made = retimed(640, timed);
        assert_true(made.spikes == 10 && made.count == 630);
        assert_int_equal(made.recounted, 0);
        assert_true_frames(made);
    }
    fbf_log own = {rows, 640, 1e-4, false, 0};
    fbf_retiming made;
    assert_int_equal(fbf_retime(&made, out, &own, NULL), FBF_OK);
    assert_true(made.spikes == 0 && made.count == 640);
}

/* Each wait is a little out, and the errors add up. */
static void a_drifting_clock_has_a_fair_error(void **state) {
    uint64_t seed = 1;
    int held = 0;
    (void)state;
    for (int i = 0; i < 200; i++) {
        double time = 0;
        for (size_t n = 0; n < 200; n++) {
            time += random_real(&seed, 0.9, 1.1) / 40.5;
            put_still(n, time, (double)n);
        }
        fbf_estimate rate = retimed(200, true).rate;
        held += fabs(fbf_range_middle(rate.bounds) - 40.5) <= 2 * rate.error;
        assert_true(rate.error < 0.4);
    }
    assert_in_range(held, 180, 199);
}

static void rows_printed_in_bunches_give_the_true_rate(void **state) {
    (void)state;
    for (size_t bunch = 2; bunch < 12; bunch++) {
        for (size_t n = 0; n < 3000; n++)
            put(n, ((double)n - (double)(n % bunch) * 0.95) / 60, (double)n);
        fbf_retiming made = retimed(3000, true);
        assert_true_frames(made);
        assert_near(made.rate.value, 60, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dropped_rows_are_counted_from_rounded_times),
        cmocka_unit_test(a_jittery_or_coarse_clock_gives_only_the_rate),
        cmocka_unit_test(given_frames_keep_their_gaps),
        cmocka_unit_test(uneven_steps_keep_their_times),
        cmocka_unit_test(slow_physics_is_counted_by_its_changes),
        cmocka_unit_test(a_level_apex_keeps_its_frame),
        cmocka_unit_test(a_restarted_clock_breaks_the_frames),
        cmocka_unit_test(odd_logs_are_copied_or_refused),
        cmocka_unit_test(a_stopped_clock_gives_no_rate),
        cmocka_unit_test(the_largest_numbers_are_taken),
        cmocka_unit_test(without_times_a_steady_log_stays_as_given),
        cmocka_unit_test(the_rate_is_that_of_least_squares),
        cmocka_unit_test(only_a_rate_above_two_is_made_whole),
        cmocka_unit_test(a_pause_or_a_step_back_begins_a_new_run),
        cmocka_unit_test(the_usual_wait_is_the_mean_of_all_but_pauses),
        cmocka_unit_test(many_drops_and_long_pauses_leave_the_wait_alone),
        cmocka_unit_test(a_rounded_wait_is_never_zero_frames),
        cmocka_unit_test(a_repeat_is_a_step_only_where_an_apex_fits),
        cmocka_unit_test(a_held_position_has_no_more_samples_than_rows),
        cmocka_unit_test(a_rule_must_be_a_quarter_smoother_to_be_taken),
        cmocka_unit_test(a_halt_does_not_bend_the_rate_of_changes),
        cmocka_unit_test(repeats_are_dropped_unless_noise_hides_them),
        cmocka_unit_test(the_motion_counts_a_skipped_tick),
        cmocka_unit_test(the_motion_overrules_a_late_row),
        cmocka_unit_test(a_row_with_no_tick_is_left_out),
        cmocka_unit_test(a_spike_is_left_out_unless_the_log_is_a_games_own),
        cmocka_unit_test(a_drifting_clock_has_a_fair_error),
        cmocka_unit_test(rows_printed_in_bunches_give_the_true_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
