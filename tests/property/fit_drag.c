/* When drag explains an arc, and the errors that come with it. */
#include "fbf/fit_drag.h"
#include "support/filming.h"
#include "support/stretches.h"

static script s;
static fbf_stretch arc;

/* The core begins a sample after the launch. */
static void fly(int steps, double first, double k) {
    script_start(&s, 1e-4, true);
    arc = (fbf_stretch){.last = (size_t)steps, .core_first = 1};
    arc.core_last = arc.last;
    for (double d = first; steps-- > 0; d = (1 - k) * d - 0.25)
        script_steps(&s, 1, d, 0);
}

static void jitter(double size) {
    for (size_t n = 1; n < s.log.count; n++)
        s.samples[n].position += n % 2 ? size : -size;
}

static void a_flight_is_fitted_from_its_launch(void **state) {
    (void)state;
    for (size_t late = 1; late <= 3; late += 2) {
        fly(50, 6, 0.02);
        arc.core_first = late;
        assert_true(fbfi_measure_drag(&arc, &s.log, 1e-4));
        assert_near(arc.drag.value, 0.02, 1e-10);
        assert_near(arc.velocity.value, 6, 1e-8);
        assert_near(arc.velocity.error, late > 1 ? 0.25 : 0, 1e-3);
        assert_near(arc.acceleration.value, -0.25, 1e-10);
    }
}

static void missing_frames_are_filled_in_from_a_parabola(void **state) {
    (void)state;
    fly(70, 6, 0.002);
    size_t kept = 0;
    for (size_t n = 0; n <= 70; n += n == 1 ? 4 : 1 + (n % 7 == 3) * (n % 5))
        s.samples[kept++] = s.samples[n];
    arc.last = arc.core_last = kept - 1;
    assert_true(fbfi_measure_drag(&arc, &s.log, 1e-4));
    assert_near(arc.drag.value, 0.002, 2e-7);
    assert_near(arc.velocity.value, 6, 2e-6);
    assert_near(arc.noise, 0, 1e-5);
}

static void each_estimate_scatters_by_its_error(void **state) {
    double squares[3] = {0};
    uint64_t seed = 1;
    (void)state;
    for (int trial = 0; trial < 1500; trial++) {
        fly(40, 1, 0.02);
        for (size_t n = 1; n < s.log.count; n++)
            s.samples[n].position += 0.01 * random_normal(&seed);
        fbfi_measure_drag(&arc, &s.log, 0.1);
        fbf_estimate parts[] = {arc.drag, arc.velocity, arc.acceleration};
        const double truths[] = {0.02, 1, -0.25};
        for (int n = 0; n < 3; n++) {
            squares[n] +=
                pow((parts[n].value - truths[n]) / parts[n].error, 2) / 1500;
            assert_near(parts[n].bounds.most - parts[n].value,
                        4 * parts[n].error, 1e-12);
            assert_near(parts[n].value - parts[n].bounds.least,
                        4 * parts[n].error, 1e-12);
        }
    }
    for (int n = 0; n < 3; n++)
        assert_near(sqrt(squares[n]), 0.88, 0.1);
}

static void a_long_flight_is_read_from_its_first_1024_samples(void **state) {
    (void)state;
    for (size_t spoilt = 1024; spoilt <= 1025; spoilt++) {
        fly(1500, 100, 1e-4);
        s.samples[spoilt].position += 1;
        fbfi_measure_drag(&arc, &s.log, 1e-6);
        assert_int_equal(fabs(arc.drag.value - 1e-4) < 1e-12, spoilt == 1025);
    }
}

static void drag_must_leave_only_noise_or_explain_nearly_all(void **state) {
    (void)state;
    fly(40, 5, 0.02);
    double gain = fbfi_gain_of_drag(s.samples + 1, 40);
    for (int faint = 0; faint <= 1; faint++) {
        /* A parabola and drag take up about a 40th of a jitter. */
        double size = sqrt(gain / 20 / 39) * (faint ? 0.92 : 1.08);
        fly(40, 5, 0.02);
        jitter(size);
        fbfi_measure_drag(&arc, &s.log, 1);
        double left = arc.noise;
        assert_near(left / size, sqrt(39 / 36.0), 0.005);
        /* In 41 samples, the noise may be out by 1.3 + 40 / 41. */
        assert_true(fbfi_measure_drag(&arc, &s.log, left / 2.26));
        assert_int_equal(fbfi_measure_drag(&arc, &s.log, left / 2.29), faint);
    }
    for (int over = 0; over <= 1; over++) {
        fly(12, 5, over ? 0.51 : 0.49);
        assert_int_equal(fbfi_measure_drag(&arc, &s.log, 1), !over);
    }
}

