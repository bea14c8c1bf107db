/* Each limit of the judgement, from both sides, on hand-made stretches.
 * Gravity is 1/4, and up is positive. */
#include "fbf/fit_trust.h"
#include "support/stretches.h"

#define G 0.25

static script s;
static fbf_fit fit;

static fbf_doubt judged(fbf_fit_motion motion, size_t findings) {
    fit = (fbf_fit){.stretches = s.count, .spread = s.log.spread};
    fbf_findings *all =
        motion == FBF_FIT_RUN ? &fit.accelerations : &fit.gravities;
    all->count = findings;
    all->found[0].estimate = give_or_take(motion == FBF_FIT_RUN ? G : -G, 0);
    all->found[1].estimate = give_or_take(-2 * G, 0);
    fbfi_judge(&fit, s.stretches, &s.log, motion);
    assert_true((fit.trust == FBF_TRUST_NONE) == (fit.doubt != FBF_DOUBT_NONE));
    return fit.doubt;
}

/* So many moving steps that carry on at the speed of the last, with no kink. */
static double speed(void) {
    const fbf_sample *last = s.samples + s.log.count - 1;
    return s.log.count > 1 ? last->position - last[-1].position : 1 / 64.0;
}

static fbf_stretch *carry_on(int steps, double acceleration) {
    return script_stretch(&s, steps, speed(), acceleration);
}

static void uncovered(int steps) {
    script_steps(&s, steps, speed(), 0);
}

static void jump(int steps) {
    script_steps(&s, 6, 0, 0);
    script_stretch(&s, steps, 5.125, -G);
    script_steps(&s, 6, 0, 0);
    script_steps(&s, 1, 1.125, 0);
}

static void with_no_findings_the_cause_is_named(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        script_start(&s, 0, false);
        carry_on(20, 0);
        uncovered(19 + extra);
        assert_int_equal(judged(FBF_FIT_FALL, 0),
                         extra ? FBF_DOUBT_ROUGH : FBF_DOUBT_STRAIGHT);
        script_start(&s, 0, false);
        carry_on(30, 0)->core_last -= 10 + (size_t)extra;
        carry_on(10, G);
        assert_int_equal(judged(FBF_FIT_FALL, 0),
                         extra ? FBF_DOUBT_CHANGING : FBF_DOUBT_STRAIGHT);
    }
}

static void enough_must_be_explained(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        script_start(&s, 0.01, false);
        jump(30);
        carry_on(11, 0);
        uncovered(40 + extra);
        assert_int_equal(judged(FBF_FIT_FALL, 1),
                         extra ? FBF_DOUBT_ROUGH : FBF_DOUBT_NONE);
        assert_exact(fit.coverage, extra ? 0 : 0.5);
        for (int inexact = 0; inexact <= 1; inexact++) {
            script_start(&s, inexact, false);
            jump(15);
            jump(15);
            uncovered((inexact ? 67 : 267) + 2 * extra);
            assert_int_equal(judged(FBF_FIT_FALL, 1),
                             extra ? FBF_DOUBT_ROUGH : FBF_DOUBT_NONE);
            assert_int_equal(fit.trust, extra ? 0 : FBF_TRUST_EXACT - inexact);
        }
        script_start(&s, 0, false);
        carry_on(20, -G);
        carry_on(20 + extra, G / 2);
        uncovered(39);
        assert_int_equal(judged(FBF_FIT_FALL, 1),
                         extra ? FBF_DOUBT_CHANGING : FBF_DOUBT_ROUGH);
        uncovered(2);
        assert_int_equal(judged(FBF_FIT_FALL, 1), FBF_DOUBT_ROUGH);
    }
}

static void curves_the_other_way_make_a_wave(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        fbf_doubt wanted = extra ? FBF_DOUBT_WAVY : FBF_DOUBT_NONE;
        script_start(&s, 0, false);
        carry_on(30, -G);
        carry_on(15, -2 * G);
        carry_on(15 + extra, G / 2);
        assert_int_equal(judged(FBF_FIT_FALL, 2), wanted);
        assert_int_equal(fit.unlisted, 1);
        /* Kinks excuse it, if they mark two flights and most of the flying. */
        script_start(&s, 0, false);
        jump(21 - extra);
        carry_on(10, 0);
        carry_on(20, -G);
        carry_on(30, G / 2);
        assert_int_equal(judged(FBF_FIT_FALL, 1), wanted);
        script_start(&s, 0.01, false);
        for (int n = extra; n < 2; n++)
            jump(20 + 20 * extra);
        carry_on(10, 0);
        carry_on(30, G / 2);
        assert_int_equal(judged(FBF_FIT_FALL, 1), wanted);
        s.log.spread = 0; /* and then one flight is enough */
        assert_int_equal(judged(FBF_FIT_FALL, 1), FBF_DOUBT_NONE);
    }
}

