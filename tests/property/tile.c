#include "fbf/tile_float.h"
#include "fbf/tile_map.h"
#include "support/pixel_world.h"

static const int32_t FAR = 1 << 28;

static fbf_tile same_tile(const void *level, int32_t column, int32_t row) {
    (void)column;
    (void)row;
    return *(const fbf_tile *)level;
}

static const fbf_tile EMPTY = {FBF_TILE_EMPTY, 0, 0};

static fbf_tile_map open_map(int32_t columns, int32_t rows, int32_t size) {
    fbf_tile_map map =
        fbf_tile_map_make(same_tile, &EMPTY, columns, rows, size);
    map.open_left = map.open_right = map.open_bottom = map.open_top = true;
    return map;
}

static void moves_match_the_rival(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 4000; trial++) {
        world w;
        random_world(&w, &seed);
        for (int n = 0; n < 12; n++) {
            fbf_tile_body *body = &w.bodies[n % BODIES], rival = *body;
            int dx = random_move(&seed), dy = random_move(&seed);
            assert_int_equal(fbf_tile_overlaps(&w.map, body->box),
                             is_inside(&w.map, body->box));
            assert_int_equal(fbf_tile_move(body, &w.map, dx, dy), FBF_OK);
            move_by_pixels(&rival, &w.map, dx, dy);
            assert_same_body(*body, rival);
        }
    }
}

static void platforms_match_the_rival(void **state) {
    (void)state;
    uint64_t seed = 2;
    int crushed = 0, moved = 0;
    for (int trial = 0; trial < 6000; trial++) {
        world w, rival;
        random_world(&w, &seed);
        copy_world(&rival, &w);
        fbf_tile_body *bodies[] = {w.bodies, w.bodies + 1, w.bodies + 2};
        fbf_tile_box start = w.bodies[0].box;
        for (size_t k = 0; k < w.map.platform_count; k++) {
            int dx = random_move(&seed), dy = random_move(&seed);
            assert_int_equal(fbf_tile_move_platform(&w.platforms[k], bodies,
                                                    BODIES, &w.map, dx, dy),
                             FBF_OK);
            shove_by_pixels(&rival, k, dx, 0);
            shove_by_pixels(&rival, k, 0, dy);
            assert_same_box(w.platforms[k].box, rival.platforms[k].box);
            for (int n = 0; n < BODIES; n++)
                assert_same_body(w.bodies[n], rival.bodies[n]);
        }
        crushed += w.bodies[0].crushed;
        moved += start.x != w.bodies[0].box.x;
    }
    assert_true(crushed > 100 && moved > 100);
}

static void two_platforms_abreast_carry_a_rider_once(void **state) {
    (void)state;
    fbf_tile_platform raft[] = {{{0, 0, 16, 4}, false}, {{16, 0, 16, 4}, true}};
    fbf_tile_map map = open_map(4, 4, 16);
    fbf_tile_body hero = fbf_tile_body_make(12, 4, 8, 8), *riders[] = {&hero};
    map.platforms = raft;
    map.platform_count = 2;
    for (int n = 0; n < 2; n++)
        fbf_tile_move_platform(&raft[n], riders, 1, &map, 3, 0);
    assert_same_box(hero.box, (fbf_tile_box){15, 4, 8, 8});
}

static void huge_moves_end_at_the_end_of_the_world(void **state) {
    (void)state;
    for (int n = 0; n < 16; n++) {
        bool right = n & 1, high = n & 2;
        int32_t tiles = n & 8 ? FAR / 16384 : 0, size = tiles * 16384;
        fbf_tile_map map = open_map(tiles, tiles, 16384);
        fbf_tile_body body = fbf_tile_body_make(1, 1, 3, 5);
        fbf_tile_platform lift = {body.box, false};
        map.y_down = n & 4;
        for (int lap = 0; lap < 3; lap++, right = !right, high = !high) {
            int32_t dx = right ? INT32_MAX : INT32_MIN;
            int32_t dy = high ? INT32_MAX : INT32_MIN;
            fbf_tile_box end = {right ? size + FAR - 3 : -FAR,
                                high ? size + FAR - 5 : -FAR, 3, 5};
            map.platform_count = 0;
            assert_int_equal(fbf_tile_move(&body, &map, dx, dy), FBF_OK);
            assert_same_box(body.box, end);
            assert_true(body.hit_wall);
            assert_int_equal(body.hit_ceiling, high != map.y_down);
            assert_int_equal(body.on_ground, high == map.y_down);
            map.platforms = &lift;
            map.platform_count = 1;
            fbf_tile_move_platform(&lift, NULL, 0, &map, dx, dy);
            assert_same_box(lift.box, end);
        }
    }
}