/* For a weak drag the residuals are a cubic, whose squares have a formula. */
static void the_gain_is_all_that_a_parabola_leaves(void **state) {
    const double k = 1e-4, n = 21, third = k * (0.25 + k * 2.5);
    double squares = n * (n * n - 1) * (n * n - 4) * (n * n - 9) / 2800;
    (void)state;
    fly(20, 5, k);
    assert_near(fbfi_gain_of_drag(s.samples, 21) / pow(third / 6, 2), squares,
                squares / 200);
    fly(20, 5, -k);
    assert_exact(fbfi_gain_of_drag(s.samples, 21), 0);
}

/* A drop through air, with every third frame missing, that was fitted 3% low.
 */
static double error_after_air(double air, double size, size_t count,
                              size_t flights, double drag) {
    fbf_finding g = {{-0.97, 1e-9, {-0.97, -0.97}}, 0, flights, 1};
    script_start(&s, 0, true);
    for (size_t n = 0; n < count; n++) {
        double t = floor(1.5 * (double)n);
        s.samples[5 + n] = (fbf_sample){t, -log(cosh(sqrt(air) * t)) / air};
    }
    s.log.count = 5 + count;
    jitter(size);
    s.stretches[1] = (fbf_stretch){
        .core_first = 5, .core_last = 4 + count, .drag.value = drag};
    fbfi_allow_for_air(&g, s.stretches, &s.log);
    assert_near(g.estimate.bounds.most + 0.97, 4 * g.estimate.error, 1e-8);
    return g.estimate.error;
}

/* The largest jitter through which air is still allowed for. */
static double air_shows_through(size_t flights) {
    double size = 1;
    while (error_after_air(1e-8, size, 401, flights, 0) > 1e-8)
        size *= 1.01;
    return size;
}

static void air_widens_the_error_by_the_gravity_it_implies(void **state) {
    (void)state;
    assert_near(error_after_air(1e-4, 0, 40, 1, 0), 0.03, 1e-4);
    assert_near(error_after_air(1e-4, 0, 40, 1, 0.01), 0.03, 1e-4);
    assert_near(error_after_air(1e-4, 0, 8, 1, 0), 0.03, 1e-4);
    assert_near(error_after_air(1e-4, 0, 7, 1, 0), 0, 1e-8);
    /* It must gain 2 variances in a lone flight, and 9 among several. */
    assert_near(air_shows_through(1) / air_shows_through(2), sqrt(9 / 2.0),
                0.07);
}

/* A fall under our own drag, which air fits worse. */
static void air_must_come_near_to_a_drag_that_was_found(void **state) {
    (void)state;
    for (int noisy = 0; noisy <= 1; noisy++) {
        fbf_finding g = {{-0.25, 1e-9, {0, 0}}, 0, 2, 0};
        fly(60, 0, 0.01);
        jitter(noisy ? 1 : 0.01);
        arc.drag.value = 0.01;
        fbfi_allow_for_air(&g, &arc, &s.log);
        assert_int_equal(g.estimate.error > 0.001, noisy);
        g.estimate.error = 0;
        fbfi_allow_for_air(&g, &arc, &s.log);
        assert_exact(g.estimate.error, 0);
    }
}

static void gravity_is_put_before_the_drag(void **state) {
    fbf_findings all = {
        1, {{.estimate = {-3, 0.3, {0, 0}}}, {.estimate = {7, 0, {0, 0}}}}};
    (void)state;
    fbfi_undo_drag(&all, (fbf_estimate){0.25, 0.15, {0, 0}});
    assert_near(all.found[0].estimate.value, -4, 1e-15);
    assert_near(all.found[0].estimate.error, 1.2, 1e-15);
    assert_exact(all.found[1].estimate.value, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flight_is_fitted_from_its_launch),
        cmocka_unit_test(missing_frames_are_filled_in_from_a_parabola),
        cmocka_unit_test(each_estimate_scatters_by_its_error),
        cmocka_unit_test(a_long_flight_is_read_from_its_first_1024_samples),
        cmocka_unit_test(drag_must_leave_only_noise_or_explain_nearly_all),
        cmocka_unit_test(the_gain_is_all_that_a_parabola_leaves),
        cmocka_unit_test(air_widens_the_error_by_the_gravity_it_implies),
        cmocka_unit_test(air_must_come_near_to_a_drag_that_was_found),
        cmocka_unit_test(gravity_is_put_before_the_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
