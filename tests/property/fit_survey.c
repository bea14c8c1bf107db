/* The vote on a law, with each limit tried from both sides. */
#include "fbf/fit_survey.h"
#include "support/stretches.h"

static void a_study_counts_by_its_frames(void **state) {
    (void)state;
    for (int best = 0; best < FBFI_LAWS; best++) {
        fbfi_totals t = {.arcs = 0};
        fbfi_study plain = {{0, 0, 0}, 0, {0, 0}, 0.2, 3, {5, -7}, true};
        fbfi_study knotted = {{0, 0, 0}, 2, {0, 0}, 0.4, 9, {9, 9}, false};
        for (int n = 0; n < FBFI_LAWS; n++) {
            plain.cost[(best + n) % FBFI_LAWS] = -20 + 6 * n;
            knotted.cost[n] = 50;
        }
        fbfi_add_study(&t, plain, 40);
        fbfi_add_study(&t, knotted, 10);
        assert_exact(t.cost[best], 0);
        assert_exact(t.cost[(best + 1) % FBFI_LAWS], 240);
        assert_exact(t.cost[(best + 2) % FBFI_LAWS], 400);
        assert_true(t.arcs == 2 && t.frames == 50);
        assert_true(t.frayed == 40 && t.knotted == 10);
        assert_near(t.change, 11, 1e-12);
        assert_true(t.lean[0] == 15 && t.lean[1] == -21 && t.sharpness == 9);
    }
}

/* Two arcs of 50 frames each, and what each law costs a frame. */
static fbfi_totals totals(double stepped, double dragged, double smooth) {
    return (fbfi_totals){{100 * stepped, 100 * dragged, 100 * smooth},
                         .arcs = 2,
                         .frames = 100,
                         .change = 20,
                         .sharpness = 400};
}

static void the_cheapest_law_wins_but_plain_gravity_leads(void **state) {
    (void)state;
    assert_int_equal(fbfi_conclude(totals(3, 1.5, 1.5)).law, FBFI_STEPPED);
    assert_int_equal(fbfi_conclude(totals(3, 1.4, 1.4)).law, FBFI_DRAGGED);
    assert_int_equal(fbfi_conclude(totals(3, 1.4, 1.3)).law, FBFI_SMOOTH);
    assert_exact(fbfi_conclude(totals(3, 1.4, 1.3)).change, 0.2);
    assert_exact(fbfi_conclude(totals(3, 1.4, 1.4)).change, 0);
    for (int half = 0; half <= 1; half++) {
        fbfi_totals t = totals(3, 9, 2.9);
        t.knotted = 49 + half;
        t.frayed = 25 + half;
        assert_int_equal(fbfi_conclude(t).law,
                         half ? FBFI_SMOOTH : FBFI_STEPPED);
        assert_int_equal(fbfi_conclude(t).frayed, half);
        t.cost[FBFI_SMOOTH] = 310;
        assert_int_equal(fbfi_conclude(t).law, FBFI_STEPPED);
    }
}

static void a_shared_lean_is_a_curve(void **state) {
    (void)state;
    for (int cause = 0; cause < 4; cause++) {
        fbfi_totals t = totals(0, cause == 2 ? -9 : 9, 9);
        t.knotted = cause == 3 ? 50 : 0;
        t.lean[0] = 40;
        t.lean[1] = cause == 1 ? -59.9 : -60.1;
        fbfi_survey s = fbfi_conclude(t);
        assert_int_equal(s.law == FBFI_SMOOTH, cause == 0);
        assert_near(s.change, cause ? 0 : sqrt(13) / 20, cause ? 0 : 1e-3);
    }
}