static void a_huge_push_crushes_at_the_end_of_the_world(void **state) {
    (void)state;
    fbf_tile_map map = open_map(2, 2, 16);
    fbf_tile_platform ram = {{-FAR, 0, 4, 4}, false};
    fbf_tile_body hero = fbf_tile_body_make(0, 0, 8, 8), *bodies[] = {&hero};
    map.platforms = &ram;
    map.platform_count = 1;
    fbf_tile_move_platform(&ram, bodies, 1, &map, INT32_MAX, 0);
    assert_true(hero.crushed);
    assert_int_equal(hero.box.x, 32 + FAR - 8);
    assert_int_equal(ram.box.x, 32 + FAR - 12);
}

static fbf_tile counted_floor(const void *level, int32_t column, int32_t row) {
    (void)column;
    ++**(int *const *)level;
    return (fbf_tile){row == 0 ? FBF_TILE_SOLID : FBF_TILE_EMPTY, 0, 0};
}

/* For each tile he looks at most at two ahead and two beneath. */
static void a_walk_costs_tiles_and_not_pixels(void **state) {
    (void)state;
    for (int32_t way = -1; way <= 1; way += 2) {
        int asked = 0, *counter = &asked;
        fbf_tile_map map =
            fbf_tile_map_make(counted_floor, &counter, 300, 9, 64);
        fbf_tile_body body = fbf_tile_body_make(150 * 64 + 5, 64, 1, 1);
        fbf_tile_move(&body, &map, way * 100 * 64, 0);
        assert_int_equal(body.box.x, (150 + way * 100) * 64 + 5);
        assert_true(asked <= 4 * 100);
    }
}

static void odd_tiles_are_clamped_or_solid(void **state) {
    (void)state;
    const struct {
        fbf_tile tile;
        int32_t rests_at;
    } cases[] = {{{FBF_TILE_SLOPE, INT32_MIN, INT32_MAX}, 101},
                 {{FBF_TILE_SLOPE, INT32_MAX, -1}, 32667},
                 {{FBF_TILE_SLOPE, -5, -5}, 0},
                 {{(fbf_tile_kind)7, 0, 0}, 32767}};
    for (int n = 0; n < 4; n++) {
        fbf_tile_map map =
            fbf_tile_map_make(same_tile, &cases[n].tile, 1, 1, 32767);
        fbf_tile_body body = fbf_tile_body_make(100, 40000, 1, 1);
        map.open_top = true;
        assert_int_equal(fbf_tile_move(&body, &map, 0, -50000), FBF_OK);
        assert_int_equal(body.box.y, cases[n].rests_at);
    }
}

static void assert_refused(fbf_tile_map map, fbf_tile_box box) {
    fbf_tile_platform lift = {{0, 0, 1, 1}, false};
    fbf_tile_body body = {.box = box}, before = body, *bodies[] = {&body};
    assert_true(fbf_tile_overlaps(&map, box));
    assert_int_equal(fbf_tile_move(&body, &map, 1, 1), FBF_BAD_ARGUMENT);
    if (map.platform_count == 0) {
        map.platforms = &lift;
        map.platform_count = 1;
    }
    assert_int_equal(fbf_tile_move_platform(&lift, bodies, 1, &map, 1, 1),
                     FBF_BAD_ARGUMENT);
    assert_same_body(body, before);
    assert_same_box(lift.box, (fbf_tile_box){0, 0, 1, 1});
}

