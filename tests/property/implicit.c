/* Implicit steps satisfy their own two equations, for forces of many shapes. */
#include "fbf/implicit.h"
#include "support/check.h"

#include <float.h>

typedef struct forces {
    double linear, cubic, swing, drag, drive;
    int probes;
} forces;

static double push(fbf_motion m, double time, void *context) {
    forces *f = context;
    double x = m.position;
    f->probes++;
    return f->drive * time - f->linear * x - f->cubic * x * x * x -
           f->swing * sin(x) - f->drag * m.velocity * fabs(m.velocity);
}

static void the_step_solves_its_equations(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 5000; trial++) {
        double k = pow(10, random_real(&seed, -1, 4));
        const forces kinds[] = {{k, 0, 0, 0, 3, 0},
                                {1, k, 0, 0, 0, 0},
                                {0, 0, k, 0, 0, 0},
                                {1, 0, 0, k, -2, 0},
                                {-8, 0, 0, 0, 0, 0}};
        forces f = kinds[trial % 5];
        double w = random_real(&seed, 0.5, 1), h = random_real(&seed, 0, 0.3);
        double x = random_real(&seed, -3, 3), v = random_real(&seed, -3, 3);
        fbf_motion old = {x, v}, m = old;
        assert_int_equal(fbf_implicit_step(&m, w, push, &f, 5, h), FBF_OK);
        assert_true(f.probes < 100);
        double a = (1 - w) * push(old, 5, &f) + w * push(m, 5 + h, &f);
        assert_near(m.position, x + h * ((1 - w) * v + w * m.velocity),
                    1e-12 * (1 + k));
        assert_near(m.velocity, v + h * a, 1e-10 * (1 + k));
    }
}

static void rest_and_no_time_change_nothing(void **state) {
    (void)state;
    forces f = {9, 1, 0, 1, 0, 0};
    fbf_motion m = {0, 0}, moving = {1, 2};
    assert_int_equal(fbf_implicit_step(&m, 1, push, &f, 0, 1), FBF_OK);
    assert_true(m.position == 0 && m.velocity == 0);
    assert_int_equal(fbf_implicit_step(&moving, 0.5, push, &f, 0, 0), FBF_OK);
    assert_true(moving.position == 1 && moving.velocity == 2);
}

/* A motion that dies away passes through every size of number. */
static void a_fading_spring_is_never_refused(void **state) {
    (void)state;
    forces f = {400, 1, 0, 0, 0, 0};
    fbf_motion m = {1, 0};
    for (int n = 0; n < 3000; n++)
        assert_int_equal(fbf_implicit_step(&m, 1, push, &f, 0, 0.1), FBF_OK);
    assert_near(m.position, 0, 1e-90);
}

/* With x'' = k x from x = 1, a whole step of 1 ends at the velocity k / (1 -
 * k), which is 1 / (1 - k) times the first miss away. */
static void the_search_goes_far_and_no_further(void **state) {
    (void)state;
    for (int doublings = 28; doublings <= 29; doublings++) {
        double k = 1 - pow(0.5, doublings + 0.5);
        forces f = {-k, 0, 0, 0, 0, 0};
        fbf_motion m = {1, 0};
        assert_int_equal(fbf_implicit_step(&m, 1, push, &f, 0, 1),
                         doublings == 28 ? FBF_OK : FBF_OUT_OF_RANGE);
        assert_near(m.velocity * (1 - k), doublings == 28, 1e-6);
    }
}

/* The numbers are exact: the force at the start, the bracket, and one try. */
static void a_plain_spring_takes_four_probes(void **state) {
    (void)state;
    forces f = {3, 0, 0, 0, 0, 0};
    fbf_motion m = {4, 0};
    assert_int_equal(fbf_implicit_step(&m, 1, push, &f, 0, 1), FBF_OK);
    assert_true(m.position == 1 && m.velocity == -3);
    assert_int_equal(f.probes, 4);
}

static double gravity(fbf_motion m, double time, void *context) {
    (void)m, (void)time;
    return *(double *)context;
}

static void failures_change_nothing(void **state) {
    (void)state;
    const double bad[][3] = {{0.49, 0, 1},     {1.01, 0, 1}, {NAN, 0, 1},
                             {1, NAN, 1},      {1, 0, -0.5}, {1, 0, INFINITY},
                             {1, 1e308, 1e308}};
    forces f = {-1, 0, 0, 0, 0, 0};
    fbf_motion m = {1, 2}, lost = {NAN, 0}, fast = {0, INFINITY},
               far = {1e308, 1e308};
    for (int i = 0; i < 7; i++)
        assert_int_equal(
            fbf_implicit_step(&m, bad[i][0], push, &f, bad[i][1], bad[i][2]),
            FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_implicit_step(&lost, 1, push, &f, 0, 1),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_implicit_step(&fast, 1, push, &f, 0, 1),
                     FBF_BAD_ARGUMENT);
    double none = 0, broken = NAN;
    assert_int_equal(fbf_implicit_step(&far, 1, gravity, &none, 0, 1),
                     FBF_OUT_OF_RANGE);
    assert_int_equal(fbf_implicit_step(&m, 1, gravity, &broken, 0, 1),
                     FBF_OUT_OF_RANGE);
    /* v = 2 + (1 + v) has no solution. */
    assert_int_equal(fbf_implicit_step(&m, 1, push, &f, 0, 1),
                     FBF_OUT_OF_RANGE);
    assert_true(m.position == 1 && m.velocity == 2);
}

/* The force at the start, the first miss, and a step of that size. */
static void a_steady_force_takes_three_probes(void **state) {
    (void)state;
    for (int force = -3; force <= 3; force += 6) {
        forces f = {0, 0, 0, 0, force, 0};
        fbf_motion m = {4, 0};
        assert_int_equal(fbf_implicit_step(&m, 1, push, &f, 0, 1), FBF_OK);
        assert_true(m.position == 4 + force && m.velocity == force);
        assert_int_equal(f.probes, 3);
    }
}

static void the_largest_position_is_finite(void **state) {
    (void)state;
    double none = 0;
    fbf_motion m = {DBL_MAX, 0};
    assert_int_equal(fbf_implicit_step(&m, 1, gravity, &none, 0, 1), FBF_OK);
    assert_exact(m.position, DBL_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_step_solves_its_equations),
        cmocka_unit_test(rest_and_no_time_change_nothing),
        cmocka_unit_test(a_fading_spring_is_never_refused),
        cmocka_unit_test(the_search_goes_far_and_no_further),
        cmocka_unit_test(a_plain_spring_takes_four_probes),
        cmocka_unit_test(failures_change_nothing),
        cmocka_unit_test(a_steady_force_takes_three_probes),
        cmocka_unit_test(the_largest_position_is_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
