/* The promises of lerp.h, whose handling of NaN rests on strict.h. */
#include "fbf/lerp.h"
#include "fbf/strict.h"
#include "support/smoothing.h"

static const float awkward[] = {
    0,        0x1p-149f, 0x1.fffffcp-127f, FLT_MIN, 0.1f, 1,     0x1.fffffep0f,
    3,        100,       100.00003f,       1000,    1e8f, 2e38f, 0x1p103f,
    0x1p127f, FLT_MAX};
#define AWKWARD (sizeof awkward / sizeof *awkward)

/* Walks over neighbouring values of t, starting a little before `around`. */
static void assert_monotone_near(float a, float b, float around) {
    float t = nextafterf(nextafterf(around, -FLT_MAX), -FLT_MAX);
    for (int i = 0; i < 4; i++) {
        float next = nextafterf(t, FLT_MAX);
        float here = fbf_lerp(a, b, t), there = fbf_lerp(a, b, next);
        assert_true(a <= b ? here <= there : here >= there);
        assert_true(t < 0 || t > 1 || in_order(a, here, b));
        t = next;
    }
}

static void assert_promises(float a, float b, uint64_t *seed) {
    assert_exact(fbf_lerp(a, b, 0), a);
    assert_exact(fbf_lerp(a, b, 1), b);
    assert_exact(fbf_lerp(a, a, random_float(seed)), a);
    assert_exact(fbf_lerp(a, a, random_between(seed, 0, 1)), a);
    assert_monotone_near(a, b, 0);
    assert_monotone_near(a, b, 1);
    assert_monotone_near(a, b, random_between(seed, 0, 1));
    assert_monotone_near(a, b, random_float(seed));
}

static void keeps_its_promises_between_awkward_ends(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t i = 0; i < AWKWARD; i++)
        for (size_t j = 0; j < AWKWARD; j++) {
            assert_promises(awkward[i], awkward[j], &seed);
            assert_promises(-awkward[i], awkward[j], &seed);
            assert_promises(awkward[i], -awkward[j], &seed);
        }
}

static void keeps_its_promises_between_random_ends(void **state) {
    uint64_t seed = 2;
    (void)state;
    for (int i = 0; i < 5000; i++) {
        float a = random_between(&seed, -1000, 1000);
        float wild = random_float(&seed);
        assert_promises(a, random_between(&seed, -1000, 1000), &seed);
        assert_promises(a, a * (1 + random_decade(&seed, -7, -4)), &seed);
        assert_promises(wild, random_float(&seed), &seed);
    }
}

static void reaches_the_ends_that_the_naive_form_misses(void **state) {
    (void)state;
    assert_exact(fbf_lerp(1000, 0.1f, 1), 0.1f);
    assert_exact(fbf_lerp(1e8f, 1, 1), 1);
    assert_exact(fbf_lerp(-FLT_MAX, FLT_MAX, 0.5f), 0);
    assert_exact(fbf_lerp(-0x1p127f, 0x1p127f, 0.75f), 0x1p126f);
}

static void extrapolates_unless_clamped(void **state) {
    (void)state;
    assert_exact(fbf_lerp(10, 20, 1.5f), 25);
    assert_exact(fbf_lerp(10, 20, -0.5f), 5);
    assert_exact(fbf_lerp_clamped(10, 20, 1.5f), 20);
    assert_exact(fbf_lerp_clamped(10, 20, -0.5f), 10);
    assert_exact(fbf_lerp_clamped(10, 20, 0.25f), 12.5);
    assert_exact(fbf_lerp_clamped(10, 20, INFINITY), 20);
    assert_exact(fbf_lerp_clamped(10, INFINITY, 0), 10);
    assert_exact(fbf_lerp_clamped(INFINITY, 20, 1), 20);
    assert_true(isnan(fbf_lerp_clamped(10, 20, NAN)));
}

static void does_not_hide_what_is_not_finite(void **state) {
    const float bad[] = {INFINITY, -INFINITY, NAN};
    (void)state;
    for (int i = 0; i < 3; i++)
        for (int half = 0; half <= 2; half++) {
            float t = (float)half / 2;
            assert_true(!isfinite(fbf_lerp(bad[i], 1, t)));
            assert_true(!isfinite(fbf_lerp(1, bad[i], t)));
            assert_true(!isfinite(fbf_lerp(1, t, bad[i])));
        }
}

