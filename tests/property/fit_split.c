/* The stretches that are made of arcs. Up is positive. */
#include "fbf/fit_split.h"
#include "support/stretches.h"

#include <stdlib.h>
#include <string.h>

static script s;
static fbf_stretch found[FBF_STRETCH_ROOM(SCRIPT_ROOM)];

/* The samples are copied to just enough heap, for the sanitizers. */
static size_t split(fbfi_law law, double noise) {
    fbf_sample *copy = malloc(s.log.count * sizeof *copy);
    memcpy(copy, s.samples, s.log.count * sizeof *copy);
    fbf_log log = {copy, s.log.count, s.log.spread, true, 0};
    fbfi_walk walk = {&log, noise, 1, -1, 0, -1, 0};
    size_t count = fbfi_split_by_arcs(found, walk, law);
    free(copy);
    return count;
}

static void assert_stretch(size_t n, size_t first, size_t last, double a) {
    assert_int_equal(found[n].first, first);
    assert_int_equal(found[n].last, last);
    assert_near(found[n].acceleration.value, a, 1e-6);
}

static void an_arc_is_cut_at_its_knots_if_the_law_is_stepped(void **state) {
    (void)state;
    script_start(&s, 0.08, true);
    script_steps(&s, 10, 0, 0);
    script_steps(&s, 13, 5, -0.25);
    script_steps(&s, 16, 2 - 0.125, -0.125);
    script_steps(&s, 10, -0.5, -0.5);
    script_steps(&s, 10, 0, 0);
    assert_int_equal(split(FBFI_STEPPED, 0.01), 5);
    assert_stretch(0, 0, 10, 0);
    assert_stretch(1, 10, 23, -0.25);
    assert_stretch(2, 23, 39, -0.125);
    assert_stretch(3, 39, 49, -0.5);
    assert_stretch(4, 49, 59, 0);
    assert_true(found[1].core_first == 11 && found[1].core_last == 23);
    assert_true(found[3].core_first == 39 && found[3].core_last == 48);
    assert_near(found[1].velocity.value, 5, 1e-9);
    for (size_t n = 1; n <= 3; n++) {
        fbf_estimate v = found[n].velocity, a = found[n].acceleration;
        assert_near(v.bounds.most - v.bounds.least, 8 * v.error, 1e-12);
        assert_near(a.bounds.most - a.bounds.least, 8 * a.error, 1e-12);
    }
    assert_int_equal(split(FBFI_SMOOTH, 0.01), 3);
    assert_true(found[1].first == 10 && found[1].last == 49);
}

static void gravities_that_differ_cannot_vote_as_one(void **state) {
    (void)state;
    for (int heavier = 0; heavier <= 1; heavier++) {
        double first = heavier ? -0.25 : -0.5, then = -0.75 - first;
        script_start(&s, 0.08, true);
        script_steps(&s, 10, 1, first);
        script_steps(&s, 10, 1 + 9 * first + then, then);
        s.log.spread = 16;
        assert_int_equal(split(FBFI_STEPPED, 0.01), 2);
        assert_near(found[heavier].acceleration.bounds.most, -0.375, 1e-9);
        assert_near(found[!heavier].acceleration.bounds.least, -0.375, 1e-9);
        assert_true(found[heavier].acceleration.bounds.least < -0.7);
        assert_true(found[!heavier].acceleration.bounds.most > -0.05);
    }
}

static void under_drag_only_what_it_explains_may_curve(void **state) {
    (void)state;
    script_start(&s, 0.008, true);
    script_steps(&s, 10, 0, 0);
    double v = 5;
    for (int n = 0; n < 30; n++, v = 0.98 * v - 0.25)
        script_steps(&s, 1, v, 0);
    script_steps(&s, 6, 3, -0.25);
    script_steps(&s, 10, 9, -0.1);
    script_steps(&s, 10, 7.7, -0.4);
    script_steps(&s, 10, 9, 0);
    script_steps(&s, 10, -9, 0.5);
    assert_int_equal(split(FBFI_DRAGGED, 0.001), 3);
    assert_stretch(1, 10, 40, -0.25);
    assert_stretch(2, 66, 76, 0);
    assert_near(found[1].drag.value, 0.02, 1e-9);
    assert_true(found[0].ballot == FBF_BALLOT_NONE && found[1].ballot == 0);
    assert_true(found[2].acceleration.error > 0);
    assert_int_equal(split(FBFI_SMOOTH, 0.001), 6);
    assert_stretch(5, 76, 86, 0.5);
    assert_near(found[5].noise, 0.008 / 16, 1e-12);
}

static void each_run_of_frames_has_one_start(void **state) {
    (void)state;
    script_start(&s, 0.08, true);
    for (int run = 0; run < 2; run++) {
        script_steps(&s, 10, 0, 0);
        script_steps(&s, 20, 5, -0.25);
        script_steps(&s, 1, 0, 0);
        s.samples[s.log.count - 1].frame += 30;
    }
    assert_int_equal(split(FBFI_STEPPED, 0.01), 4);
    for (int n = 0; n < 4; n++)
        assert_int_equal(found[n].event,
                         n % 2 ? FBF_EVENT_OTHER : FBF_EVENT_START);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_is_cut_at_its_knots_if_the_law_is_stepped),
        cmocka_unit_test(gravities_that_differ_cannot_vote_as_one),
        cmocka_unit_test(under_drag_only_what_it_explains_may_curve),
        cmocka_unit_test(each_run_of_frames_has_one_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
