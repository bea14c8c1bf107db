#include "support/float_boxes.h"

#include <float.h>

static void assert_vec2(fbf_vec2 v, float x, float y) {
    assert_exact(v.x, x);
    assert_exact(v.y, y);
}

static void assert_slides(fbf_sweep_box box, fbf_vec2 move,
                          const fbf_sweep_box *solids, size_t count,
                          fbf_vec2 end, fbf_vec2 faces) {
    fbf_vec2 normals;
    assert_int_equal(fbf_sweep_slide(&box, &normals, move, solids, count),
                     FBF_OK);
    assert_vec2(end, box.x, box.y);
    assert_vec2(normals, faces.x, faces.y);
}

static void the_first_hit_matches_small_steps(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 6000; trial++) {
        fbf_sweep_box box = whole_box(&seed), solids[3];
        fbf_vec2 move;
        fbf_sweep_hit hit;
        int tick = TICKS;
        move.x = (float)random_int(&seed, -7, 7);
        move.y = (float)random_int(&seed, -7, 7);
        for (int n = 0; n < 3; n++) {
            solids[n] = whole_box(&seed);
            tick = (int)fmin(tick, tick_of_impact(box, move, solids[n]));
        }
        if (first_overlap(box, solids, 3) < 3)
            continue;
        assert_int_equal(fbf_sweep_first(&hit, box, move, solids, 3), FBF_OK);
        assert_near(hit.time * TICKS, tick, 1e-4);
        assert_false(signbit(hit.time));
        assert_int_equal(hit.solid == 3, tick == TICKS);
        assert_exact(fabsf(hit.normal.x) + fabsf(hit.normal.y), tick < TICKS);
        if (tick == TICKS)
            continue;
        fbf_sweep_box s = solids[hit.solid];
        float x = box.x + hit.time * move.x, y = box.y + hit.time * move.y;
        assert_int_equal(tick_of_impact(box, move, s), tick);
        if (hit.normal.x != 0)
            assert_near(x, hit.normal.x > 0 ? s.x + s.width : s.x - box.width,
                        1e-5);
        else
            assert_near(y, hit.normal.y > 0 ? s.y + s.height : s.y - box.height,
                        1e-5);
    }
}

static void a_slide_never_ends_inside(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int trial = 0; trial < 10000; trial++)
        slide_about(&seed);
}

static void a_slide_stops_in_a_corner(void **state) {
    (void)state;
    const fbf_sweep_box room[] = {{-9, -1, 99, 1}, {20, -9, 1, 99}};
    fbf_sweep_box box = {0, 4, 2, 3};
    assert_slides(box, (fbf_vec2){8, -16}, room, 2, (fbf_vec2){8, 0},
                  (fbf_vec2){0, 1});
    assert_slides(box, (fbf_vec2){36, 8}, room, 2, (fbf_vec2){18, 12},
                  (fbf_vec2){-1, 0});
    assert_slides(box, (fbf_vec2){FLT_MAX, -FLT_MAX}, room, 2,
                  (fbf_vec2){18, 0}, (fbf_vec2){-1, 1});
    assert_slides(box, (fbf_vec2){18, -4}, room, 2, (fbf_vec2){18, 0},
                  (fbf_vec2){0, 0});
    assert_slides(box, (fbf_vec2){0, 0}, room, 2, (fbf_vec2){0, 4},
                  (fbf_vec2){0, 0});
    assert_slides(box, (fbf_vec2){1, 2}, NULL, 0, (fbf_vec2){1, 6},
                  (fbf_vec2){0, 0});
}

static void ties_go_to_the_floor_and_then_to_the_first(void **state) {
    (void)state;
    const fbf_sweep_box twins[] = {{4, -4, 4, 4}, {4, -4, 4, 4}};
    fbf_sweep_hit hit;
    for (float x = 1; x <= 2; x++) {
        fbf_sweep_first(&hit, (fbf_sweep_box){x, 1, 2, 2}, (fbf_vec2){2, -2},
                        twins, 2);
        assert_int_equal(hit.solid, 0);
        assert_vec2(hit.normal, 0, 1);
    }
}

static void a_box_inside_may_leave_but_not_sink(void **state) {
    (void)state;
    const fbf_sweep_box solid = {10, 20, 10, 10};
    const fbf_vec2 none = {0, 0}, outs[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int n = 0; n < 4; n++) {
        fbf_vec2 out = outs[n], along = {out.y / 4, out.x / 4};
        fbf_sweep_box box = {14 + 5.5f * out.x, 24 + 5.5f * out.y, 2, 2};
        fbf_vec2 in = {along.x - out.x / 2, along.y - out.y / 2};
        fbf_vec2 slid = {box.x + along.x, box.y + along.y};
        assert_slides(box, in, &solid, 1, slid, out);
        assert_slides(box, along, &solid, 1, slid, none);
        assert_slides(box, out, &solid, 1,
                      (fbf_vec2){box.x + out.x, box.y + out.y}, none);
    }
    assert_slides(solid, (fbf_vec2){0, -1}, &solid, 1, (fbf_vec2){10, 20},
                  outs[2]);
}