static void lerps_each_coordinate(void **state) {
    fbf_vec2 flat = fbf_lerp_vec2((fbf_vec2){0, 10}, (fbf_vec2){4, 30}, 0.25f);
    fbf_vec3 deep =
        fbf_lerp_vec3((fbf_vec3){0, 10, -8}, (fbf_vec3){4, 30, 8}, 0.25f);
    (void)state;
    assert_true(flat.x == 1 && flat.y == 15);
    assert_true(deep.x == 1 && deep.y == 15 && deep.z == -4);
}

static void inverts_and_remaps(void **state) {
    uint64_t seed = 3;
    (void)state;
    assert_exact(fbf_lerp_inverse(200, 600, 300), 0.25);
    assert_exact(fbf_lerp_inverse(4, 0, 1), 0.75);
    assert_exact(fbf_lerp_inverse(0, 4, 6), 1.5);
    assert_exact(fbf_lerp_inverse(-FLT_MAX, FLT_MAX, 0), 0.5);
    assert_exact(fbf_lerp_remap(0, 10, 0, 100, 3), 30);
    assert_exact(fbf_lerp_remap(2, 4, 50, 10, 5), -10);
    for (int i = 0; i < 2000; i++) {
        float a = random_float(&seed), b = random_float(&seed);
        float new_a = random_float(&seed), new_b = random_float(&seed);
        assert_exact(fbf_lerp_inverse(a, b, a), 0);
        assert_exact(fbf_lerp_inverse(a, b, b), 1);
        assert_exact(fbf_lerp_remap(a, b, new_a, new_b, a), new_a);
        assert_exact(fbf_lerp_remap(a, b, new_a, new_b, b), new_b);
    }
}

static void an_empty_range_is_a_step(void **state) {
    (void)state;
    assert_exact(fbf_lerp_inverse(5, 5, 4), 0);
    assert_exact(fbf_lerp_inverse(5, 5, 5), 1);
    assert_exact(fbf_lerp_inverse(5, 5, 7), 1);
    assert_exact(fbf_lerp_remap(5, 5, 10, 20, 4), 10);
    assert_exact(fbf_lerp_remap(5, 5, 10, 20, 7), 20);
    assert_true(isnan(fbf_lerp_inverse(5, 5, NAN)));
    assert_true(isnan(fbf_lerp_remap(0, 5, 10, 20, NAN)));
}

static void moves_toward_and_stops(void **state) {
    uint64_t seed = 4;
    (void)state;
    assert_exact(fbf_lerp_toward(1, 10, 0.5f), 1.5);
    assert_exact(fbf_lerp_toward(1, -10, 4), -3);
    assert_exact(fbf_lerp_toward(1000, 0.1f, 1000 - 0.1f), 0.1f);
    assert_exact(fbf_lerp_toward(1, 10, INFINITY), 10);
    assert_exact(fbf_lerp_toward(1, INFINITY, 2), 3);
    assert_exact(fbf_lerp_toward(1, NAN, 0), 1);
    assert_exact(fbf_lerp_toward(1, 10, -0.5f), 1);
    assert_true(isnan(fbf_lerp_toward(1, NAN, 2)));
    assert_true(isnan(fbf_lerp_toward(1, 10, NAN)));
    for (int i = 0; i < 2000; i++) {
        float a = random_float(&seed), b = random_float(&seed);
        float nearly = nextafterf(fabsf(b - a), 0);
        assert_true(in_order(a, fbf_lerp_toward(a, b, nearly), b));
    }
}

static void moves_vectors_along_the_line(void **state) {
    fbf_vec3 a = {1, 2, 3}, b = {5, 8, 15}; /* 14 apart */
    fbf_vec3 part = fbf_lerp_toward_vec3(a, b, 0.875f);
    fbf_vec2 flat =
        fbf_lerp_toward_vec2((fbf_vec2){1, 2}, (fbf_vec2){7, -6}, 2.5f);
    (void)state;
    assert_true(part.x == 1.25f && part.y == 2.375f && part.z == 3.75f);
    assert_true(flat.x == 2.5f && flat.y == 0);
    assert_exact(fbf_lerp_toward_vec3(a, b, 20).z, 15);
    assert_exact(fbf_lerp_toward_vec3(a, b, -0.5f).z, 3);
    assert_exact(fbf_lerp_toward_vec3(a, a, 0).z, 3);
    assert_exact(fbf_lerp_toward_vec3(a, a, 1).z, 3);
}

