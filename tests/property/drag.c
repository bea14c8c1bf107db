#include "fbf/drag.h"
#include "support/check.h"
#include "support/flights.h"

static void the_ends_of_the_range_match_the_loop(void **state) {
    (void)state;
    const double keeps[] = {0, 1e-20, 0.5, 0.9, 0.9001, 0.999, 1 - 1e-9, 1};
    fbf_motion start = {0, 3.7};
    for (fbf_method method = FBF_EULER; method <= FBF_RK4; method++)
        for (int i = 0; i < 8; i++)
            for (int n = 0; n < 150; n++) {
                fbf_drag drag = {method, -0.3, keeps[i]};
                fbf_motion m = fbf_drag_after(&drag, start, n);
                fbf_motion loop = played_drag(drag, start, n);
                assert_near(m.position, loop.position, 1e-13 * loop.position);
                assert_near(m.velocity, loop.velocity, 1e-13 * loop.velocity);
            }
}

static void short_steps_add_up_under_heavy_drag(void **state) {
    (void)state;
    for (double keep = 0; keep < 1; keep += 0.0301) {
        fbf_drag drag = {FBF_TRAPEZOID, 0.3, keep};
        fbf_motion start = {0, 3.7}, m = start;
        for (int n = 0; n < 64; n++)
            m = fbf_drag_after(&drag, m, 1.0 / 32);
        assert_near(m.position, played_drag(drag, start, 2).position, 1e-13);
    }
}

static void a_fall_tends_to_its_terminal_speed(void **state) {
    (void)state;
    fbf_drag drag = {FBF_EULER, 0.25, 0.98};
    fbf_motion rest = {0, 0};
    assert_near(fbf_drag_terminal_velocity(&drag),
                -played_drag(drag, rest, 3000).velocity, 1e-12);
    drag.keep = 1;
    assert_exact(fbf_drag_terminal_velocity(&drag), INFINITY);
    drag.gravity = 0;
    assert_exact(fbf_drag_terminal_velocity(&drag), 0);
}

static void what_is_not_valid_gives_nan(void **state) {
    (void)state;
    const fbf_drag bad[] = {{NO_METHOD, 1, 0.5},
                            {FBF_EULER, INFINITY, 0.5},
                            {FBF_EULER, 1, -0.1},
                            {FBF_EULER, 1, 1.1},
                            {FBF_EULER, 0, NAN}};
    const double frames[] = {-0.5, INFINITY, NAN};
    fbf_drag good = {FBF_EULER, 1, 0.5};
    fbf_motion start = {0, 1};
    for (int i = 0; i < 5; i++) {
        assert_true(isnan(fbf_drag_terminal_velocity(&bad[i])));
        assert_true(isnan(fbf_drag_after(&bad[i], start, 1).position));
        assert_true(
            isnan(fbf_drag_after(&good, start, frames[i % 3]).velocity));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ends_of_the_range_match_the_loop),
        cmocka_unit_test(short_steps_add_up_under_heavy_drag),
        cmocka_unit_test(a_fall_tends_to_its_terminal_speed),
        cmocka_unit_test(what_is_not_valid_gives_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
