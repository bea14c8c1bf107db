/* What a trial fit shows, with each limit tried from both sides. */
#include "fbf/fit_trial.h"
#include "support/stretches.h"

static script s;

/* The flight's core is 40 frames long, so it bows by 50. */
static bool is_sharp(fbf_fit fit, double spread, int kinks) {
    script_start(&s, spread, true);
    script_stretch(&s, 10, kinks & 1 ? 0 : 5, 0);
    script_stretch(&s, 42, 5, -0.25)->core_first += 2;
    script_stretch(&s, 10, kinks & 2 ? 0 : -5.25, 0);
    fit.gravities.found->example = fit.accelerations.found->example = 1;
    return fbfi_is_sharp(&fit, s.stretches, &s.log);
}

static void a_sharp_flight_is_whole_or_one_of_few(void **state) {
    fbf_fit one = {.gravities.count = 1};
    (void)state;
    assert_true(is_sharp(one, 0.2495, 3));
    assert_false(is_sharp(one, 0.25, 3));
    assert_false(is_sharp((fbf_fit){.coverage = 1}, 0.01, 3));
    for (int kinks = 0; kinks < 3; kinks++)
        for (int cause = 0; cause < 3; cause++) {
            fbf_fit run = {.accelerations.count = cause == 1 ? 5 : 4,
                           .coverage = cause == 2 ? 0.79 : 0.81};
            assert_int_equal(is_sharp(run, 0.01, kinks), cause == 0);
        }
}

static void sharp_stretches_overrule_all_but_a_slight_curve(void **state) {
    (void)state;
    for (int law = 0; law < FBFI_LAWS; law++)
        for (int slight = 0; slight <= 1; slight++) {
            fbfi_survey was = {(fbfi_law)law, slight ? 0.0999 : 0.1001,
                               .plunges = true, .hovers = true,
                               .unproven = true};
            fbfi_survey is = fbfi_overrule(was);
            bool cleared = law == FBFI_SMOOTH && !slight;
            assert_int_equal(is.law, cleared ? FBFI_STEPPED : was.law);
            assert_exact(is.change, cleared ? 0 : was.change);
            assert_int_equal(is.unproven, law != FBFI_STEPPED && !cleared);
            assert_true(is.hovers && !is.plunges);
        }
}

static void twins_are_two_close_gravities_from_whole_pixels(void **state) {
    (void)state;
    for (size_t i = 0; i < 3; i++) {
        fbf_fit fit = {.gravities.count = 3, .trust = FBF_TRUST_BOUNDED};
        fbf_finding *g = fit.gravities.found;
        g[i].estimate.value = -2;
        g[(i + 1) % 3].estimate.value = -2.11;
        g[(i + 2) % 3].estimate.value = -4;
        g[3] = g[0];
        assert_false(fbfi_has_twins(&fit));
        g[(i + 1) % 3].estimate.value = -2.09;
        assert_true(fbfi_has_twins(&fit));
        fit.trust = FBF_TRUST_ESTIMATED;
        assert_false(fbfi_has_twins(&fit));
    }
}

static void flights_are_lost_if_under_half_are_listed(void **state) {
    fbf_fit fit = {
        .gravities = {2, {{.steps = 20}, {.steps = 10}, {.steps = 7}}},
        .caps = {1, {{.steps = 5}, {.steps = 7}}}};
    (void)state;
    assert_false(fbfi_lost_flights(&fit, 70));
    assert_true(fbfi_lost_flights(&fit, 71));
    fit.gravities.count = 1;
    assert_true(fbfi_lost_flights(&fit, 70));
    fit.gravities.count = 0;
    assert_false(fbfi_lost_flights(&fit, 70));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sharp_flight_is_whole_or_one_of_few),
        cmocka_unit_test(sharp_stretches_overrule_all_but_a_slight_curve),
        cmocka_unit_test(twins_are_two_close_gravities_from_whole_pixels),
        cmocka_unit_test(flights_are_lost_if_under_half_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
