/* Tangled from chapters/checks/12-logs.nw (edit it there; checksum 2296112310) */
#include "fbf/fit.h"
#include "fbf/fit_shape.h"
#include "fbf/region.h"
#include "support/filming.h"

#include <stdlib.h>

/* Accelerating first, in raw 8.8 words, from subpixel 0. */
static void log_whole_pixels(fbf_sample *s, int count, double speed,
                             double gravity) {
    double y = 0;
    for (int n = 0; n < count; n++, speed -= gravity, y += speed)
        s[n] = (fbf_sample){n, floor(y / 256)};
}

static bool can_leave(const fbf_sample *s, int count, int speed, int gravity) {
    for (int subpixel = 0; subpixel < 256; subpixel++) {
        int n = 0, y = subpixel, v = speed;
        for (; n < count && floor(y / 256.0) == s[n].position; n++)
            y += v -= gravity;
        if (n == count)
            return true;
    }
    return false;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) -
           (*(const double *)a < *(const double *)b);
}

enum {
    ROOM = 1000
};

static fbf_sample samples[ROOM];
static fbf_stretch stretches[FBF_STRETCH_ROOM(ROOM)];

static fbf_fit fit_of(size_t count, double spread) {
    fbf_log log = {samples, count, spread, true, 0};
    fbf_fit fit;
    fbf_fit_recording(&fit, stretches, FBF_STRETCH_ROOM(ROOM), &log,
                      FBF_FIT_FALL);
    assert_int_equal(fit.trust, FBF_TRUST_ESTIMATED);
    return fit;
}

#include "support/claim.h"

static void claim_mean_step(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        double y[60] = {random_real(&seed, -500, 500)};
        double d = random_real(&seed, -9, 9), a = random_real(&seed, -1, 1);
        for (int k = 0; k < 59; k++)
            y[k + 1] = y[k] + (d + a * k);
        int h = random_int(&seed, 0, 19), i = h + random_int(&seed, 1, 20),
            j = i + random_int(&seed, 1, 20);
        fbf_sample s[] = {{h, y[h]}, {i, y[i]}, {j, y[j]}};
        assert_near((y[j] - y[i]) / (j - i), d + a * (i + j - 1) / 2, 1e-11);
        assert_near(fbf_parabola_through(s).velocity, d + a * h, 1e-11);
        assert_near(fbf_parabola_through(s).acceleration, a, 1e-11);
    }
}

static void claim_hidden_order(void **state) {
    (void)state;
    fbf_estimate d = {.value = 4.73}, a = {.value = -0.27};
    double v[3], y[3] = {0, 0, 0}, wanted = 0;
    v[0] = fbf_fit_launch_speed(FBF_EULER, d, a).value;
    v[1] = fbf_fit_launch_speed(FBF_SEMI_IMPLICIT, d, a).value;
    v[2] = fbf_fit_launch_speed(FBF_TRAPEZOID, d, a).value;
    for (int n = 0; n < 40; n++) {
        wanted += 4.73 - 0.27 * n;
        y[0] += v[0];
        y[1] += v[1] - 0.27;
        y[2] += (v[2] + (v[2] - 0.27)) / 2;
        for (int method = 0; method < 3; method++) {
            v[method] -= 0.27;
            assert_near(y[method], wanted, 1e-11);
        }
    }
}

static void claim_pairs_suffice(void **state) {
    (void)state;
    const int jumps[][3] = {
        {0x400, 0x40, 10}, {0x6B8, 0x38, 23}, {0x355, 0x2B, 7}, {-0x133, 0x61, 16}};
    for (int n = 0; n < 4; n++) {
        int speed = jumps[n][0], gravity = jumps[n][1], count = jumps[n][2],
            allowed = 0;
        fbf_region region;
        log_whole_pixels(samples, count, speed, gravity);
        fbf_region_find(&region, samples, (size_t)count, 0, 255 / 256.0);
        for (int v = speed - 200; v < speed + 200; v++)
            for (int g = gravity - 60; g < gravity + 60; g++) {
                fbf_parabola p = {(v - g) / 256.0, -g / 256.0};
                bool can = can_leave(samples, count, v, g);
                assert_true(fbf_region_contains(&region, p) == can);
                allowed += can;
            }
        assert_true(allowed > 1);
    }
}

