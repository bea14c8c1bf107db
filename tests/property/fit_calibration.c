/* The error bars are calibrated: over random games, the truth lies within two
 * printed errors about 95 times in 100. */
#include "fbf/fit.h"
#include "support/filming.h"

enum {
    ROOM = 50000
};

static fbf_sample samples[ROOM];
static fbf_stretch stretches[FBF_STRETCH_ROOM(ROOM)];

typedef enum kind {
    REPEATED,
    VARIED,
    COARSE,
    COARSE_VARIED,
    MIRRORED,
    NOISY,
    NOISY_AND_COARSE,
    UNEVEN,
    KINDS
} kind;

static scene any_scene(kind k, int jumps, uint64_t *seed) {
    scene s = {
        .gravity = random_real(seed, 0.1, 0.5), .jumps = jumps, .step = 0.01};
    s.speed = s.gravity * (k == MIRRORED ? random_int(seed, 14, 30)
                                         : random_real(seed, 14, 30));
    s.alike = k != VARIED && k != COARSE_VARIED;
    if (k == COARSE || k == COARSE_VARIED || k == MIRRORED ||
        k == NOISY_AND_COARSE)
        s.step = s.gravity * random_real(seed, 1, 2.5);
    if (k == NOISY || k == NOISY_AND_COARSE)
        s.noise = s.gravity * random_real(seed, 0.05, 1.2);
    if (k == UNEVEN) {
        s.uneven = 0.2;
        s.step = 0.001;
    }
    return s;
}

/* Misses, in printed errors. */
typedef struct score {
    double count, within, squares;
} score;

static void note(score *s, fbf_estimate e, double truth) {
    assert_true(e.error > 0 && fbf_range_contains(e.bounds, e.value));
    s->count++;
    s->within += fabs(e.value - truth) <= 2 * e.error;
    s->squares += pow((e.value - truth) / e.error, 2);
}

/* Chance alone moves the share by `luck` or so. Errors that were far too large
 * would pass the test of the share, but not the last. A few of the noisiest
 * games are refused, and are not counted. */
static void assert_calibrated(score s, double games) {
    double luck = sqrt(0.95 * 0.05 / s.count);
    assert_true(s.count >= 0.9 * games);
    assert_near(s.within / s.count, 0.955, 0.01 + 3 * luck);
    assert_near(sqrt(s.squares / s.count), 0.9, 0.15 + 2 / sqrt(s.count));
}

/* How uneven steps mislead depends on the update order, which is not known, so
 * their errors are allowed to be up to twice too large. */
static void assert_cautious(score s, double games) {
    assert_true(s.count >= 0.9 * games && s.within >= 0.93 * s.count);
    assert_true(sqrt(s.squares / s.count) > 0.5);
}

static void play(score *gravity, score *launch, kind k, int jumps, int games,
                 uint64_t *seed) {
    for (int game = 0; game < games; game++) {
        scene s = any_scene(k, jumps, seed);
        fbf_log log = {samples, film(samples, ROOM, &s, seed), s.step, true, 0};
        fbf_fit fit;
        assert_int_equal(fbf_fit_recording(&fit, stretches,
                                           FBF_STRETCH_ROOM(ROOM), &log,
                                           FBF_FIT_FALL),
                         FBF_OK);
        if (fit.trust == FBF_TRUST_NONE)
            continue;
        assert_int_equal(fit.trust, FBF_TRUST_ESTIMATED);
        note(gravity, fit.gravities.found->estimate, -s.gravity);
        /* On uneven frames, no two first steps are alike. */
        if (fit.launches.count && k != UNEVEN)
            note(launch, fit.launches.found->estimate, s.speed - s.gravity);
    }
}

static void each_kind_of_log_is_calibrated(void **state) {
    static const int jumps[] = {1, 4, 24}, games[] = {300, 100, 30};
    uint64_t seed = 1;
    (void)state;
    for (kind k = REPEATED; k < KINDS; k++)
        for (int n = 0; n < 3; n++) {
            score gravity = {0}, launch = {0};
            play(&gravity, &launch, k, jumps[n], games[n], &seed);
            if (k == UNEVEN) {
                assert_cautious(gravity, games[n]);
                continue;
            }
            assert_calibrated(gravity, games[n]);
            assert_calibrated(launch, games[n]);
        }
}

