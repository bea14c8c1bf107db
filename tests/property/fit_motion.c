/* The votes on hand-made stretches, with each limit tried from both sides.
 * event.c has more. Gravity is 1/4, and up is positive. */
#include "fbf/fit_motion.h"
#include "support/stretches.h"

#include <stdlib.h>
#include <string.h>

#define G 0.25

static script s;
static fbf_fit fit;

/* The stretches are copied to just enough heap, for the sanitizers. */
static void find(fbf_fit_motion motion, double drag) {
    size_t size = s.count * sizeof *s.stretches;
    fbf_stretch *copy = memcpy(malloc(size), s.stretches, size);
    fit = (fbf_fit){.stretches = s.count, .drag.value = drag};
    if (motion == FBF_FIT_RUN) {
        fbfi_find_run(&fit, copy, &s.log);
    } else {
        fbfi_find_gravities(&fit, copy, &s.log);
        fbfi_find_events(&fit, copy, &s.log);
    }
    memcpy(s.stretches, copy, size);
    free(copy);
}

static void find_jump(void) {
    find(FBF_FIT_FALL, 0);
}

static void find_run(void) {
    find(FBF_FIT_RUN, 0);
}

static void under_drag_no_fall_meets_a_cap(void **state) {
    (void)state;
    for (int dragged = 0; dragged <= 1; dragged++) {
        script_start(&s, 0, false);
        script_stretch(&s, 17, 0, -G);
        script_stretch(&s, 10, -4, 0);
        find(FBF_FIT_FALL, dragged * 0.01);
        assert_int_equal(fit.caps.count, !dragged);
    }
}

/* Whole pixels of a steady motion allow some acceleration, until it is known to
 * be a cap or a top speed. Then its speed is known better. */
static void a_steady_speed_is_narrowed(void **state) {
    (void)state;
    for (int run = 0; run <= 1; run++) {
        script_start(&s, 1, false);
        script_stretch(&s, 17, 0, G);
        fbf_stretch *steady = script_stretch(&s, 20, 4, 0);
        steady->velocity = give_or_take(4, 0.25);
        steady->acceleration = give_or_take(0, 0.02);
        find(run ? FBF_FIT_RUN : FBF_FIT_FALL, 0);
        assert_near(steady->velocity.bounds.least, 4 - 1 / 20.0, 1e-6);
        assert_near(steady->velocity.bounds.most, 4 + 1 / 20.0, 1e-6);
    }
}

static void a_rare_gravity_is_dropped_only_from_a_coarse_log(void **state) {
    (void)state;
    for (int cause = 0; cause < 4; cause++) {
        script_start(&s,
                     cause == 1   ? 0.062
                     : cause == 3 ? 0
                                  : 0.0625,
                     cause < 3);
        script_stretch(&s, cause == 2 ? 80 : 81, 5, -G);
        script_stretch(&s, 10, 5, -2 * G);
        find_jump();
        assert_int_equal(fit.gravities.count, cause ? 2 : 1);
    }
}

static void the_rise_and_the_fall_each_have_a_gravity(void **state) {
    (void)state;
    for (size_t extra = 0; extra <= 1; extra++) {
        script_start(&s, 0, false);
        script_stretch(&s, 10, -1, -G);
        script_stretch(&s, 30, 5, -G);
        script_stretch(&s, 9, 20, -2 * G);
        script_stretch(&s, 30, extra ? 6 : 4.5, -2 * G);
        script_stretch(&s, 30, 9, G);
        find_jump();
        assert_true(fit.rise == extra && fit.fall == !extra);
    }
}

static void a_vague_launch_has_no_vote(void **state) {
    const double narrow[] = {0.001, 0.001, 0.04, 0.04},
                 wide[] = {0.062, 0.063, 0.119, 0.121};
    (void)state;
    for (int n = 0; n < 4; n++) {
        script_start(&s, 0, false);
        for (int lap = 0; lap < 2; lap++) {
            script_stretch(&s, 10, 0, 0);
            script_stretch(&s, 30, 5, -G)->velocity =
                give_or_take(5, lap ? wide[n] : narrow[n]);
        }
        find_jump();
        assert_near(fit.launches.found->estimate.bounds.most,
                    5 + (n % 2 ? narrow[n] : wide[n]), 1e-12);
    }
    for (double error = 1.6; error < 1.8; error += 0.1) {
        script_start(&s, 0, false);
        script_stretch(&s, 30, 5, -G)->velocity.error = error;
        find_jump();
        assert_int_equal(fit.launches.count, error < 1.65);
    }
}

static void a_cut_in_a_coarse_log_must_be_seen(void **state) {
    (void)state;
    for (int cause = 0; cause < 5; cause++) {
        script_start(&s, cause == 1 ? 0.0625 : 0.07, true);
        script_stretch(&s, 30, -1, cause == 2 ? -G : -2 * G);
        script_stretch(&s, 10, 9, -G);
        script_steps(&s, cause < 3, 6.5, 0);
        script_stretch(&s, 30, cause == 4 ? 5.9 : 2, -G);
        find_jump();
        assert_int_equal(fit.cuts.count, cause % 4 != 0);
        assert_int_equal(s.stretches[2].event,
                         cause % 4 ? FBF_EVENT_CUT : FBF_EVENT_OTHER);
    }
}