static void bad_maps_and_boxes_are_refused(void **state) {
    (void)state;
    const fbf_tile_box good = {4, 4, 1, 1};
    const fbf_tile_box boxes[] = {
        {0, 0, 0, 1},        {0, 0, 1, 0},         {0, 0, INT32_MIN, 1},
        {-FAR - 1, 0, 1, 1}, {0, -FAR - 1, 1, 1},  {FAR + 31, 0, 2, 1},
        {0, FAR + 47, 1, 2}, {INT32_MAX, 0, 1, 1}, {1, 0, INT32_MAX, 1}};
    for (size_t n = 0; n < sizeof boxes / sizeof *boxes; n++) {
        fbf_tile_map map = open_map(2, 3, 16);
        fbf_tile_platform two[] = {{good, true}, {good, true}};
        two[n % 2].box = boxes[n];
        assert_refused(map, boxes[n]);
        map.platforms = two;
        map.platform_count = 2;
        assert_refused(map, good);
    }
    assert_refused(open_map(-1, 1, 16), good);
    assert_refused(open_map(1, -1, 16), good);
    assert_refused(open_map(1, 1, 0), good);
    assert_refused(open_map(1, 1, 32768), good);
    assert_refused(open_map(FAR / 16 + 1, 1, 16), good);
    assert_refused(fbf_tile_map_make(NULL, NULL, 1, 1, 16), good);

    fbf_tile_map map = open_map(1, 1, 16);
    fbf_tile_platform lifts[] = {{good, false}, {good, false}};
    map.platform_count = 1;
    assert_refused(map, good);
    map.platforms = lifts;
    assert_int_equal(fbf_tile_move_platform(&lifts[1], NULL, 0, &map, 1, 1),
                     FBF_BAD_ARGUMENT);
}

static void the_defaults_are_as_documented(void **state) {
    (void)state;
    fbf_tile_map map = fbf_tile_map_make(same_tile, &EMPTY, 2, 3, 16);
    fbf_tile_body body = fbf_tile_body_make(1, 2, 3, 4);
    assert_true(body.climb == 1 && body.stick == 1 && body.corner == 0);
    assert_false(body.drops);
    assert_same_body(body, (fbf_tile_body){.box = {1, 2, 3, 4}});
    fbf_tile_move(&body, &map, 99, 99);
    assert_true(body.box.x == 29 && body.box.y == 44 && body.hit_ceiling);
    fbf_tile_move(&body, &map, -99, -99);
    assert_true(body.box.x == 0 && body.box.y == 0 && body.on_ground);
}

static void pixels_and_rest_add_up_to_the_distance(void **state) {
    (void)state;
    uint64_t seed = 3;
    int32_t rest = 0, mirrored = 0;
    int64_t owed = 0;
    float float_rest = 0;
    for (int n = 0; n < 10000; n++) {
        int32_t distance = random_int(&seed, -900, 900);
        int32_t whole = fbf_tile_pixels(&rest, distance, 256);
        owed += distance - 256 * whole;
        assert_true(owed == rest && abs(rest) < 256);
        assert_true(whole * rest >= 0);
        assert_int_equal(fbf_tile_pixels(&mirrored, -distance, 256), -whole);
        assert_int_equal(
            fbf_tile_float_pixels(&float_rest, (float)distance / 256), whole);
    }
}

static void pixels_survive_any_distance(void **state) {
    (void)state;
    int32_t rest = 255;
    assert_int_equal(fbf_tile_pixels(&rest, INT32_MAX, 256), 8388608);
    assert_int_equal(fbf_tile_pixels(&rest, 1000, 0), 0);
    assert_int_equal(rest, 254);
    rest = 0;
    assert_int_equal(fbf_tile_pixels(&rest, INT32_MIN, 1), INT32_MIN);
    float float_rest = 0.5f;
    assert_int_equal(fbf_tile_float_pixels(&float_rest, NAN), 0);
    assert_exact(float_rest, 0.5);
    assert_int_equal(fbf_tile_float_pixels(&float_rest, INFINITY), 1 << 30);
    assert_int_equal(fbf_tile_float_pixels(&float_rest, -1e30f), -(1 << 30));
    assert_exact(float_rest, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_match_the_rival),
        cmocka_unit_test(platforms_match_the_rival),
        cmocka_unit_test(two_platforms_abreast_carry_a_rider_once),
        cmocka_unit_test(huge_moves_end_at_the_end_of_the_world),
        cmocka_unit_test(a_huge_push_crushes_at_the_end_of_the_world),
        cmocka_unit_test(a_walk_costs_tiles_and_not_pixels),
        cmocka_unit_test(odd_tiles_are_clamped_or_solid),
        cmocka_unit_test(bad_maps_and_boxes_are_refused),
        cmocka_unit_test(the_defaults_are_as_documented),
        cmocka_unit_test(pixels_and_rest_add_up_to_the_distance),
        cmocka_unit_test(pixels_survive_any_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
