/* Values between keys. */
#include "fbf/key.h"
#include "support/check.h"

static void the_lamp_stays_between_its_keys(void **state) {
    (void)state;
    const fbf_key keys[] = {{0, 100}, {1, 4}, {2, 5}, {3, 5}};
    assert_near(fbf_key_monotone(keys, 4, 4.0F / 3), 4 + 7 / 27.0, 1e-6);
    assert_exact(fbf_key_monotone(keys, 4, 2.3F), 5);
    assert_exact(fbf_key_linear(keys, 4, 0.25F), 76);
    assert_exact(fbf_key_linear(keys, 4, 1.5F), 4.5);
}

static void a_parabola_is_reproduced_from_uneven_keys(void **state) {
    (void)state;
    const float times[] = {1, 1.3F, 2.1F, 2.5F, 4, 4.2F};
    for (float sign = -1; sign <= 1; sign += 2) {
        fbf_key keys[6];
        for (int i = 0; i < 6; i++)
            keys[i] = (fbf_key){times[i], sign * times[i] * times[i]};
        for (float t = 1.3F; t < 4; t += 0.01F)
            assert_near(fbf_key_monotone(keys, 6, t), sign * t * t, 1e-5);
    }
}

static void
a_steep_neighbour_is_limited_to_three_times_the_slope(void **state) {
    (void)state;
    const fbf_key keys[] = {{-2, -90}, {0, 0}, {2, 1}, {4, 70}};
    for (float s = 0; s <= 1; s += 0.125F)
        assert_near(fbf_key_monotone(keys, 4, 2 * s), 0.5 + 4 * pow(s - 0.5, 3),
                    1e-7);
}

static void ends_and_jumps_use_the_slope_of_their_one_leg(void **state) {
    (void)state;
    const fbf_key keys[] = {{1, 3}, {3, 7}, {3, -1}, {7, -13}};
    for (float t = 1; t < 7; t += 0.25F) {
        double line = t < 3 ? 1 + 2 * t : 8 - 3 * t;
        assert_near(fbf_key_monotone(keys, 4, t), line, 1e-6);
        assert_near(fbf_key_linear(keys, 4, t), line, 1e-6);
    }
}

static void outside_the_keys_the_ends_are_held(void **state) {
    (void)state;
    const fbf_key keys[] = {{1, 3}, {1, 4}, {2, 7}, {2, 9}};
    float (*const curves[])(const fbf_key *, size_t,
                            float) = {fbf_key_linear, fbf_key_monotone};
    for (int i = 0; i < 2; i++) {
        assert_exact(curves[i](NULL, 0, 1), 0);
        for (float t = 0; t < 3; t++)
            assert_exact(curves[i](keys, 1, t), 3);
        assert_exact(curves[i](keys, 4, -INFINITY), 3);
        assert_exact(curves[i](keys, 4, NAN), 3);
        assert_exact(curves[i](keys, 4, 1), 4);
        assert_exact(curves[i](keys, 2, 1), 4);
        assert_exact(curves[i](keys, 4, 2), 9);
        assert_exact(curves[i](keys, 4, INFINITY), 9);
    }
}

static void keys_of_any_size_are_not_overshot(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 20000; trial++) {
        fbf_key keys[4];
        for (int i = 0; i < 4; i++) {
            keys[i].time =
                i == 1 ? 0
                       : (float)((i - 1) *
                                 pow(10, i == 3 ? 31
                                                : random_real(&seed, -30, 30)));
            keys[i].value = (float)(random_int(&seed, -1, 1) *
                                    pow(10, random_real(&seed, -38, 38)));
        }
        float t = keys[2].time * (float)pow(10, random_real(&seed, -25, 0));
        float value = fbf_key_monotone(keys, 4, t);
        assert_true(value >= fminf(keys[1].value, keys[2].value));
        assert_true(value <= fmaxf(keys[1].value, keys[2].value));
    }
}

static void gentle_slopes_are_kept_too(void **state) {
    (void)state;
    const fbf_key keys[] = {{1, 0.01F}, {2, 0.04F}, {3, 0.09F}, {4, 0.16F}};
    assert_near(fbf_key_monotone(keys, 4, 2.25F), 2.25 * 2.25 / 100, 1e-8);
}

static void no_key_past_the_last_is_read(void **state) {
    (void)state;
    const fbf_key one[] = {{1, 3}}, three[] = {{1, 3}, {2, 4}, {3, 5}};
    assert_exact(fbf_key_linear(one, 1, 2), 3);
    assert_exact(fbf_key_monotone(one, 1, 2), 3);
    assert_int_equal(fbfi_key_find(three, 3, 9), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lamp_stays_between_its_keys),
        cmocka_unit_test(a_parabola_is_reproduced_from_uneven_keys),
        cmocka_unit_test(a_steep_neighbour_is_limited_to_three_times_the_slope),
        cmocka_unit_test(ends_and_jumps_use_the_slope_of_their_one_leg),
        cmocka_unit_test(outside_the_keys_the_ends_are_held),
        cmocka_unit_test(keys_of_any_size_are_not_overshot),
        cmocka_unit_test(gentle_slopes_are_kept_too),
        cmocka_unit_test(no_key_past_the_last_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