static void a_vague_stretch_is_steady_only_if_it_stands(void **state) {
    (void)state;
    for (int cause = 0; cause < 3; cause++) {
        script_start(&s, 1, false);
        carry_on(88, -G);
        uncovered(4);
        script_steps(&s, 2, 1 / 64.0, 0);
        script_stretch(&s, 16, cause == 1 ? -1 / 32.0 : 0.033, 0)
            ->acceleration = give_or_take(0, cause == 2 ? 0.06 : 0.0625);
        assert_int_equal(judged(FBF_FIT_FALL, 1), FBF_DOUBT_NONE);
        assert_near(fit.coverage, (cause ? 104 : 88) / 110.0, 1e-15);
    }
}

static void steps_that_noise_could_make_are_not_motion(void **state) {
    (void)state;
    for (int moves = 0; moves <= 1; moves++) {
        script_start(&s, 0.04, true);
        script_stretch(&s, 30, 9, -G);
        script_steps(&s, 10, moves ? 0.0101 : 0.0099, 0);
        assert_int_equal(judged(FBF_FIT_FALL, 1), FBF_DOUBT_NONE);
        assert_exact(fit.coverage, moves ? 0.75 : 1);
    }
    script_start(&s, 0, false);
    script_steps(&s, 23, 0, 0);
    assert_int_equal(judged(FBF_FIT_FALL, 0), FBF_DOUBT_STILL);
    assert_int_equal(judged(FBF_FIT_FALL, 1), FBF_DOUBT_NONE);
    assert_exact(fit.coverage, 0);
    script_stretch(&s, 1, 1, -G);
    assert_int_equal(judged(FBF_FIT_FALL, 0), FBF_DOUBT_CHANGING);
    assert_int_equal(judged(FBF_FIT_FALL, 1), FBF_DOUBT_NONE);
    assert_exact(fit.coverage, 1);
}

static void a_stretch_is_listed_if_its_bounds_meet_a_finding(void **state) {
    const double middles[] = {0.23, 0.245, 0.255, 0.27};
    (void)state;
    for (int n = 0; n < 8; n++) {
        double way = n % 2 ? -1 : 1;
        script_start(&s, 0, false);
        script_stretch(&s, 30, way, way * G);
        carry_on(10, way * G)->acceleration =
            give_or_take(way * middles[n / 2], 0.01);
        judged(FBF_FIT_RUN, 1);
        assert_exact(fit.coverage, n / 2 % 3 ? 1 : 0.75);
    }
}

static void a_run_that_is_mostly_steady_is_too_straight(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        script_start(&s, 1, false);
        script_stretch(&s, 10, 1, G);
        carry_on(40 + extra, 0);
        carry_on(10, 3 * G);
        assert_int_equal(judged(FBF_FIT_RUN, 1),
                         extra ? FBF_DOUBT_STRAIGHT : FBF_DOUBT_CHANGING);
    }
}

static void a_run_is_judged_by_its_own_limits(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        for (int inexact = 0; inexact <= 1; inexact++) {
            script_start(&s, inexact, false);
            carry_on(20, G);
            uncovered((inexact ? 20 : 60) + extra);
            assert_int_equal(judged(FBF_FIT_RUN, 1),
                             extra ? FBF_DOUBT_ROUGH : FBF_DOUBT_NONE);
            script_start(&s, inexact, false);
            script_stretch(&s, 20, -1, -G);
            carry_on(10 + extra, -3 * G);
            assert_int_equal(judged(FBF_FIT_RUN, 1), extra && inexact
                                                         ? FBF_DOUBT_CHANGING
                                                         : FBF_DOUBT_NONE);
        }
        script_start(&s, 1, false);
        script_stretch(&s, 10, 30, G);
        carry_on(40 + extra, -2 * G);
        assert_int_equal(judged(FBF_FIT_RUN, 2),
                         extra ? FBF_DOUBT_CHANGING : FBF_DOUBT_NONE);
        for (int cause = 0; cause < 2; cause++) {
            script_start(&s, 1, false);
            carry_on(50, G);
            carry_on(5, 0)->acceleration =
                give_or_take(0, cause && extra ? G / 16 : G / 17);
            carry_on(45 + (!cause && extra), G);
            assert_int_equal(judged(FBF_FIT_RUN, 1),
                             extra ? FBF_DOUBT_WAVY : FBF_DOUBT_NONE);
        }
    }
}

