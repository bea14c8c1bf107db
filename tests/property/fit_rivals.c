/* Motions that a parabola nearly fits: smooth curves, falls through air, and
 * whole pixels with a faint noise. */
#include "fbf/fit.h"
#include "support/filming.h"

enum {
    ROOM = 600
};

static fbf_sample samples[ROOM];
static fbf_stretch stretches[FBF_STRETCH_ROOM(ROOM)];

static fbf_fit fitted(size_t count, double spread) {
    fbf_log log = {samples, count, spread, spread < 0.5, 0};
    fbf_fit fit;
    assert_int_equal(fbf_fit_recording(&fit, stretches, FBF_STRETCH_ROOM(ROOM),
                                       &log, FBF_FIT_FALL),
                     FBF_OK);
    return fit;
}

/* From 0 to about 1, for a time that counts hops. */
static double smooth_motion(int kind, double t) {
    const double pi = acos(-1);
    double u = fmin(fmod(t, 1.5), 1), there = fabs(fmod(t, 2) - 1);
    const double heights[] = {fabs(sin(pi * t)),
                              sin(pi * u),
                              pow(sin(pi * u), 2),
                              1 - pow(2 * u - 1, 4),
                              sqrt(u * (1 - u)) * 2,
                              6.75 * u * (1 - u) * (1 - u),
                              exp(-t / 4) * cos(pi * t),
                              exp(-8 * there * there),
                              there * there * (3 - 2 * there),
                              1 - u * u * u};
    return heights[kind];
}

/* Rounded to two places, in whole pixels, or with a noise of a fifth of one. */
static fbf_fit seen(int how, size_t count, uint64_t *seed) {
    scene eye = {.step = how == 1 ? 1 : 0.01, .noise = how == 2 ? 0.2 : 0};
    for (size_t n = 0; n < count; n++)
        samples[n].position = as_seen(&eye, samples[n].position, seed);
    return fitted(count, eye.step);
}

/* A coarse log of a small hop may be a jump's too, but then it is unproven. */
static void smooth_motions_get_no_gravity(void **state) {
    uint64_t seed = 1;
    int trusted[3] = {0}, unwarned = 0;
    (void)state;
    for (int i = 0; i < 600; i++) {
        double height = random_real(&seed, 25, 200);
        double frames = random_real(&seed, 25, 70);
        size_t count = (size_t)(frames * random_real(&seed, 1.6, 8));
        for (size_t n = 0; n < count; n++)
            samples[n] = (fbf_sample){
                (double)n, height * smooth_motion(i % 10, (double)n / frames)};
        fbf_fit fit = seen(i % 3, count, &seed);
        trusted[i % 3] += fit.trust != FBF_TRUST_NONE;
        unwarned += fit.trust != FBF_TRUST_NONE && !fit.unproven;
    }
    /* Of 200 each. Short half-circles are the hardest. */
    assert_true(trusted[0] <= 4 && trusted[1] <= 20 && trusted[2] <= 20);
    assert_true(unwarned <= 4);
}

/* The gravity that acts at a speed: plain, heavier in the fall, with a hang at
 * the top, or with both. */
static double gravity_at(int kind, double share_of_launch) {
    return (kind % 2 && share_of_launch <= 0 ? 2 : 1) *
           (kind > 1 && fabs(share_of_launch) < 0.3 ? 0.5 : 1);
}

static void stepped_gravities_are_found(void **state) {
    uint64_t seed = 1;
    int answered[4][3] = {{0}}, held = 0, all = 0;
    (void)state;
    for (int i = 0; i < 480; i++) {
        double g = random_real(&seed, 0.15, 0.4), y = 0, v = 0;
        double launch = g * random_real(&seed, 18, 28);
        size_t count = (size_t)random_int(&seed, 200, ROOM);
        for (size_t n = 0; n < count; n++) {
            samples[n] = (fbf_sample){(double)n, y};
            v = n % 100 == 9 ? launch : v;
            v -= g * gravity_at(i % 4, v / launch);
            y = fmax(y + v, 0);
        }
        fbf_fit fit = seen(i % 3, count, &seed);
        if (fit.trust == FBF_TRUST_NONE)
            continue;
        fbf_estimate e = fit.gravities.found->estimate;
        double nearest = -g * exp2(round(log2(e.value / -g)));
        answered[i % 4][i % 3]++;
        all++;
        held += e.error > 0 ? fabs(e.value - nearest) <= 2 * e.error
                            : fbf_range_contains(e.bounds, nearest);
        assert_exact(fit.drag.value, 0);
    }
    for (int how = 0; how < 3; how++) {
        assert_true(answered[0][how] >= 39 && answered[1][how] >= 37);
        assert_true(answered[2][how] >= 32);
    }
    /* Three knots are more than a coarse log can tell from a curve. */
    assert_true(answered[3][0] >= 38);
    assert_true(100 * held >= 92 * all);
}

