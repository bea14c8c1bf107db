/* The promises of estimate.h, parabola.h and region.h. */
#include "fbf/region.h"
#include "fbf/estimate.h"
#include "fbf/parabola.h"
#include "support/check.h"

static void ranges_have_their_simplest_numbers(void **state) {
    const double cases[][3] = {{-9, 1, 0},           {0, 9, 0},
                               {-9, 0, 0},           {0.9, 1.4, 1},
                               {2.9, 3, 3},          {-0.3, -0.2, -0.25},
                               {0.18, 0.19, 0.1875}, {5.5, 8.25, 7},
                               {1.5, 1.7, 1.5},      {0.1, 0.1, 0.1}};
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_exact(fbf_range_simplest((fbf_range){cases[i][0], cases[i][1]}),
                     cases[i][2]);
    assert_true(fbf_estimate_is_clear((fbf_estimate){0, 0, {-4.9, -3.1}}));
    assert_true(fbf_estimate_is_clear((fbf_estimate){0, 0, {3.1, 4.9}}));
    assert_false(fbf_estimate_is_clear((fbf_estimate){0, 0, {3, 5}}));
    assert_false(fbf_estimate_is_clear((fbf_estimate){0, 0, {0, 0}}));
}

/* Samples on uneven frames, each up to `spread` below a random parabola. */
static fbf_parabola scatter(fbf_sample *s, size_t count, double origin,
                            double spread, uint64_t *seed) {
    fbf_parabola p = {random_real(seed, -9, 9), random_real(seed, -1, 1)};
    double frame = origin + random_int(seed, -20, 20),
           start = random_real(seed, -999, 999);
    for (size_t n = 0; n < count; n++, frame += random_int(seed, 1, 3)) {
        double t = frame - origin;
        s[n] = (fbf_sample){frame, start + p.velocity * t +
                                       p.acceleration * t * (t - 1) / 2 -
                                       random_real(seed, 0, spread)};
    }
    return p;
}

/* Least squares is linear, so moving each sample in turn shows its weight. */
static void least_squares_is_exact_and_knows_its_error(void **state) {
    uint64_t seed = 1;
    fbf_sample s[12];
    fbf_estimate v, a, moved_v, moved_a;
    (void)state;
    for (size_t count = 3; count <= 12; count++) {
        fbf_parabola p = scatter(s, count, 50, 0, &seed);
        double v_squares = 0, a_squares = 0;
        assert_int_equal(fbf_parabola_least_squares(&v, &a, s, count, 50, 3),
                         FBF_OK);
        assert_near(v.value, p.velocity, 1e-9);
        assert_near(a.value, p.acceleration, 1e-9);
        for (size_t n = 0; n < count; s[n++].position--) {
            s[n].position++;
            fbf_parabola_least_squares(&moved_v, &moved_a, s, count, 50, 3);
            v_squares += pow(moved_v.value - v.value, 2);
            a_squares += pow(moved_a.value - a.value, 2);
        }
        assert_near(v.error, 3 * sqrt(v_squares), 1e-9);
        assert_near(a.error, 3 * sqrt(a_squares), 1e-9);
    }
    assert_int_equal(fbf_parabola_least_squares(&v, &a, s, 2, 0, 1),
                     FBF_TOO_FEW_SAMPLES);
}

static double band(const fbf_sample *s, size_t count, double origin,
                   fbf_parabola p) {
    double least = INFINITY, most = -INFINITY;
    for (size_t n = 0; n < count; n++) {
        double t = s[n].frame - origin;
        double miss =
            s[n].position - p.velocity * t - p.acceleration * t * (t - 1) / 2;
        least = fmin(least, miss);
        most = fmax(most, miss);
    }
    return most - least;
}

static void a_region_is_exactly_what_fits(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 600; i++) {
        fbf_sample s[40];
        fbf_region region;
        fbf_range v, a;
        size_t count = (size_t)random_int(&seed, 3, i % 2 ? 5 : 40);
        double spread = pow(10, random_real(&seed, -2, 1));
        fbf_parabola truth = scatter(s, count, 100, spread, &seed);
        fbf_region_find(&region, s, count, 100, spread);
        assert_true(fbf_region_contains(&region, truth));
        for (size_t n = 0; n < region.count; n++)
            assert_near(band(s, count, 100, region.corners[n]), spread,
                        1e-7 * spread);
        fbf_region_bounds(&v, &a, &region);
        for (size_t n = 0; n < region.count; n++)
            assert_true(fbf_range_contains(v, region.corners[n].velocity));
        for (int k = 0; k < 20; k++) {
            fbf_parabola p = {random_real(&seed, v.least, v.most),
                              random_real(&seed, a.least, a.most)};
            assert_true(fbf_region_contains(&region, p) ==
                        (band(s, count, 100, p) <= spread));
        }
        fbf_range part = {(3 * a.least + a.most) / 4, fbf_range_middle(a)};
        fbf_region_narrow(&region, part);
        fbf_region_bounds(&v, &a, &region);
        assert_true(a.least < part.least && a.most > part.most);
        assert_near(a.least, part.least, 1e-11);
        assert_near(a.most, part.most, 1e-11);
    }
}