static void claim_cores(void **state) {
    (void)state;
    uint64_t seed = 1;
    int tried = 0;
    for (int trial = 0; trial < 600; trial++) {
        size_t ends[4] = {0};
        double y = random_real(&seed, 0, 1), v = 6, a = -0.19;
        for (int k = 1; k < 4; k++)
            ends[k] = ends[k - 1] + (size_t)random_int(&seed, 25, 45);
        for (size_t n = 0; n <= ends[3]; n++, y += v, v += a) {
            samples[n] = (fbf_sample){(double)n, floor(y)};
            if (n == ends[1] || n == ends[2]) {
                v += trial % 2 ? random_real(&seed, -2, 2) : 0;
                a = n == ends[1] ? random_real(&seed, -0.6, -0.3) : -0.11;
            }
        }
        fbf_log log = {samples, ends[3] + 1, 1, false, 0};
        size_t breaks = 0, count = fbf_stretch_split(stretches, &log);
        for (size_t at = 0; at < ends[3]; breaks++)
            at = fbf_region_reach(samples, at, ends[3], 1);
        assert_true(breaks <= 3);
        for (size_t k = 0; count == 3 && k < 3; k++, tried++)
            assert_true(stretches[k].core_first >= ends[k] &&
                        stretches[k].core_last <= ends[k + 1] + 1);
    }
    assert_true(tried > 1500);
}

static void claim_quorum(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t count = 1; count <= 40; count++) {
        double lows[40], highs[40], side = count % 8 < 4 ? 1 : -1,
                                    truth = 0.3 - side / 10;
        size_t wrong = count / 4;
        fbf_findings found;
        for (size_t n = 0; n < count; n++) {
            double near = n < wrong ? random_real(&seed, 0.01, 0.09)
                                    : random_real(&seed, 0.11, 0.2);
            double far = random_real(&seed, 0.01, 0.2);
            lows[n] = 0.3 - (side > 0 ? near : far);
            highs[n] = 0.3 + (side > 0 ? far : near);
            stretches[n] =
                (fbf_stretch){.last = 10,
                              .acceleration = {0.3, 0, {lows[n], highs[n]}},
                              .ballot = FBF_BALLOT_OPEN};
        }
        fbf_findings_elect(&found, stretches, count, FBF_ASK_GRAVITY);
        fbf_range bounds = found.found->estimate.bounds;
        qsort(lows, count, sizeof *lows, compare);
        qsort(highs, count, sizeof *highs, compare);
        assert_true(bounds.least <= truth && bounds.most >= truth);
        assert_near(bounds.least, lows[count - 1 - wrong], 1e-9);
        assert_near(bounds.most, highs[wrong], 1e-9);
    }
}

static void claim_least_squares(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int count = 3; count < 60; count = 2 * count + 1) {
        double squares = 0, sigma = 0.03, n = count;
        fbf_estimate d, a;
        for (int trial = 0; trial < 4000; trial++) {
            for (int k = 0; k < count; k++)
                samples[k] = (fbf_sample){k + 70, 5.1 * k - 0.15 * k * k +
                                                      sigma * random_normal(&seed)};
            fbf_parabola_least_squares(&d, &a, samples, (size_t)count, 70, sigma);
            squares += pow(a.value + 0.3, 2);
        }
        double claimed = sigma * sqrt(720 / (n * (n * n - 1) * (n * n - 4)));
        assert_near(a.error / claimed, 1, 1e-12);
        assert_near(sqrt(squares / 4000) / claimed, 1, 0.04);
    }
}

static void claim_shared_errors(void **state) {
    (void)state;
    /* Nine jumps, whose noise is partly the same each time and partly fresh. */
    uint64_t seed = 1;
    for (int quarters = 0; quarters <= 4; quarters += 2) {
        double rho = quarters / 4.0, squares = 0, printed = 0, each = 0, whole = 0, common[52];
        for (int game = 0; game < 300; game++) {
            for (int n = 0; n < 52; n++)
                common[n] = sqrt(rho) * random_normal(&seed);
            for (int n = 0; n < 9 * 52; n++) {
                double t = n % 52 - 6, noise = common[n % 52] +
                                               sqrt(1 - rho) * random_normal(&seed);
                samples[n] =
                    (fbf_sample){n, fmax(0, 0.137 * t * (40 - t)) + 0.01 * noise};
            }
            fbf_log log = {samples, 9 * 52UL, 0.08, true, 0};
            fbf_fit fit;
            fbf_fit_log(&fit, stretches, FBF_STRETCH_ROOM(ROOM), &log);
            fbf_estimate g = fit.gravities.found->estimate;
            /* A jump that the noise has split has an error of another size. */
            if (fit.stretches > 19)
                continue;
            squares += pow(g.value + 0.274, 2);
            printed += g.error;
            each += stretches[fit.gravities.found->example].acceleration.error;
            whole++;
        }
        assert_true(whole > 280);
        double one = 0.01 * sqrt(720 / pow(39, 5)),
               claimed = one * sqrt((1 + 8 * rho) / 9);
        assert_near(sqrt(squares / whole) / claimed, 1, 0.13);
        assert_near(printed / each / (claimed / one), 1, 0.1);
    }
}