static void six_hundred_jumps_are_calibrated(void **state) {
    score gravity = {0}, launch = {0};
    uint64_t seed = 1;
    (void)state;
    for (kind k = REPEATED; k < KINDS; k++)
        play(&gravity, &launch, k, 600, 5, &seed);
    assert_calibrated(gravity, 5 * KINDS);
    assert_calibrated(launch, 5 * (KINDS - 1));
}

static void a_short_filmed_drop_is_calibrated(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t count = 8; count <= 14; count += 6) {
        score gravity = {0};
        for (int game = 0; game < 2000; game++) {
            scene s = {.gravity = 9.81 / 900,
                       .noise = random_real(&seed, 1e-4, 1e-3),
                       .step = 1e-6};
            for (size_t n = 0; n < count; n++)
                samples[n] = (fbf_sample){
                    (double)n,
                    as_seen(&s, 2 - s.gravity * (double)(n * n) / 2, &seed)};
            fbf_log log = {samples, count, s.step, true, 0};
            fbf_fit fit;
            fbf_fit_recording(&fit, stretches, count, &log, FBF_FIT_FALL);
            if (fit.trust != FBF_TRUST_NONE)
                note(&gravity, fit.gravities.found->estimate, -s.gravity);
        }
        assert_calibrated(gravity, 2000);
    }
}

/* The geometric mean over some games, since one game's is itself noisy. */
static double error_of(scene s, int jumps) {
    uint64_t seed = 1;
    double product = 1;
    s.jumps = jumps;
    for (int game = 0; game < 10; game++) {
        fbf_fit fit;
        seed = s.noise > 0 ? seed : 1;
        fbf_log log = {samples, film(samples, ROOM, &s, &seed), s.step, true,
                       0};
        fbf_fit_recording(&fit, stretches, FBF_STRETCH_ROOM(ROOM), &log,
                          FBF_FIT_FALL);
        product *= fit.gravities.found->estimate.error;
    }
    return pow(product, 0.1);
}

static void only_fresh_errors_average_away(void **state) {
    scene s = {.speed = 5.13, .gravity = 0.2317, .alike = true, .step = 0.01};
    (void)state;
    assert_near(error_of(s, 25) / error_of(s, 1), 1, 1e-6);
    s.noise = 0.05;
    assert_near(error_of(s, 25) / error_of(s, 1), 0.2, 0.05);
}

static void drag_is_calibrated(void **state) {
    score drag = {0};
    double gravities = 0;
    uint64_t seed = 1;
    (void)state;
    for (int game = 0; game < 200; game++) {
        scene s = any_scene(REPEATED, 1 + game % 3, &seed);
        s.drag = random_real(&seed, 0.005, 0.03);
        s.noise = game % 2 ? 0.02 : 0;
        fbf_log log = {samples, film(samples, ROOM, &s, &seed), s.step, true,
                       0};
        fbf_fit fit;
        fbf_fit_recording(&fit, stretches, FBF_STRETCH_ROOM(ROOM), &log,
                          FBF_FIT_FALL);
        if (fit.trust == FBF_TRUST_NONE || fit.drag.value == 0)
            continue;
        fbf_estimate g = fit.gravities.found->estimate;
        note(&drag, fit.drag, s.drag);
        gravities += fabs(g.value + s.gravity) <= 2 * g.error;
        assert_true(g.error < s.gravity / 100);
    }
    assert_calibrated(drag, 200);
    assert_true(gravities > 0.92 * drag.count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_log_is_calibrated),
        cmocka_unit_test(six_hundred_jumps_are_calibrated),
        cmocka_unit_test(a_short_filmed_drop_is_calibrated),
        cmocka_unit_test(only_fresh_errors_average_away),
        cmocka_unit_test(drag_is_calibrated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