static void a_law_is_proved_by_its_margin_or_by_sharp_arcs(void **state) {
    fbfi_survey none = fbfi_conclude((fbfi_totals){.arcs = 0});
    (void)state;
    assert_true(none.frames == 0 && none.margin == 0 && none.unproven &&
                none.law == FBFI_STEPPED);
    assert_false(fbfi_conclude(totals(9, 1, 10)).unproven);
    assert_true(fbfi_conclude(totals(9, 1, 9.9)).unproven);
    for (int cause = 0; cause < 6; cause++) {
        fbfi_totals t = totals(2, cause == 1 ? 0 : 9, cause == 4 ? 2.9 : 3);
        t.arcs = 1;
        t.knotted = cause == 2 ? 75 : 74;
        t.sharpness = cause == 3 ? 1000 : 1000.5;
        assert_int_equal(fbfi_conclude(t).unproven, cause % 5 > 0);
        assert_exact(fbfi_conclude(t).frames, 100);
        /* A shared lean may be proved too, if it is slight. */
        t.knotted = 0;
        t.sharpness = 1e4;
        t.lean[0] = cause == 5 ? 501 : 499;
        assert_int_equal(fbfi_conclude(t).unproven, cause == 5);
    }
}

static void a_quarter_of_the_flying_decides_how_it_ends(void **state) {
    (void)state;
    for (int ends = 0; ends < 4; ends++) {
        fbfi_totals t = totals(0, 9, 9);
        t.endings[FBFI_PLUNGES] = 25 + ends % 2;
        t.endings[FBFI_HOVERS] = ends < 2 ? 25 : 26;
        assert_int_equal(fbfi_conclude(t).plunges, ends % 2);
        assert_int_equal(fbfi_conclude(t).hovers, ends / 2);
    }
}

/* With two arcs, knots must beat the smooth law by 2. */
static void knots_that_barely_win_are_narrow(void **state) {
    (void)state;
    for (int cause = 0; cause < 4; cause++) {
        fbfi_totals t = totals(1, cause == 1 ? 0.95 : 9, cause == 2 ? 3 : 2.9);
        t.knotted = cause == 3 ? 49 : 50;
        assert_int_equal(fbfi_conclude(t).narrow, cause == 0);
    }
    fbfi_totals one = totals(5, 4, 1);
    one.arcs = 1;
    assert_exact(fbfi_conclude(one).margin, -3);
}

/* A long jump that the band holds, and a short one that it does not. */
static void each_arc_of_a_walk_counts_by_its_frames(void **state) {
    static script s;
    (void)state;
    for (int extra = 0; extra <= 1; extra++) {
        script_start(&s, 0.034, true);
        script_steps(&s, 30, 0, 0);
        script_steps(&s, 59 + !extra, 7, -0.25);
        script_steps(&s, 20, 3, -0.25);
        s.samples[100].position += 0.04;
        fbfi_walk walk = {&s.log, 0.01, 1, -1, 0, -1, 0};
        assert_int_equal(fbfi_survey_arcs(walk).frayed, extra);
    }
}

static void a_rise_that_stops_at_its_top_hovers(void **state) {
    static script s;
    (void)state;
    for (int lands = 0; lands <= 1; lands++) {
        script_start(&s, 0.034, true);
        script_steps(&s, 30, 0, 0);
        script_steps(&s, lands ? 57 : 29, 7, -0.25);
        script_steps(&s, 20, 0, 0);
        fbfi_walk walk = {&s.log, 0.01, 1, -1, 0, -1, 0};
        assert_int_equal(fbfi_survey_arcs(walk).hovers, !lands);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_study_counts_by_its_frames),
        cmocka_unit_test(the_cheapest_law_wins_but_plain_gravity_leads),
        cmocka_unit_test(each_arc_of_a_walk_counts_by_its_frames),
        cmocka_unit_test(a_quarter_of_the_flying_decides_how_it_ends),
        cmocka_unit_test(knots_that_barely_win_are_narrow),
        cmocka_unit_test(a_shared_lean_is_a_curve),
        cmocka_unit_test(a_law_is_proved_by_its_margin_or_by_sharp_arcs),
        cmocka_unit_test(a_rise_that_stops_at_its_top_hovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