static void bad_input_is_refused_and_changes_nothing(void **state) {
    (void)state;
    const fbf_sweep_box good = {1, 2, 3, 4};
    const fbf_sweep_box bad[] = {
        {NAN, 0, 1, 1},       {0, 0, 0, 1},
        {0, 0, 1, 0},         {0, 0, 1, -1},
        {1e9f, 0, 1, 1},      {0, 0, INFINITY, 1},
        {0, -INFINITY, 1, 1}, {0, FLT_MAX, 1, FLT_MAX}};
    fbf_sweep_hit hit = {7, {7, 7}, 7};
    fbf_sweep_box box = good;
    fbf_vec2 normals = {7, 7}, move = {1, 1};
    for (size_t n = 0; n < sizeof bad / sizeof *bad; n++) {
        fbf_sweep_box two[] = {bad[n], good, bad[n]};
        assert_int_equal(fbf_sweep_first(&hit, bad[n], move, NULL, 0),
                         FBF_BAD_ARGUMENT);
        assert_int_equal(fbf_sweep_slide(&box, &normals, move, two + n % 2, 2),
                         FBF_BAD_ARGUMENT);
    }
    assert_int_equal(fbf_sweep_first(&hit, good, move, NULL, 1),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(fbf_sweep_first(&hit, good, (fbf_vec2){NAN, 0}, NULL, 0),
                     FBF_BAD_ARGUMENT);
    assert_int_equal(
        fbf_sweep_first(&hit, good, (fbf_vec2){0, INFINITY}, NULL, 0),
        FBF_BAD_ARGUMENT);
    assert_int_equal(
        fbf_sweep_slide(&box, &normals, (fbf_vec2){1e30f, 0}, NULL, 0),
        FBF_OUT_OF_RANGE);
    assert_true(hit.time == 7 && normals.x == 7);
    assert_memory_equal(&box, &good, sizeof box);
}

static void a_move_of_under_a_pixel_has_its_normal(void **state) {
    (void)state;
    const fbf_sweep_box wall = {1.25f, 0, 1, 1};
    fbf_sweep_hit hit;
    fbf_sweep_first(&hit, (fbf_sweep_box){0, 0, 1, 1}, (fbf_vec2){0.5f, 0},
                    &wall, 1);
    assert_exact(hit.time, 0.5);
    assert_vec2(hit.normal, -1, 0);
}

static void a_hit_from_inside_counts_as_one_on_a_face(void **state) {
    (void)state;
    const fbf_sweep_box floors[] = {{-9, -4, 20, 4.5f}, {-9, -4, 20, 4}};
    fbf_sweep_hit hit;
    fbf_sweep_first(&hit, (fbf_sweep_box){0, 0, 2, 2}, (fbf_vec2){0, -1},
                    floors, 2);
    assert_true(hit.time == 0 && hit.solid == 0);
}

/* Out here floats are a pixel apart, and backing out of the second solid puts
 * the box in the first. */
static void backing_out_of_one_solid_does_not_end_in_another(void **state) {
    (void)state;
    const float far = 0x1.8p23f;
    const fbf_sweep_box solids[] = {{far + 3, far + 3, 1, 3},
                                    {far + 3, far, 3.5f, 2.5f}};
    const fbf_sweep_box others[] = {{far + 5, far + 2, 1, 2},
                                    {far + 5, far + 4, 2, 3}};
    fbf_sweep_box box = {far, far + 2, 2.5f, 2},
                  other = {far + 3, far + 1, 1.5f, 1};
    fbf_vec2 normals;
    assert_false(fbf_sweep_slide(&box, &normals, (fbf_vec2){1, -1}, solids, 2));
    assert_int_equal(first_overlap(box, solids, 2), 2);
    assert_false(
        fbf_sweep_slide(&other, &normals, (fbf_vec2){0.75f, 2.5f}, others, 2));
    assert_int_equal(first_overlap(other, others, 2), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_hit_matches_small_steps),
        cmocka_unit_test(a_slide_never_ends_inside),
        cmocka_unit_test(a_slide_stops_in_a_corner),
        cmocka_unit_test(ties_go_to_the_floor_and_then_to_the_first),
        cmocka_unit_test(a_box_inside_may_leave_but_not_sink),
        cmocka_unit_test(bad_input_is_refused_and_changes_nothing),
        cmocka_unit_test(a_move_of_under_a_pixel_has_its_normal),
        cmocka_unit_test(a_hit_from_inside_counts_as_one_on_a_face),
        cmocka_unit_test(backing_out_of_one_solid_does_not_end_in_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