static void angles_turn_the_short_way(void **state) {
    (void)state;
    assert_exact(fbf_lerp_angle(340, 20, 0.25f, FBF_TURN_DEGREES), 350);
    assert_exact(fbf_lerp_angle(340, 20, 0.75f, 360), 10);
    assert_exact(fbf_lerp_angle(20, 340, 0.75f, 360), 350);
    assert_exact(fbf_lerp_angle(-740, 1100, 0.25f, 360), 350);
    assert_exact(fbf_lerp_angle(340, 20, 2, 360), 60);
    assert_exact(fbf_lerp_angle(250, 10, 0.5f, 256), 2);
    assert_exact(fbf_lerp_angle(0.875f, 0.125f, 0.25f, 1), 0.9375);
    assert_exact(fbf_lerp_angle_gap(340, 20, 360), 40);
    assert_exact(fbf_lerp_angle_gap(350, -350, 360), 20);
    assert_exact(fbf_lerp_angle_gap(0, 181, 360), -179);
    assert_exact(fbf_lerp_angle_gap(179, 0, 360), -179);
    assert_exact(fbf_lerp_angle_gap(0x1p100f, 20, 256), 20);
}

static void half_a_turn_is_positive(void **state) {
    float pi = (float)acos(-1);
    (void)state;
    assert_exact(FBF_TURN_RADIANS, 2 * pi);
    assert_exact(fbf_lerp_angle_gap(0, 180, 360), 180);
    assert_exact(fbf_lerp_angle_gap(180, 0, 360), 180);
    assert_exact(fbf_lerp_angle_gap(0, -pi, FBF_TURN_RADIANS), pi);
    assert_exact(fbf_lerp_angle(180, 0, 0.5f, 360), 270);
}

static void angles_keep_their_ends_and_range(void **state) {
    uint64_t seed = 5;
    (void)state;
    assert_exact(fbf_lerp_angle(0, 359, 1e-9f, 360), 0);
    for (int i = 0; i < 2000; i++) {
        float a = random_decade(&seed, -20, 2.5);
        float b = random_decade(&seed, -20, 2.5);
        float wild = random_float(&seed);
        float angle = fbf_lerp_angle(wild, b, random_float(&seed), 360);
        assert_exact(fbf_lerp_angle(a, b, 0, 360), a);
        assert_exact(fbf_lerp_angle(a, b, 1, 360), b);
        assert_true(angle >= 0 && angle < 360);
    }
}

static void angles_need_a_real_turn(void **state) {
    const float turns[] = {0, -360, INFINITY, NAN};
    (void)state;
    for (int i = 0; i < 4; i++) {
        assert_true(isnan(fbf_lerp_angle_gap(10, 20, turns[i])));
        assert_true(isnan(fbf_lerp_angle(10, 20, 0, turns[i])));
    }
    assert_exact(fbf_lerp_angle_gap(10, 20, FLT_MAX), 10);
    assert_true(isnan(fbf_lerp_angle(INFINITY, 20, 1, 360)));
    assert_true(isnan(fbf_lerp_angle(10, 20, INFINITY, 360)));
}

static void a_clamped_lerp_crosses_a_gap_that_overflows(void **state) {
    (void)state;
    assert_exact(fbf_lerp_clamped(-0x1p127F, 0x1p127F, 0.75F), 0x1p126F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_its_promises_between_awkward_ends),
        cmocka_unit_test(keeps_its_promises_between_random_ends),
        cmocka_unit_test(reaches_the_ends_that_the_naive_form_misses),
        cmocka_unit_test(extrapolates_unless_clamped),
        cmocka_unit_test(does_not_hide_what_is_not_finite),
        cmocka_unit_test(lerps_each_coordinate),
        cmocka_unit_test(inverts_and_remaps),
        cmocka_unit_test(an_empty_range_is_a_step),
        cmocka_unit_test(moves_toward_and_stops),
        cmocka_unit_test(moves_vectors_along_the_line),
        cmocka_unit_test(angles_turn_the_short_way),
        cmocka_unit_test(half_a_turn_is_positive),
        cmocka_unit_test(angles_keep_their_ends_and_range),
        cmocka_unit_test(angles_need_a_real_turn),
        cmocka_unit_test(a_clamped_lerp_crosses_a_gap_that_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
