/* Roughness and noise, against worked values. */
#include "fbf/fit_noise.h"
#include "support/stretches.h"

static script s;

static void the_busiest_part_has_the_most_moves(void **state) {
    (void)state;
    for (int still = 0; still <= 7000; still += 3500) {
        script_start(&s, 0.5, true);
        script_steps(&s, still, 0, 0);
        script_steps(&s, 5999, 1, 0);
        script_steps(&s, 1, 0, 0);
        script_steps(&s, 50, 1, 0);
        fbf_log part = fbfi_busiest_part(&s.log);
        assert_true(part.samples == s.samples + still && part.count == 6000 &&
                    part.spread == 0.5);
    }
    script_start(&s, 0, false);
    script_steps(&s, 6000, 0, 0);
    assert_int_equal(fbfi_busiest_part(&s.log).count, 6000);
    s.samples[6000].position++;
    assert_true(fbfi_busiest_part(&s.log).samples == s.samples + 1);
    s.log.count = 5999;
    assert_int_equal(fbfi_busiest_part(&s.log).count, 5999);
}

static void steps_of(const double *steps, int count, double spread) {
    script_start(&s, spread, true);
    for (int n = 0; n < count; n++)
        script_steps(&s, 1, steps[n], 0);
}

static void the_usual_roughness_is_a_geometric_mean(void **state) {
    /* The third differences are 0, 2, -4 and 18; the least speeds 0, 0, 0, 0.
     */
    const double launch[] = {0, 0, 0, 2, 0, 16}, flight[] = {-1, -3, -7, -3};
    (void)state;
    steps_of(launch, 6, 0);
    assert_near(fbfi_usual_roughness(&s.log, 0, false), cbrt(144) / sqrt(20),
                1e-12);
    assert_near(fbfi_usual_roughness(&s.log, 0, true),
                pow(8, 0.1) * pow(18, 0.8) / sqrt(20), 1e-12);
    assert_near(fbfi_usual_roughness(&s.log, 1, false), cbrt(18 / sqrt(20)),
                1e-12);
    s.samples[6].frame += 20;
    assert_near(fbfi_usual_roughness(&s.log, 0, false), sqrt(8 / 20.0), 1e-12);
    s.log.count = 4;
    assert_exact(
        fbfi_usual_roughness(&s.log, 1, false) + fbfi_measure_noise(&s.log), 0);
    /* These have 2 and 8, at the speeds 1 and 3. */
    steps_of(flight, 4, 0);
    assert_near(fbfi_usual_roughness(&s.log, 0, true),
                pow(2 * 512, 0.25) / sqrt(20), 1e-8);
    assert_near(fbfi_measure_noise(&s.log), sqrt((4 + 3 * 64) / 80.0), 1e-8);
}

/* A parabola with one sample displaced, which makes four rough windows. */
static double noise_with_spike(double spike, double spread) {
    script_start(&s, spread, true);
    script_steps(&s, 43, 1e6, 0);
    s.samples[20].position += spike;
    return fbfi_measure_noise(&s.log);
}

static void events_are_left_out_of_the_noise(void **state) {
    double limit = 3.5 * sqrt(20) / 3;
    (void)state;
    assert_near(noise_with_spike(limit * 0.99, sqrt(12)),
                limit * 0.99 / sqrt(41), 1e-5);
    assert_near(noise_with_spike(limit * 1.01, sqrt(12)),
                limit * 1.01 * sqrt(0.1 / 39), 1e-5);
    assert_near(noise_with_spike(1, 0), 0, 1e-9);
}

/* Slow steps count for little, but they do count, and standing does not. */
static void noise_is_the_same_at_any_scale(void **state) {
    double noises[2];
    (void)state;
    for (int small = 0; small <= 1; small++) {
        double scale = small ? 1 / 1024.0 : 1024;
        script_start(&s, 0, true);
        script_steps(&s, 30, 0, 0);
        for (int n = 0; n < 60; n++)
            script_steps(&s, 1, scale * (n % 2 ? 1.01 : 0.99), 0);
        noises[small] = fbfi_measure_noise(&s.log) / scale;
        assert_true(fbfi_usual_roughness(&s.log, 0, false) > scale / 200);
    }
    /* Each third difference is 0.04. */
    assert_near(noises[0], 0.04 / sqrt(20), 1e-9);
    assert_near(noises[1], 0.04 / sqrt(20), 1e-9);
}

static void the_band_is_wider_for_few_or_uneven_samples(void **state) {
    (void)state;
    script_start(&s, 0, true);
    script_steps(&s, 15, 1, 0);
    s.samples[16].frame = 0.5;
    assert_exact(fbfi_noise_band(0.5, &s.log), 6);
    s.samples[0].frame -= 0.5;
    assert_exact(fbfi_noise_band(0.5, &s.log), 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_busiest_part_has_the_most_moves),
        cmocka_unit_test(the_usual_roughness_is_a_geometric_mean),
        cmocka_unit_test(events_are_left_out_of_the_noise),
        cmocka_unit_test(noise_is_the_same_at_any_scale),
        cmocka_unit_test(the_band_is_wider_for_few_or_uneven_samples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