static void claim_third_difference(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int gaps = 0; gaps <= 1; gaps++) {
        double squares = 0, measured = 0, sigma = 0.07;
        for (int trial = 0; trial < 20; trial++) {
            for (int n = 0; n < ROOM; n++) {
                int t = n + gaps * (n / 3);
                samples[n] = (fbf_sample){t, 3.3 * t + 0.137 * t * t +
                                                 sigma * random_normal(&seed)};
            }
            for (const fbf_sample *p = samples; p + 3 < samples + ROOM; p++)
                squares += pow(p[3].position - 3 * p[2].position +
                                   3 * p[1].position - p->position,
                               2) /
                           (20 * (ROOM - 3));
            measured += fit_of(ROOM, 0.001).noise / 20;
        }
        assert_true(gaps || fabs(sqrt(squares / 20) / sigma - 1) < 0.025);
        assert_near(measured / sigma, 1, 0.03);
    }
}

static void claim_drag_parabola(void **state) {
    (void)state;
    for (double k = 0.003; k < 0.1; k *= 3) {
        double y = 41.7, d = 6.1, g = -0.27, sum = 0, z[50];
        for (int n = 0; n < 50; n++, sum += y, y += d, d = (1 - k) * (d + g)) {
            samples[n] = (fbf_sample){n, y};
            z[n] = y + k * sum;
            assert_true(n < 2 ||
                        fabs(z[n] - 2 * z[n - 1] + z[n - 2] - (1 - k) * g) < 1e-11);
        }
        fbf_fit fit = fit_of(50, 1e-6);
        assert_near(fit.drag.value, k, 1e-9);
        assert_near(fit.gravities.found->estimate.value, g, 1e-9);
    }
}

static void claim_shape_gain(void **state) {
    (void)state;
    /* Only the right gains pick the very frames on which gravity changed. */
    uint64_t seed = 1;
    int found = 0;
    for (int trial = 0; trial < 300; trial++) {
        int first = (int)random_int(&seed, 7, 16);
        int second = trial % 2 ? (int)random_int(&seed, 23, 32) : 99;
        double y = 0.3, d = random_real(&seed, 4, 7), g = -0.23;
        double then = g * random_real(&seed, 1.6, 2.5);
        for (int n = 0; n < 40; n++, y += d, d += g) {
            samples[n] = (fbf_sample){n, y};
            if (n + 1 == first)
                g = then;
            else if (n + 1 == second)
                g = then / 3;
        }
        fbf_log log = {samples, 40, 1e-3, true, 0};
        fbfi_walk walk = {.log = &log, .noise = 1e-4};
        fbfi_study study = fbfi_study_arc(&(fbf_stretch){.core_last = 39}, &walk);
        if (study.change <= 0.1) /* too slight to be looked for */
            continue;
        found++;
        assert_int_equal(study.knot_count, 1 + trial % 2);
        assert_int_equal(study.knots[0], first);
        assert_int_equal(study.knots[1], trial % 2 ? second : first);
    }
    assert_true(found > 250);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        claim_test("Claim 12.1 (mean-step)", claim_mean_step),
        claim_test("Claim 12.2 (hidden-order)", claim_hidden_order),
        claim_test("Claim 12.3 (pairs-suffice)", claim_pairs_suffice),
        claim_test("Claim 12.4 (cores)", claim_cores),
        claim_test("Claim 12.5 (quorum)", claim_quorum),
        claim_test("Claim 12.6 (least-squares)", claim_least_squares),
        claim_test("Claim 12.7 (shared-errors)", claim_shared_errors),
        claim_test("Claim 12.8 (third-difference)", claim_third_difference),
        claim_test("Claim 12.9 (drag-parabola)", claim_drag_parabola),
        claim_test("Claim 12.10 (shape-gain)", claim_shape_gain),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