static fbf_doubt heeded(fbfi_survey survey, fbf_doubt doubt, double error,
                        double coverage) {
    fit.doubt = doubt;
    fit.trust = doubt ? FBF_TRUST_NONE : FBF_TRUST_ESTIMATED;
    fit.coverage = coverage;
    fit.gravities.found->estimate = (fbf_estimate){-2, error, {-2, -2}};
    fbfi_heed_survey(&fit, survey, &s.log);
    assert_int_equal(fit.trust, fit.doubt ? 0 : FBF_TRUST_ESTIMATED);
    assert_exact(fit.coverage, fit.doubt ? 0 : coverage);
    return fit.doubt;
}

static void a_smooth_change_overrules_a_fit_or_widens_its_error(void **state) {
    fbfi_survey smooth = {FBFI_SMOOTH, 0.101, .frames = 1, .margin = -4.1};
    fbfi_survey stepped = {FBFI_STEPPED, 0.2, .frames = 1, .margin = -4};
    (void)state;
    fit = (fbf_fit){.gravities.count = 1};
    assert_int_equal(heeded(smooth, 0, 0, 1), FBF_DOUBT_CHANGING);
    assert_int_equal(heeded(smooth, FBF_DOUBT_ROUGH, 0, 1), FBF_DOUBT_CHANGING);
    assert_int_equal(heeded(smooth, FBF_DOUBT_WAVY, 0, 1), FBF_DOUBT_WAVY);
    smooth.margin = -4;
    assert_int_equal(heeded(smooth, 0, 0, 1), FBF_DOUBT_COARSE);
    assert_int_equal(heeded(stepped, 0, 0, 1), FBF_DOUBT_NONE);
    assert_exact(fit.gravities.found->estimate.error, 0);
    assert_int_equal(heeded(stepped, FBF_DOUBT_CHANGING, 0, 1),
                     FBF_DOUBT_COARSE);
    stepped.frames = 0;
    assert_int_equal(heeded(stepped, FBF_DOUBT_CHANGING, 0, 1),
                     FBF_DOUBT_CHANGING);
    smooth.change = 0.1;
    assert_int_equal(heeded(smooth, 0, 0.15 / 3.4, 0.1), FBF_DOUBT_NONE);
    assert_near(fit.gravities.found->estimate.error, 0.25 / 3.4, 1e-15);
    assert_near(fit.gravities.found->estimate.bounds.most, 1 / 3.4 - 2, 1e-15);
}

static void arcs_that_do_not_land_are_no_flights(void **state) {
    (void)state;
    fit = (fbf_fit){.gravities.count = 1};
    for (int ends = 0; ends < 4; ends++) {
        fbfi_survey survey = {.frames = 1,
                              .unproven = true,
                              .plunges = ends & 1,
                              .hovers = ends & 2};
        assert_int_equal(heeded(survey, 0, 0, 1),
                         ends ? FBF_DOUBT_ENDING : FBF_DOUBT_NONE);
        assert_int_equal(heeded(survey, FBF_DOUBT_WAVY, 0, 1), FBF_DOUBT_WAVY);
        survey.unproven = false;
        assert_int_equal(heeded(survey, 0, 0, 1),
                         ends & 1 ? FBF_DOUBT_ENDING : FBF_DOUBT_NONE);
    }
}

static void a_long_noisy_log_with_no_arcs_is_straight(void **state) {
    fbfi_survey none = {.frames = 0};
    (void)state;
    fit = (fbf_fit){.noise = 0.1};
    s.log.count = 24;
    assert_int_equal(heeded(none, 0, 0, 1), FBF_DOUBT_STRAIGHT);
    assert_int_equal(heeded(none, FBF_DOUBT_STILL, 0, 1), FBF_DOUBT_STILL);
    s.log.count = 23;
    assert_int_equal(heeded(none, 0, 0, 1), FBF_DOUBT_NONE);
    s.log.count = 24;
    fit.noise = 0;
    assert_int_equal(heeded(none, 0, 0, 1), FBF_DOUBT_NONE);
}