static bool fits(const fbf_sample *s, size_t count) {
    fbf_region region;
    fbf_region_find(&region, s, count, s->frame, 1);
    return region.count > 0;
}

static void reach_stops_where_the_region_empties(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 3000; i++) {
        fbf_sample s[41];
        scatter(s, 41, 0, random_real(&seed, 0.9, i % 2 ? 1.5 : 30), &seed);
        size_t last = fbf_region_reach(s, 5, 40, 1),
               first = fbf_region_reach(s, 35, 2, 1);
        assert_true(fits(s + 5, last - 4) &&
                    (last == 40 || !fits(s + 5, last - 3)));
        assert_true(fits(s + first, 36 - first) && first >= 2 &&
                    (first == 2 || !fits(s + first - 1, 37 - first)));
    }
}

/* Three samples allow just the accelerations that moving the middle one gives.
 */
static void close_samples_leave_a_wide_region(void **state) {
    const double waits[] = {1 / 16.0, 0.5, 1, 16};
    (void)state;
    for (int n = 0; n < 16; n++) {
        double first = waits[n / 4], second = waits[n % 4];
        const fbf_sample s[] = {
            {9, 5}, {9 + first, 5}, {9 + first + second, 5}};
        fbf_region region;
        fbf_range v, a;
        fbf_region_find(&region, s, 3, 9, 0.5);
        fbf_region_bounds(&v, &a, &region);
        assert_near(a.most * first * second, 1, 1e-6);
        assert_near(a.least * first * second, -1, 1e-6);
    }
}

/* The samples touch both edges of the band, so that one parabola alone fits. */
static void a_truth_on_the_edge_is_kept(void **state) {
    (void)state;
    for (double start = 0.1; start < 1e9; start *= 7) {
        fbf_sample s[12];
        fbf_region region;
        fbf_range v, a;
        for (int n = 0; n < 12; n++)
            s[n] = (fbf_sample){n, start + n * (3.3 - 0.15 * (n - 1)) +
                                       (n % 2 ? 1e-3 : 0)};
        fbf_region_find(&region, s, 12, 0, 1e-3);
        fbf_region_bounds(&v, &a, &region);
        assert_true(fbf_range_contains(a, -0.3) && a.most - a.least < 1e-5);
        assert_int_equal(fbf_region_reach(s, 0, 11, 1e-3), 11);
        s[3].position += 1;
        assert_int_equal(fbf_region_reach(s, 0, 11, 1e-3), 2);
        assert_int_equal(fbf_region_reach(s, 6, 0, 1e-3), 4);
    }
}

static void two_samples_leave_no_region(void **state) {
    const fbf_sample s[] = {{0, 0}, {1, 1}};
    fbf_region region = {0, 1, {{0, 0}}};
    fbf_range v, a;
    (void)state;
    fbf_region_find(&region, s, 2, 0, 1);
    fbf_region_bounds(&v, &a, &region);
    assert_true(v.least > v.most && a.least > a.most);
    assert_false(fbf_region_contains(&region, (fbf_parabola){1, 0}));
    region = (fbf_region){0, 3, {{0, 0}, {4, 0}, {0, 4}}};
    assert_true(fbf_region_contains(&region, (fbf_parabola){2, 2}));
    region.count = 2;
    assert_false(fbf_region_contains(&region, (fbf_parabola){9, 0}));
    assert_int_equal(fbf_region_reach(s, 0, 1, 1), 1);
    assert_int_equal(fbf_region_reach(s, 1, 0, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_have_their_simplest_numbers),
        cmocka_unit_test(least_squares_is_exact_and_knows_its_error),
        cmocka_unit_test(a_region_is_exactly_what_fits),
        cmocka_unit_test(reach_stops_where_the_region_empties),
        cmocka_unit_test(close_samples_leave_a_wide_region),
        cmocka_unit_test(a_truth_on_the_edge_is_kept),
        cmocka_unit_test(two_samples_leave_no_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
