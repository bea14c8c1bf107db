/* Where arcs begin and end, on paths that are made by hand. Gravity is 1/4, and
 * up is positive. */
#include "fbf/fit_arc.h"
#include "support/filming.h"
#include "support/stretches.h"

#define G 0.25

static script s;
static fbf_stretch arcs[40];

/* The noise at which gravity's bend is so many standard errors. */
static double noise_for(double errors, long span) {
    return G * (double)(span * span) / sqrt(6) / errors;
}

static size_t walked(long span, double errors, int way) {
    fbfi_walk walk = {&s.log, noise_for(errors, span), span, way, 0, -1, 0};
    size_t count = 0;
    while (arcs[count].ballot = 7, fbfi_next_arc(arcs + count, &walk))
        assert_int_equal(arcs[count++].ballot, 0);
    return count;
}

static void assert_arc(size_t n, size_t first, size_t core_first,
                       size_t core_last, size_t last) {
    assert_int_equal(arcs[n].first, first);
    assert_int_equal(arcs[n].core_first, core_first);
    assert_int_equal(arcs[n].core_last, core_last);
    assert_int_equal(arcs[n].last, last);
}

static void stand(int steps) {
    script_steps(&s, steps, 0, 0);
}

static void jump(int steps, double up) {
    script_steps(&s, steps, up * G * (steps - 1) / 2, -up * G);
}

static void an_arc_runs_from_kink_to_kink(void **state) {
    (void)state;
    for (long span = 1; span <= 8; span++)
        for (int up = -1; up <= 1; up += 2) {
            size_t trim = span < 4 ? 1 : span < 8 ? 2 : 3;
            size_t lead = span < 6 ? 1 : 2;
            script_start(&s, 0, true);
            stand(20);
            jump(80, up);
            jump(70, up);
            stand(20);
            assert_int_equal(walked(span, 50, 0), 2);
            assert_int_equal(walked(span, 50, up), 0);
            assert_int_equal(walked(span, 50, -up), 2);
            assert_arc(0, 20, 20 + lead, 100 - trim, 100);
            assert_arc(1, 100, 100 + lead, 170 - trim, 170);
        }
}

static void the_ends_of_a_run_of_frames_are_kept(void **state) {
    (void)state;
    for (long span = 1; span <= 3; span++) {
        script_start(&s, 0, true);
        jump(61, 1);
        for (size_t n = 31; n <= 61; n++)
            s.samples[n] = (fbf_sample){s.samples[n].frame + 50,
                                        s.samples[n].position + 500};
        assert_int_equal(walked(span, 50, 0), 2);
        assert_arc(0, 0, 0, 30, 30);
        assert_arc(1, 31, 31, 61, 61);
    }
}

static void an_arc_must_be_long_enough_and_clear(void **state) {
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        script_start(&s, 0, true);
        jump(6 + extra, 1);
        assert_int_equal(walked(1, 50, 0), extra);
        script_start(&s, 0, true);
        stand(9);
        jump(8 + extra, 1);
        stand(9);
        assert_int_equal(walked(1, 50, 0), extra);
        for (int up = -1; up <= 1; up += 2) {
            script_start(&s, 0, true);
            jump(11 + extra, up);
            assert_int_equal(walked(3, 3.01, 0), extra);
            assert_int_equal(walked(3, 2.99, 0), 0);
        }
    }
}

/* The speed changes by `kick` in mid-flight, which adds that to one bend. */
static size_t after_a_kick(double kick) {
    script_start(&s, 0, true);
    script_steps(&s, 20, 9, -G);
    script_steps(&s, 20, 9 - 20 * G + kick, -G);
    return walked(1, 10, -1);
}

static void a_kink_of_either_sign_parts_two_arcs(void **state) {
    (void)state;
    assert_int_equal(after_a_kick(-1.39 * G), 1);
    assert_int_equal(after_a_kick(-1.41 * G), 2);
    assert_arc(0, 0, 0, 19, 20);
    assert_arc(1, 20, 21, 40, 40);
    /* The bends that it is compared with are two samples away. */
    for (size_t n = 22; n <= 40; n++)
        s.samples[n].position -= 1.41 * G * (double)(n - 22);
    assert_int_equal(walked(1, 10, -1), 1);
    assert_int_equal(after_a_kick(0.89 * G), 1);
    assert_int_equal(after_a_kick(0.91 * G), 2);
    /* It is a kink only if the bend goes four errors past zero. */
    for (size_t sharp = 0; sharp <= 1; sharp++) {
        after_a_kick((sharp ? 1.41 : 1.39) * G);
        assert_int_equal(arcs[0].last, 19 + sharp);
        assert_int_equal(arcs[1].first, 21 - sharp);
    }
}

