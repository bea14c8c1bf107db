/* How arcs end, on paths that are made by hand. Gravity is 1/4. */
#include "fbf/fit_ending.h"
#include "support/stretches.h"

static const double G = 0.25;
static script s;

/* An arc of 40 frames, and 50 pixels if it is a whole jump. */
static void fly(double up, double first, double then) {
    script_start(&s, 0, true);
    script_steps(&s, 10, 0, 0);
    script_steps(&s, 40, up * first, -up * G);
    script_steps(&s, 10, up * then, 0);
}

static fbfi_ending ending(int up, double noise, long to) {
    fbfi_walk walk = {&s.log, noise, 2, -up, 0, to, 0};
    fbf_stretch arc = {
        .first = 10, .last = 50, .core_first = 11, .core_last = 48};
    return fbfi_ending_of(&arc, 11, &walk);
}

static void an_arc_plunges_if_it_ends_well_below_its_parabola(void **state) {
    (void)state;
    for (int i = 0; i < 24; i++) {
        int up = i % 2 ? 1 : -1, far = i / 2 % 2, noisy = i / 4 % 2;
        fly(up, 4.875, 0);
        size_t at = 49 + (size_t)i / 8;
        double t = (double)at - 10, depth = (1 + noisy) + (far ? 0.01 : -0.01);
        s.samples[at].position = 1000 + up * (t * (40 - t) / 8 - depth);
        double noise = noisy ? 0.5 : 0.01;
        assert_int_equal(ending(up, noise, 52),
                         far ? FBFI_PLUNGES : FBFI_LANDS);
        assert_int_equal(ending(up, noise, 51), FBFI_LANDS);
        assert_int_equal(ending(0, noise, 60), FBFI_LANDS);
    }
    /* A rise that meets a ceiling ends below its parabola too. */
    fly(1, 10.125, -5);
    assert_int_equal(ending(1, 0.01, 60), FBFI_LANDS);
    fly(1, 9.875, -5);
    assert_int_equal(ending(1, 0.01, 60), FBFI_PLUNGES);
}

static void an_arc_hovers_if_it_fades_while_it_is_slow(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        int up = i % 2 ? 1 : -1, fast = i / 2;
        double first = fast ? 7.49 : 7.51;
        fly(up, first, first - 40 * G);
        assert_int_equal(ending(up, 0.01, 60), fast ? FBFI_LANDS : FBFI_HOVERS);
        /* A kick of k adds k/2 to the bend, and 4 errors of that are 0.245. */
        for (int kicked = 0; kicked <= 1; kicked++) {
            fly(up, 9.75, kicked ? 0.62 : 0.61);
            assert_int_equal(ending(up, 0.1, 60),
                             kicked ? FBFI_LANDS : FBFI_HOVERS);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_plunges_if_it_ends_well_below_its_parabola),
        cmocka_unit_test(an_arc_hovers_if_it_fades_while_it_is_slow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