static void an_unproven_law_needs_a_sound_fit(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        fbfi_survey survey = {.frames = 1};
        fbf_doubt wanted = extra ? FBF_DOUBT_COARSE : FBF_DOUBT_NONE;
        double more = 0.001 * extra;
        fit = (fbf_fit){.gravities.count = 1};
        assert_int_equal(heeded(survey, 0, 0.166 + more, 0.5), wanted);
        assert_int_equal(fit.unproven, extra);
        survey.unproven = true;
        assert_int_equal(heeded(survey, 0, 0, 0.7005 - more), wanted);
        assert_true(fit.unproven);
        assert_int_equal(heeded(survey, 0, 0.25 + more, 1), wanted);
        fit.drag.value = 0.01;
        assert_int_equal(heeded(survey, 0, 0.3995 + more, 1), wanted);
        for (size_t launches = 0; launches <= 1; launches++) {
            fit.launches.count = launches;
            fit.gravities.count = 1 + launches + (size_t)extra;
            assert_int_equal(heeded(survey, 0, 0, 1), wanted);
        }
        survey.narrow = true;
        fit.gravities.count = (size_t)extra;
        assert_int_equal(heeded(survey, 0, 0, 1), wanted);
        assert_int_equal(heeded(survey, FBF_DOUBT_ROUGH, 0, 1),
                         FBF_DOUBT_ROUGH);
    }
}

static void motion_without_kinks_must_be_mostly_explained(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        script_start(&s, 0, false);
        carry_on(30, -G);
        carry_on(7, 0);
        uncovered(10 + extra);
        assert_int_equal(judged(FBF_FIT_FALL, 1),
                         extra ? FBF_DOUBT_COARSE : FBF_DOUBT_NONE);
        /* Half of the flying has a kink, or just under. */
        script_start(&s, 0, false);
        jump(20);
        carry_on(10, 0);
        carry_on(20 + extra, -G);
        uncovered(20);
        assert_int_equal(judged(FBF_FIT_FALL, 1),
                         extra ? FBF_DOUBT_COARSE : FBF_DOUBT_NONE);
    }
}

static void a_run_may_start_and_stop_at_once(void **state) {
    (void)state;
    for (int cause = 0; cause < 5; cause++) {
        script_start(&s, 0, false);
        if (cause != 1)
            script_stretch(&s, 10, 0, 0);
        script_stretch(&s, 40, 2, 0);
        fit = (fbf_fit){.stretches = s.count, .top_speeds.count = cause != 2};
        fit.top_speeds.found->steps = cause == 3 ? 30 : cause ? 50 : 31;
        fbfi_judge(&fit, s.stretches, &s.log, FBF_FIT_RUN);
        assert_int_equal(fit.doubt,
                         cause % 4 ? FBF_DOUBT_STRAIGHT : FBF_DOUBT_NONE);
        assert_exact(fit.coverage, cause == 4 ? 1 : cause ? 0 : 31 / 40.0);
    }
    fbfi_judge(&fit, s.stretches, &s.log, FBF_FIT_FALL);
    assert_int_equal(fit.doubt, FBF_DOUBT_STRAIGHT);
}

static void a_kink_is_seen_from_two_samples_away(void **state) {
    (void)state;
    for (int extra = -1; extra <= 1; extra += 2) {
        script_start(&s, 0.5, false);
        script_steps(&s, 10, 0, 0);
        script_steps(&s, 10, extra * 1.75 + 0.01, 0);
        for (size_t at = 0; at <= 20; at++)
            assert_int_equal(fbfi_has_kink(&s.log, at, -G),
                             extra > 0 && at >= 8 && at <= 12);
    }
    for (size_t broken = 8; broken < 12; broken++) {
        s.samples[broken].frame += 0.99;
        assert_false(fbfi_has_kink(&s.log, 8, 0.2));
        s.samples[broken].frame -= 0.99;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_findings_the_cause_is_named),
        cmocka_unit_test(enough_must_be_explained),
        cmocka_unit_test(curves_the_other_way_make_a_wave),
        cmocka_unit_test(a_vague_stretch_is_steady_only_if_it_stands),
        cmocka_unit_test(steps_that_noise_could_make_are_not_motion),
        cmocka_unit_test(a_stretch_is_listed_if_its_bounds_meet_a_finding),
        cmocka_unit_test(a_run_that_is_mostly_steady_is_too_straight),
        cmocka_unit_test(a_run_is_judged_by_its_own_limits),
        cmocka_unit_test(a_smooth_change_overrules_a_fit_or_widens_its_error),
        cmocka_unit_test(arcs_that_do_not_land_are_no_flights),
        cmocka_unit_test(a_long_noisy_log_with_no_arcs_is_straight),
        cmocka_unit_test(an_unproven_law_needs_a_sound_fit),
        cmocka_unit_test(motion_without_kinks_must_be_mostly_explained),
        cmocka_unit_test(a_run_may_start_and_stop_at_once),
        cmocka_unit_test(a_kink_is_seen_from_two_samples_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
