/* Cubics against nested lerps and very small steps. */
#include "fbf/cubic.h"
#include "fbf/path.h"
#include "support/paths.h"

static const fbf_cubic arch = {
    {0, 0, 0}, {0, 100, 0}, {100, 100, 0}, {100, 0, 0}};

static void points_and_velocities_match_nested_lerps(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 1000; trial++) {
        fbf_cubic c = random_cubic(&seed, 3);
        float s = (float)random_real(&seed, -0.2, 1.2);
        wide_point a = on_cubic(&c, s - 5e-6L), b = on_cubic(&c, s + 5e-6L);
        wide_point v = {(b.x - a.x) * 1e5, (b.y - a.y) * 1e5,
                        (b.z - a.z) * 1e5};
        assert_place(fbf_cubic_at(&c, s), on_cubic(&c, s), 3e-5);
        assert_place(fbf_cubic_velocity(&c, s), v, 2e-4);
    }
}

static void lengths_match_very_small_steps(void **state) {
    (void)state;
    uint64_t seed = 2;
    fbf_vec3 far = {1e6F, -3e5F, 0.1F};
    fbf_cubic still = {far, far, far, far};
    assert_near(fbf_cubic_length(&arch), 200, 1e-9);
    assert_exact(fbf_cubic_length(&still), 0);
    for (int trial = 0; trial < 150; trial++) {
        fbf_cubic c = random_cubic(&seed, 1 + trial % 3);
        double length = length_by_small_steps(&c, 10000);
        assert_near(fbf_cubic_length(&c), length, 1e-5 * length);
    }
}

/* The Catmull-Rom curve by Barry and Goldman's pyramid of lerps. */
static wide_point pyramid(const fbf_vec3 *points, double alpha, double s) {
    wide_point p[4];
    long double knot[4] = {0};
    for (int i = 0; i < 4; i++) {
        p[i] = widen(points[i]);
        knot[i] = i ? knot[i - 1] + pow(apart(p[i], p[i - 1]), alpha) : 0;
    }
    long double t = knot[1] + s * (knot[2] - knot[1]);
    for (int width = 1; width <= 2; width++)
        for (int i = 0; i + width < 4; i++)
            p[i] = between(p[i], p[i + 1],
                           (t - knot[i]) / (knot[i + width] - knot[i]));
    return between(p[0], p[1], s);
}

static void splines_match_the_pyramid_open_and_closed(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int trial = 0; trial < 300; trial++) {
        fbf_vec3 p[6];
        fbf_cubic closed[6], open[6] = {0};
        int count = 2 + trial % 5;
        float alpha = (float)(trial % 3) / 2,
              s = (float)random_real(&seed, 0, 1);
        for (int i = 0; i < count; i++)
            p[i] = random_point(&seed, 100);
        assert_int_equal(
            fbf_cubic_through(closed, p, (size_t)count, alpha, true), FBF_OK);
        assert_int_equal(
            fbf_cubic_through(open, p, (size_t)count, alpha, false), FBF_OK);
        for (int i = 0; i < count; i++) {
            fbf_vec3 four[4];
            for (int k = 0; k < 4; k++)
                four[k] = p[(i + k - 1 + count) % count];
            assert_place(fbf_cubic_at(&closed[i], s), pyramid(four, alpha, s),
                         1e-4);
            if (i > 0 && i < count - 2)
                assert_place(fbf_cubic_at(&open[i], s), pyramid(four, alpha, s),
                             1e-4);
        }
        long double share = alpha == 0 ? 1 / 6.0L : 0;
        assert_place(open[0].p1, between(widen(p[0]), widen(p[1]), share),
                     1e-5);
        assert_place(open[count - 2].p2,
                     between(widen(p[count - 1]), widen(p[count - 2]), share),
                     1e-5);
        assert_exact(open[count - 1].p0.x, 0);
    }
}

static void repeated_points_stay_finite(void **state) {
    (void)state;
    fbf_vec3 p[] = {{100, 0, 0}, {4, 0, 0}, {5, 0, 0}, {5, 0, 0}};
    fbf_cubic c = fbf_cubic_catmull_rom(p[0], p[1], p[2], p[3], 0);
    assert_near(fbf_cubic_at(&c, 1.0F / 3).x, -76 / 27.0, 1e-5);
    c = fbf_cubic_catmull_rom(p[1], p[2], p[3], p[0], 0.5F);
    assert_exact(fbf_cubic_length(&c), 0);
    c = fbf_cubic_catmull_rom(p[2], p[2], p[2], p[2], 1);
    assert_exact(fbf_cubic_at(&c, 0.3F).x, 5);
}

