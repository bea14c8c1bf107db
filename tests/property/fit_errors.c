/* The errors of stretches and of their mean, against worked values.
 * fit_calibration.c shows that they are the right size. */
#include "fbf/fit_errors.h"
#include "support/stretches.h"

static script s;

static double sigma_of(const double *residuals, int count, int unknowns) {
    fbfi_scatter scatter = {0, 0, 0, 0};
    for (int n = 0; n < count; n++)
        fbfi_add_residual(&scatter, residuals[n]);
    return fbfi_sigma(s.stretches, scatter, unknowns, &s.log);
}

static void sigma_allows_for_few_and_for_smooth_residuals(void **state) {
    const double rough[] = {2, -2, 2, -2, 2, -2, 2, -2},
                 smooth[] = {3, 3, 3, 3, -3, -3, -3, -3}, none[8] = {0};
    (void)state;
    script_start(&s, 0.8, true);
    script_stretch(&s, 4, 1, -0.5);
    assert_near(sigma_of(rough, 8, 4), sqrt(8) * 1.425, 1e-14);
    assert_near(s.stretches->noise, sqrt(8), 1e-15);
    assert_near(sigma_of(rough, 4, 4), 4 * 4.2, 1e-14);
    assert_near(sigma_of(smooth, 8, 4), 12 * 1.425, 1e-13);
    /* Here `smooth` is 2, for a factor of 4; 25 samples would allow 5. */
    fbfi_scatter two = {.count = 25, .squares = 84, .jumps = 84};
    assert_near(fbfi_sigma(s.stretches, two, 4, &s.log),
                2 * (1 + 1.2 / 21 + 2 / 441.0) * 4, 1e-13);
    assert_near(sigma_of(none, 8, 4), 0.05 * 1.425, 1e-15);
    /* Waits of 1.25, 0.5 and 2: only the first two are uneven. */
    const double frames[] = {7, 8.25, 8.75, 10.75, 11.75};
    for (int n = 0; n < 5; n++)
        s.samples[n].frame = frames[n];
    s.stretches->acceleration.value = -24;
    s.stretches->core_first = 1;
    assert_near(sigma_of(none, 8, 4), 24 * sqrt(0.25 * 3) / 12, 1e-14);
    s.stretches->core_first = 0;
    assert_near(sigma_of(none, 8, 4), 24 * sqrt(0.3125 * 4) / 12, 1e-14);
}

/* A cubic on five samples, which no parabola can take any part of. */
static const double CUBIC[] = {-1, 2, 0, -2, 1};

static fbf_stretch *marred(int steps, double first, double size, int from) {
    script_steps(&s, 2, 3, 0);
    fbf_stretch *made = script_stretch(&s, steps, first, -0.25);
    for (size_t n = 0; n < 5; n++)
        s.samples[made->first + (size_t)from + n].position += size * CUBIC[n];
    return made;
}

static void a_stretch_takes_its_errors_from_its_residuals(void **state) {
    (void)state;
    script_start(&s, 0.01, true);
    fbf_stretch *made = marred(6, 7, 0.1, 2);
    made->core_first += 2;
    fbfi_measure_errors(made, &s.log);
    double sigma = sqrt(0.1 / 2) * 2.1, error = sigma * 2 / sqrt(14);
    double of_step = hypot(sigma * sqrt(0.1 + 49 / 14.0), 0.125);
    assert_near(made->acceleration.value, -0.25, 1e-12);
    assert_near(made->acceleration.error, error, 1e-12);
    assert_near(made->acceleration.bounds.least, -0.25 - 4 * error, 1e-11);
    assert_near(made->velocity.value, 7, 1e-12);
    assert_near(made->velocity.error, of_step, 1e-12);
    assert_near(made->velocity.bounds.most, 7 + 4 * of_step, 1e-11);
}

static double error_ratio(double first, size_t changed) {
    script_start(&s, 16, true);
    script_steps(&s, 3, 1, 0);
    fbf_stretch *made = script_stretch(&s, 39, first, -0.25);
    for (size_t n = 0; n < changed; n++)
        s.samples[12 + 3 * n].position += n % 2 ? 1e-3 : -1e-3;
    fbfi_measure_errors(made, &s.log);
    double few = 1 + 1.2 / 37 + 2.0 / (37 * 37);
    return made->acceleration.error / few / sqrt(720.0 / (40 * 1599 * 1596));
}

static void a_mirrored_jump_makes_each_error_twice(void **state) {
    (void)state;
    assert_near(error_ratio(4.75, 1), sqrt(2), 0.02);
    assert_near(error_ratio(4.75, 2), 1, 0.02);
    assert_near(error_ratio(4.75 + 1 / 64.0, 1), 1, 0.02);
    /* Here only 30 samples, and then 20, have a twin. */
    assert_near(error_ratio(3.5, 0), sqrt(2), 1e-9);
    assert_near(error_ratio(6, 0), sqrt(2), 1e-9);
    assert_near(error_ratio(2.25, 0), 1, 1e-9);
    assert_near(error_ratio(7.25, 0), 1, 1e-9);
}

static fbf_estimate drag_of(const fbf_stretch *voter) {
    return voter->drag;
}