static void a_top_speed_carries_on_from_speeding_up(void **state) {
    const double speeds[] = {4.01, 3.99, 5.99, 6.01, 5, 5, 5};
    (void)state;
    for (int n = 0; n < 14; n++) {
        int cause = n / 2;
        double way = n % 2 ? -1 : 1;
        script_start(&s, 0.5, true);
        script_stretch(&s, 17, way * (cause == 4 ? 9 : 1),
                       way * (cause == 4 ? -G : G));
        script_stretch(&s, 9, way * speeds[cause], cause == 5 ? way * G : 0)
            ->event = cause == 6 ? FBF_EVENT_START : FBF_EVENT_OTHER;
        find_run();
        assert_int_equal(fit.top_speeds.count, cause == 0 || cause == 2);
        assert_int_equal(s.stretches[1].event == FBF_EVENT_CAP,
                         fit.top_speeds.count);
        assert_exact(s.stretches[1].velocity.bounds.least, way * speeds[cause]);
        assert_exact(fit.accelerations.found->estimate.value,
                     cause == 4 ? -G : G);
    }
}

static void of_several_top_speeds_only_repeated_ones_hold(void **state) {
    (void)state;
    script_start(&s, 0, false);
    for (int lap = 0; lap < 3; lap++) {
        script_stretch(&s, lap ? 17 : 9, 1, G);
        script_stretch(&s, lap ? 9 : 50, lap ? 5 : 3, 0);
    }
    find_run();
    assert_true(fit.top_speeds.count == 1 &&
                fit.top_speeds.found->estimate.value == 5);
    assert_true(s.stretches[1].event == FBF_EVENT_OTHER &&
                s.stretches[5].event == FBF_EVENT_CAP);
}

static void the_top_of_a_hill_has_no_vote_in_an_inexact_log(void **state) {
    (void)state;
    for (int cause = 0; cause < 4; cause++) {
        script_start(&s, cause == 1 ? 0 : 0.001, true);
        script_stretch(&s, 60, 5, -G);
        script_stretch(&s, 30, cause == 2 ? -2.5 : -2.49,
                       cause == 3 ? -G / 4 : -G / 4.1);
        find_jump();
        assert_int_equal(fit.gravities.count, cause ? 2 : 1);
    }
}

static void a_side_that_is_hardly_seen_has_no_gravity(void **state) {
    (void)state;
    for (int seen = 0; seen <= 1; seen++)
        for (int rises = 0; rises <= 1; rises++) {
            double brief = seen ? 5 : 4.9;
            script_start(&s, 0, false);
            script_stretch(&s, 45, G * (rises ? 45 - brief : brief), -G);
            find_jump();
            assert_int_equal(fit.rise, !seen && !rises);
            assert_int_equal(fit.fall, !seen && rises);
        }
}

static void with_no_acceleration_a_top_speed_must_be_no_ramp(void **state) {
    (void)state;
    for (int cause = 0; cause < 3; cause++) {
        script_start(&s, 0.5, true);
        script_stretch(&s, 10, 0, 0);
        script_stretch(&s, 16, cause == 2 ? 0 : 2, 0)->acceleration =
            give_or_take(0, cause == 1 ? 0.0625 : 0.062);
        find_run();
        assert_int_equal(fit.top_speeds.count, cause == 0);
    }
}

/* A push of 1/2 against a drag of 1/8 tends to 4. */
static void under_drag_a_run_tends_to_a_limit(void **state) {
    (void)state;
    for (int cause = 0; cause < 6; cause++) {
        fit = (fbf_fit){.accelerations.count = cause != 1,
                        .drag = {0.125, cause == 2 ? 0.03125 : 0.03, {0, 0}},
                        .top_speeds.count = cause > 3};
        fit.accelerations.found[0] =
            (fbf_finding){{cause == 3 ? 0 : 0.5, 0.0675, {0, 0}}, 77, 3, 1};
        fit.top_speeds.found->estimate.value =
            cause == 4 ? 3.59 : 3.61 * (cause == 5);
        fbfi_find_limit(&fit);
        fbf_finding top = fit.top_speeds.found[0];
        assert_int_equal(fit.top_speeds.count, cause == 0 || cause > 3);
        assert_int_equal(top.steps, cause % 5 ? 0 : 77);
        if (cause % 5)
            continue;
        assert_exact(top.estimate.value, 4);
        assert_near(top.estimate.error, 4 * (0.0675 / 0.5 + 0.03 / 0.125),
                    1e-12);
        assert_near(top.estimate.bounds.least, -2, 1e-12);
        assert_near(top.estimate.bounds.most, 10, 1e-12);
    }
}

static void a_top_speed_may_be_slow_but_has_no_drag(void **state) {
    (void)state;
    for (int dragged = 0; dragged <= 1; dragged++) {
        script_start(&s, 0, false);
        script_stretch(&s, 10, 0, 0);
        script_stretch(&s, 10, 0.5, 0)->drag.value = 0.1 * dragged;
        find_run();
        assert_int_equal(fit.top_speeds.count, !dragged);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_drag_no_fall_meets_a_cap),
        cmocka_unit_test(a_steady_speed_is_narrowed),
        cmocka_unit_test(a_rare_gravity_is_dropped_only_from_a_coarse_log),
        cmocka_unit_test(the_rise_and_the_fall_each_have_a_gravity),
        cmocka_unit_test(a_vague_launch_has_no_vote),
        cmocka_unit_test(a_cut_in_a_coarse_log_must_be_seen),
        cmocka_unit_test(a_top_speed_carries_on_from_speeding_up),
        cmocka_unit_test(of_several_top_speeds_only_repeated_ones_hold),
        cmocka_unit_test(the_top_of_a_hill_has_no_vote_in_an_inexact_log),
        cmocka_unit_test(a_side_that_is_hardly_seen_has_no_gravity),
        cmocka_unit_test(with_no_acceleration_a_top_speed_must_be_no_ramp),
        cmocka_unit_test(under_drag_a_run_tends_to_a_limit),
        cmocka_unit_test(a_top_speed_may_be_slow_but_has_no_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