static void a_change_of_gravity_is_no_kink(void **state) {
    (void)state;
    for (long span = 1; span <= 4; span++)
        for (int heavier = 0; heavier <= 1; heavier++) {
            script_start(&s, 0, true);
            script_steps(&s, 30, 9, heavier ? -G : -4 * G);
            script_steps(&s, 30, heavier ? 9 - 30 * G : 9 - 120 * G,
                         heavier ? -4 * G : -G);
            assert_int_equal(walked(span, 50, 0), 1);
        }
}

static void an_arc_that_fades_ends_near_its_knot(void **state) {
    (void)state;
    for (long span = 1; span <= 8; span++) {
        script_start(&s, 0, true);
        script_steps(&s, 30, 6, 0);
        script_steps(&s, 49, 6, -G);
        script_steps(&s, 30, -6, 0);
        assert_int_equal(walked(span, 8, 0), 1);
        assert_near((double)arcs->first, 31, 1);
        assert_near((double)arcs->last, 78, 1);
    }
}

static long span_for(double errors_at_one) {
    fbfi_walk walk = fbfi_plan_walk(&s.log, noise_for(errors_at_one, 1));
    assert_true(walk.log == &s.log && walk.next == 0 && walk.to == -1);
    return walk.span * walk.way;
}

static void the_span_is_the_shortest_that_shows_the_arcs(void **state) {
    const long spans[] = {1, 2, 3, 4, 6, 8, 11, 14, 18};
    (void)state;
    for (int up = -1; up <= 1; up += 2)
        for (int n = 0; n < 9; n++) {
            script_start(&s, 0, true);
            jump(72, up);
            assert_int_equal(span_for(3.01 / (double)(spans[n] * spans[n])),
                             -up * spans[n]);
        }
    assert_int_equal(span_for(1e-3), 0);
    /* A span of 18 needs 73 samples. */
    s.log.count--;
    assert_int_equal(span_for(3.01 / 18 / 18), 0);
}

/* A flight with four times gravity shows at a span of 1, and a gentler one that
 * curves upwards only at a longer span. */
static long span_of_two(int heavy, int gentle, double share, int still) {
    script_start(&s, 0, true);
    script_steps(&s, heavy, 0, -4 * G);
    script_steps(&s, 12, -4 * G * heavy, 0);
    script_steps(&s, gentle, -4 * G * heavy, share * G);
    script_steps(&s, still, -4 * G * heavy + share * G * gentle, 0);
    return span_for(1);
}

static void a_longer_span_must_show_a_quarter_more(void **state) {
    (void)state;
    /* 100 samples are sure at a span of 1, and 92 plus the gentle ones at 2. */
    assert_int_equal(span_of_two(102, 33, 1, 20), -1);
    assert_int_equal(span_of_two(102, 34, 1, 20), -2);
    assert_int_equal(span_of_two(52, 60, 1, 20), 2);
    /* The search goes past a span that is no better only if little is sure. */
    assert_int_equal(span_of_two(12, 60, 0.4, 1915), -1);
    assert_int_equal(span_of_two(12, 60, 0.4, 1916), 3);
}

static void noisy_jumps_are_found_whole(void **state) {
    uint64_t seed = 1;
    int whole = 0;
    (void)state;
    for (int game = 0; game < 100; game++) {
        scene jumps = {.speed = 6, .gravity = G, .jumps = 4, .alike = true};
        jumps.noise = random_real(&seed, 0.01, 0.6);
        s.log = (fbf_log){s.samples, film(s.samples, 400, &jumps, &seed), 0,
                          true, 0};
        fbfi_walk walk = fbfi_plan_walk(&s.log, jumps.noise);
        for (fbf_stretch arc; fbfi_next_arc(&arc, &walk);)
            whole += fabs((double)(arc.last - arc.first) - 47) <= 1;
    }
    assert_true(whole >= 390);
}

static void a_peak_parts_two_arcs_only_in_a_rise(void **state) {
    (void)state;
    for (long span = 1; span <= 3; span++)
        for (int falling = 0; falling <= 1; falling++) {
            double speed =
                G * (double)(span + 1) / -2 + (falling ? -0.01 : 0.01);
            script_start(&s, 0, true);
            script_steps(&s, 20, speed + 20 * G, -G);
            script_steps(&s, 20, speed - 1.5 * G * (double)span, -G);
            assert_int_equal(walked(span, 50, -1), falling ? 1 : 2);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_runs_from_kink_to_kink),
        cmocka_unit_test(the_ends_of_a_run_of_frames_are_kept),
        cmocka_unit_test(an_arc_must_be_long_enough_and_clear),
        cmocka_unit_test(a_kink_of_either_sign_parts_two_arcs),
        cmocka_unit_test(a_change_of_gravity_is_no_kink),
        cmocka_unit_test(an_arc_that_fades_ends_near_its_knot),
        cmocka_unit_test(the_span_is_the_shortest_that_shows_the_arcs),
        cmocka_unit_test(a_longer_span_must_show_a_quarter_more),
        cmocka_unit_test(noisy_jumps_are_found_whole),
        cmocka_unit_test(a_peak_parts_two_arcs_only_in_a_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