static void vote(fbf_stretch *voter, double value, double error) {
    voter->drag = (fbf_estimate){value, error, {0, 0}};
    voter->noise = 0.1;
    voter->ballot = 2;
}

static fbf_estimate mean(void) {
    return fbfi_average(s.stretches, s.count, 2, drag_of, &s.log);
}

static void alike_residuals_share_their_error(void **state) {
    /* The cubic's correlation with itself, moved by so many samples. */
    const double likeness[] = {1, -0.4, -0.4, 0.4, -0.1, 0};
    (void)state;
    for (int shift = 0; shift < 6; shift++)
        for (int late = 0; late < 3; late++) {
            script_start(&s, 0.01, true);
            vote(marred(20, 5, 0.1, 6), 10, 3);
            vote(marred(20 + late, 5 + 0.25 * (late - 1), 0.3,
                        6 + shift + late - 1),
                 15, 4);
            double weights = 1 / 9.0 + 1 / 16.0,
                   factor = 1 + likeness[shift] / 6 / weights;
            assert_near(mean().value, 11.8, 1e-12);
            assert_near(mean().error, 2.4 * sqrt(fmax(factor, 0.8)), 1e-9);
            assert_near(mean().bounds.most - 11.8, 4 * mean().error, 1e-12);
            assert_near(mean().bounds.least - 11.8, -4 * mean().error, 1e-12);
        }
}

/* Each core is a little off its stretch's parabola, and lacks a sample. */
static void likeness_ignores_offsets_and_missing_frames(void **state) {
    (void)state;
    script_start(&s, 0.01, true);
    for (size_t n = 0; n < 2; n++) {
        fbf_stretch *voter = marred(20, 5, n ? 0.3 : 0.1, n ? 12 : 9);
        vote(voter, 10, 2);
        s.samples[voter->first].position += n ? 0.2 : -0.1;
        voter->core_first++;
        for (size_t k = voter->first + 3 + n; k < voter->last; k++)
            s.samples[k] = s.samples[k + 1];
        voter->core_last--;
    }
    assert_near(mean().error, sqrt(2 * 1.4), 1e-9);
}

static void perfect_jumps_are_alike_if_they_can_be_compared(void **state) {
    (void)state;
    for (int common = 2; common <= 3; common++) {
        script_start(&s, 0.01, true);
        vote(script_stretch(&s, 20, 5, -0.25), 1, 2);
        vote(script_stretch(&s, 9, 5 - 0.25 * (21 - common), -0.25), 1, 2);
        assert_near(mean().error, common == 3 ? 2 : sqrt(2), 1e-12);
    }
}

static void voters_that_disagree_widen_the_error(void **state) {
    (void)state;
    script_start(&s, 0.01, true);
    assert_true(mean().value == 0 && mean().error == 0 &&
                mean().bounds.most == 0);
    for (int n = 0; n < 3; n++)
        vote(marred(30, 5, 0.1, 2 + 9 * n), 3 * n, 0.5);
    /* The misfit is 72, of which 2 + 3 is excused. */
    assert_near(mean().error, sqrt(68 / 12.0), 1e-9);
}

static void only_the_longest_voters_are_averaged(void **state) {
    (void)state;
    script_start(&s, 0.01, true);
    for (int n = 0; n < 50; n++)
        vote(script_stretch(&s, 5 + n * 7 % 50, 5, -0.25), n * 7 % 50, 1);
    vote(script_stretch(&s, 99, 5, -0.25), 1000, 0);
    vote(script_stretch(&s, 99, 5, -0.25), 1000, 1);
    s.stretches[51].ballot = 1;
    vote(s.stretches + 52, 1000, 1);
    assert_near(mean().value, (18 + 49) / 2.0, 1e-12);
}

static void an_election_of_decimals_takes_the_mean(void **state) {
    fbf_findings found;
    (void)state;
    for (int rounded = 0; rounded <= 1; rounded++) {
        script_start(&s, 0.01, rounded);
        for (int n = 0; n < 4; n++) {
            fbf_stretch *voter = script_stretch(&s, 20, n < 2 ? 5 : 9, -0.25);
            voter->velocity.error = voter->noise = 0.5;
            voter->ballot = FBF_BALLOT_OPEN;
        }
        fbfi_elect(&found, s.stretches, 4, FBF_ASK_LAUNCH, &s.log);
        for (int n = 0; n < 2; n++) {
            assert_near(found.found[n].estimate.error,
                        rounded ? 0.5 : sqrt(0.125), 1e-12);
            assert_near(found.found[n].estimate.bounds.most,
                        5 + 4 * n + 2 * rounded, 1e-12);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sigma_allows_for_few_and_for_smooth_residuals),
        cmocka_unit_test(a_stretch_takes_its_errors_from_its_residuals),
        cmocka_unit_test(a_mirrored_jump_makes_each_error_twice),
        cmocka_unit_test(alike_residuals_share_their_error),
        cmocka_unit_test(likeness_ignores_offsets_and_missing_frames),
        cmocka_unit_test(perfect_jumps_are_alike_if_they_can_be_compared),
        cmocka_unit_test(voters_that_disagree_widen_the_error),
        cmocka_unit_test(only_the_longest_voters_are_averaged),
        cmocka_unit_test(an_election_of_decimals_takes_the_mean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