static void a_straight_bezier_is_followed_evenly(void **state) {
    (void)state;
    fbf_cubic lines[] = {{{0, 0, 0}, {0, 0, 0}, {100, 0, 0}, {100, 0, 0}},
                         {{100, 0, 0}, {100, 1, 0}, {100, 2, 0}, {100, 3, 0}}};
    fbf_vec3 points[90];
    double distances[90];
    fbf_path path;
    /* sqrt(7500) rounds up to 87 legs, and the even line needs one. */
    assert_int_equal(fbf_cubic_flat_count(lines, 2, 0.01F), 90);
    assert_int_equal(fbf_cubic_flatten(points, 90, lines, 2, 0.01F), FBF_OK);
    fbf_path_init(&path, distances, points, 90);
    assert_exact(path.length, 103);
    for (int tenth = 0; tenth <= 10; tenth++)
        assert_near(fbf_path_at(&path, 10 * tenth).point.x, 10 * tenth, 1e-5);
}

static void the_count_follows_the_longer_second_difference(void **state) {
    (void)state;
    fbf_vec3 p = {1, 2, 3}, q = {5, 8, 15}; /* 14 apart */
    fbf_cubic early = {q, p, p, p}, late = {p, p, p, q};
    assert_int_equal(fbf_cubic_flat_count(&early, 1, 0x1p-10F), 105);
    assert_int_equal(fbf_cubic_flat_count(&late, 1, 0x1p-10F), 105);
    assert_int_equal(fbf_cubic_flat_count(&late, 1, INFINITY), 2);
}

static void bad_input_is_refused_and_nothing_is_written(void **state) {
    (void)state;
    fbf_vec3 points[2] = {{7, 7, 7}, {8, 8, 8}};
    fbf_cubic out[2] = {0};
    const float tolerances[] = {0, -1, NAN, 1e-20F},
                alphas[] = {-0.1F, 1.1F, NAN, INFINITY};
    for (int i = 0; i < 4; i++) {
        fbf_cubic bad = arch;
        fbf_vec3 *place[] = {&bad.p0, &bad.p1, &bad.p2, &bad.p3},
                 three[3] = {0};
        place[i]->z = three[i % 3].y = NAN;
        assert_int_equal(fbf_cubic_flat_count(&bad, 1, 1), 0);
        assert_int_equal(fbf_cubic_flatten(points, 2, &arch, 1, tolerances[i]),
                         FBF_BAD_ARGUMENT);
        assert_int_equal(fbf_cubic_through(out, points, 2, alphas[i], true),
                         FBF_BAD_ARGUMENT);
        assert_int_equal(fbf_cubic_through(out, three, 3, 0.5F, false),
                         FBF_BAD_ARGUMENT);
    }
    assert_int_equal(fbf_cubic_flat_count(out, 1, 0), 0);
    assert_int_equal(fbf_cubic_through(out, points, 1, 0.5F, true),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_cubic_flatten(points, 2, NULL, 0, 1),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_cubic_flatten(points, 2, &arch, 1, 100), FBF_NO_ROOM);
    assert_exact(points[0].x, 7);
    assert_exact(out[0].p0.x, 0);
}

/* 4,096 cubics, each of 4,095 legs, and then one leg more. */
static void the_most_points_are_allowed_and_no_more(void **state) {
    (void)state;
    static fbf_cubic cubics[4096];
    for (int i = 0; i < 4096; i++)
        cubics[i].p0.x = 4095 * 4095;
    assert_int_equal(fbf_cubic_flat_count(cubics, 4096, 0.75F), 1L << 24);
    cubics[0].p0.x = 4096 * 4096;
    assert_int_equal(fbf_cubic_flat_count(cubics, 4096, 0.75F), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_and_velocities_match_nested_lerps),
        cmocka_unit_test(lengths_match_very_small_steps),
        cmocka_unit_test(splines_match_the_pyramid_open_and_closed),
        cmocka_unit_test(repeated_points_stay_finite),
        cmocka_unit_test(a_straight_bezier_is_followed_evenly),
        cmocka_unit_test(the_count_follows_the_longer_second_difference),
        cmocka_unit_test(bad_input_is_refused_and_nothing_is_written),
        cmocka_unit_test(the_most_points_are_allowed_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
