/* Replays depend on the very bits, so each function is also held to its
 * definition, worked in double with no table. */
#include "fbf/fixed_angle.h"
#include "support/true_angles.h"

/* The chord through entries of scale * f(i * step), each rounded. */
static double chord(double f(double), double scale, double step, double place) {
    double i = floor(place), low = round(scale * f(i * step));
    return low + (round(scale * f((i + 1) * step)) - low) * (place - i);
}

static void sines_are_rounded_chords(void **state) {
    (void)state;
    for (uint16_t a = 0; a <= 0x4000; a++) {
        double wide = chord(sin, 16777216, 64 / UNITS_PER_RADIAN, a / 64.0);
        double narrow = chord(sin, 8192, 256 / UNITS_PER_RADIAN, a / 256.0);
        assert_exact(fbf_q16_16_sin(a), round(wide / 256));
        assert_exact(fbf_q8_8_sin(a), round(round(narrow) / 32));
    }
}

static void angles_are_rounded_chords(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 400000; i++) {
        int32_t x = random_int(&seed, 1, INT16_MAX),
                y = random_int(&seed, 0, x);
        double narrow = chord(atan, UNITS_PER_RADIAN, 1.0 / 64,
                              floor(y * 16384.0 / x) / 256);
        double wide = chord(atan, 256 * UNITS_PER_RADIAN, 1.0 / 128,
                            floor(y * 8388608.0 / x) / 65536);
        assert_exact(fbf_q8_8_atan2((fbf_q8_8)y, (fbf_q8_8)x), round(narrow));
        assert_exact(fbf_q16_16_atan2(y, x), round(floor(wide) / 256));
    }
}

static void every_pair_of_small_and_extreme_words_has_its_angle(void **state) {
    (void)state;
    for (int j = -40; j < 40; j++)
        for (int i = -40; i < 40; i++)
            for (int far = 0; far < 4; far++) {
                int32_t y = (int32_t)wide_wrap(
                    j + (far & 1 ? INT64_C(1) << 31 : 0), 32);
                int32_t x = (int32_t)wide_wrap(
                    i + (far & 2 ? INT64_C(1) << 31 : 0), 32);
                fbf_q8_8 b = (fbf_q8_8)wide_wrap(j + (far & 1 ? 32768 : 0), 16);
                fbf_q8_8 a = (fbf_q8_8)wide_wrap(i + (far & 2 ? 32768 : 0), 16);
                assert_true(angle_error(fbf_q16_16_atan2(y, x), y, x) <= 0.56);
                assert_true(angle_error(fbf_q8_8_atan2(b, a), b, a) <= 2);
            }
    assert_int_equal(fbf_q16_16_atan2(0, 0), 0);
    assert_int_equal(fbf_q8_8_atan2(0, 0), 0);
    assert_int_equal(fbf_q16_16_atan2(INT32_MIN, INT32_MIN), 0xA000);
    assert_int_equal(fbf_q8_8_atan2(INT16_MIN, INT16_MIN), 0xA000);
}

static void a_cosine_is_the_sine_a_quarter_turn_on(void **state) {
    (void)state;
    for (uint16_t a = 0; a <= 0x4000; a++) {
        double place = (0x4000 - a) / 256.0;
        double narrow = chord(sin, 8192, 256 / UNITS_PER_RADIAN, place);
        assert_exact(fbf_q8_8_cos(a), round(round(narrow) / 32));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_are_rounded_chords),
        cmocka_unit_test(angles_are_rounded_chords),
        cmocka_unit_test(every_pair_of_small_and_extreme_words_has_its_angle),
        cmocka_unit_test(a_cosine_is_the_sine_a_quarter_turn_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