static void noisy_jumps_keep_their_gravity(void **state) {
    uint64_t seed = 1;
    int trusted = 0;
    (void)state;
    for (int i = 0; i < 100; i++) {
        scene jumps = {.gravity = 0.25, .jumps = 1 + i % 8, .noise = 0.3};
        jumps.speed = random_real(&seed, 4, 7);
        trusted += fitted(film(samples, ROOM, &jumps, &seed), 0.001).trust ==
                   FBF_TRUST_ESTIMATED;
    }
    assert_true(trusted >= 95);
}

static void slow_bounces_are_not_one_bent_flight(void **state) {
    uint64_t seed = 1;
    int trusted = 0;
    (void)state;
    for (int i = 0; i < 10; i++) {
        double lasts = random_real(&seed, 150, 200), t = 0;
        for (size_t n = 0; n < ROOM; n++, t++) {
            if (t > lasts) {
                t -= lasts;
                lasts *= 0.85;
            }
            samples[n] = (fbf_sample){(double)n, 0.01 * t * (lasts - t) +
                                                     random_normal(&seed)};
        }
        fbf_fit fit = fitted(ROOM, 0.001);
        trusted += fit.trust == FBF_TRUST_ESTIMATED;
        assert_near(fit.gravities.found->estimate.value, -0.02, 0.001);
    }
    assert_true(trusted >= 9);
}

/* A second of free fall, filmed at 62.5 frames a second to 2 mm. */
static void air_is_refused_or_within_the_error(void **state) {
    const double truth = -9.81 * 0.016 * 0.016;
    uint64_t seed = 1;
    int answered = 0, held = 0, sharp = 0;
    (void)state;
    for (int i = 0; i < 300; i++) {
        double air = i % 3 ? 0.004 * pow(25, random_real(&seed, 0, 1)) : 1e-9;
        for (size_t n = 0; n < 63; n++) {
            double t = 0.016 * (double)n;
            double fallen = log(cosh(sqrt(9.81 * air) * t)) / air;
            samples[n] =
                (fbf_sample){(double)n, 0.002 * random_normal(&seed) - fallen};
        }
        fbf_fit fit = fitted(63, 1e-5);
        if (fit.trust == FBF_TRUST_NONE)
            continue;
        fbf_estimate g = fit.gravities.found->estimate;
        answered += i % 3 > 0;
        held += i % 3 > 0 && fabs(g.value - truth) <= 2 * g.error;
        sharp += i % 3 == 0 && g.error < 0.002 * fabs(truth);
    }
    assert_true(answered >= 100 && 100 * held >= 93 * answered);
    /* With no air, the error is seldom widened. */
    assert_true(sharp >= 85);
}

static void faint_noise_is_seldom_called_bounded_wrongly(void **state) {
    uint64_t seed = 1;
    int wrong = 0;
    (void)state;
    for (int i = 0; i < 300; i++) {
        scene jumps = {.jumps = 3, .alike = true, .step = 1, .noise = 0.1};
        jumps.gravity = random_real(&seed, 0.15, 0.4);
        jumps.speed = random_real(&seed, 4, 7);
        fbf_fit fit = fitted(film(samples, ROOM, &jumps, &seed), 1);
        wrong += fit.trust == FBF_TRUST_BOUNDED &&
                 !fbf_range_contains(fit.gravities.found->estimate.bounds,
                                     -jumps.gravity);
    }
    /* Some of these logs are also the floor of a slightly different jump. */
    assert_true(wrong <= 24);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smooth_motions_get_no_gravity),
        cmocka_unit_test(stepped_gravities_are_found),
        cmocka_unit_test(noisy_jumps_keep_their_gravity),
        cmocka_unit_test(slow_bounces_are_not_one_bent_flight),
        cmocka_unit_test(air_is_refused_or_within_the_error),
        cmocka_unit_test(faint_noise_is_seldom_called_bounded_wrongly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
