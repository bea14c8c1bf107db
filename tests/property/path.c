/* Following waypoints: corners, ends, repeats and bad input. */
#include "fbf/path.h"
#include "support/paths.h"

static const fbf_vec3 corner[] = {{0, 0, 0}, {10, 0, 0}, {10, 10, 0}};

static void expect(const fbf_path *path, double distance, fbf_vec3 point,
                   fbf_vec3 direction, size_t leg) {
    fbf_path_place place = fbf_path_at(path, distance);
    assert_place(place.point, widen(point), 1e-6);
    assert_place(place.direction, widen(direction), 1e-7);
    assert_int_equal(place.leg, leg);
}

static const fbf_vec3 east = {1, 0, 0}, north = {0, 1, 0}, west = {-1, 0, 0},
                      south = {0, -1, 0}, zero = {0, 0, 0};

static void the_leftover_is_carried_round_a_corner(void **state) {
    (void)state;
    double distances[3];
    fbf_path path;
    assert_int_equal(fbf_path_init(&path, distances, corner, 3), FBF_OK);
    assert_exact(path.length, 20);
    assert_exact(distances[1], 10);
    expect(&path, 7, (fbf_vec3){7, 0, 0}, east, 0);
    expect(&path, 10, corner[1], north, 1);
    expect(&path, 14, (fbf_vec3){10, 4, 0}, north, 1);
    expect(&path, 21, corner[2], north, 1);
    expect(&path, INFINITY, corner[2], north, 1);
    expect(&path, -3, corner[0], east, 0);
    expect(&path, NAN, corner[0], east, 0);
}

static void loops_and_yoyos_run_both_ways_for_ever(void **state) {
    (void)state;
    double distances[3];
    fbf_path path;
    fbf_path_init(&path, distances, corner, 3);
    for (double laps = -1e6; laps <= 1e6; laps += 5e5) {
        path.mode = FBF_PATH_LOOP;
        expect(&path, 20 * laps, corner[0], east, 0);
        expect(&path, 20 * laps + 0.5, (fbf_vec3){0.5F, 0, 0}, east, 0);
        expect(&path, 20 * laps + 34, (fbf_vec3){10, 4, 0}, north, 1);
        path.mode = FBF_PATH_YOYO;
        expect(&path, 40 * laps + 14, (fbf_vec3){10, 4, 0}, north, 1);
        expect(&path, 40 * laps + 20, corner[2], south, 1);
        expect(&path, 40 * laps + 23, (fbf_vec3){10, 7, 0}, south, 1);
        expect(&path, 40 * laps + 39, (fbf_vec3){1, 0, 0}, west, 0);
    }
    expect(&path, INFINITY, corner[0], east, 0);
    expect(&path, NAN, corner[0], east, 0);
}

static void repeated_waypoints_are_passed_over(void **state) {
    (void)state;
    const fbf_vec3 a = {1, 2, 3}, b = {3, 5, 9}, c = {3, 6, 9};
    const fbf_vec3 points[] = {a, a, b, b, b, c, c, c},
                   slant = {2 / 7.0F, 3 / 7.0F, 6 / 7.0F};
    double distances[8];
    fbf_path path;
    fbf_path_init(&path, distances, points, 8);
    expect(&path, 0, a, slant, 1);
    expect(&path, 7, b, north, 4);
    expect(&path, 8, c, north, 4);
    for (size_t count = 1; count <= 2; count++)
        for (int mode = FBF_PATH_ONCE; mode <= FBF_PATH_YOYO; mode++) {
            assert_int_equal(fbf_path_init(&path, distances, points, count),
                             FBF_OK);
            path.mode = (fbf_path_mode)mode;
            assert_exact(path.length, 0);
            expect(&path, 5, a, zero, 0);
        }
}

static void waypoints_are_met_exactly_at_any_scale(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (double size = 1e-40; size < 3e38; size *= 13) {
        fbf_vec3 points[9];
        double distances[9];
        fbf_path path;
        for (int i = 0; i < 9; i++)
            points[i] = random_point(&seed, size);
        assert_int_equal(fbf_path_init(&path, distances, points, 9), FBF_OK);
        for (int i = 0; i < 9; i++) {
            fbf_path_place place = fbf_path_at(&path, distances[i]);
            assert_place(place.point, widen(points[i]), 0);
            assert_near(apart(widen(place.direction), widen(zero)), 1, 2e-7);
        }
    }
}

static void bad_waypoints_are_refused_and_nothing_is_written(void **state) {
    (void)state;
    double distances[2] = {7, 7};
    fbf_path path = {0};
    assert_int_equal(fbf_path_init(&path, distances, NULL, 0),
                     FBF_BAD_ARGUMENT);
    const fbf_vec3 bad[] = {{NAN, 0, 0}, {0, INFINITY, 0}, {0, 0, -INFINITY}};
    for (int i = 0; i < 6; i++) {
        fbf_vec3 points[2] = {east, north};
        points[i % 2] = bad[i % 3];
        assert_int_equal(fbf_path_init(&path, distances, points, 2),
                         FBF_BAD_ARGUMENT);
    }
    assert_exact(distances[0], 7);
    assert_exact(path.length, 0);
}

static void a_path_of_one_point_reads_no_other(void **state) {
    (void)state;
    const fbf_vec3 points[] = {{1, 2, 3}, {4, 5, 6}};
    double distances[1];
    fbf_path path;
    assert_int_equal(fbf_path_init(&path, distances, points, 1), FBF_OK);
    assert_place(fbf_path_at(&path, 5).point, widen(points[0]), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_leftover_is_carried_round_a_corner),
        cmocka_unit_test(loops_and_yoyos_run_both_ways_for_ever),
        cmocka_unit_test(repeated_waypoints_are_passed_over),
        cmocka_unit_test(waypoints_are_met_exactly_at_any_scale),
        cmocka_unit_test(bad_waypoints_are_refused_and_nothing_is_written),
        cmocka_unit_test(a_path_of_one_point_reads_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
