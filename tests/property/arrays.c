/* The array forms, at every small count and alignment. The build runs this
 * again with FBF_NO_AVX2, with FBF_NO_SIMD, and on other processors. */
#define FBFI_USES_LANES
#include "fbf/array.h"
#include "fbf/ease.h"
#include "fbf/lanes.h"
#include "fbf/smooth.h"
#include "fbf/snes_array.h"
#include "support/check.h"

#if defined(WANTED_LANES) && WANTED_LANES != FBFI_BASE_LANES
#error "this build does not test the path that it was meant to"
#endif

enum {
    ROOM = 101,
    MANY = 20000
};

static double sigmoid(double t, double a) {
    t = t > 0 ? fmin(t, 1) : 0;
    a = fmin(fmax(fabs(a), 1e-30), 1e300);
    return 0.5 + tanh(a * (t - 0.5)) / (2 * tanh(a / 2));
}

static double smoothstep(double t) {
    return t > 0 ? t < 1 ? 3 * t * t - 2 * t * t * t : 1 : 0;
}

/* A negative steepness stands for smoothstep, here and below. */
static void apply(float *out, const float *t, size_t count, float a) {
    if (a < 0)
        fbf_ease_smoothstep_array(out, t, count);
    else
        fbf_ease_sigmoid_array(out, t, count, a);
}

static void assert_curve(float y, float t, float a) {
    assert_near(y, a < 0 ? smoothstep(t) : sigmoid(t, a),
                t > 0 && t < 1 ? 2e-7 : 0);
    if (!(y >= 0 && y <= 1))
        fail_msg("%.9g at t = %.9g is outside [0, 1]", y, t);
}

static void curves_write_their_count_and_no_more(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t i = 0; i < (size_t)2 * 70 * 9; i++) {
        size_t count = i / 2 % 70, offset = i / 2 / 70;
        float t[ROOM], out[ROOM], in_place[ROOM], a = i % 2 ? 5 : -1;
        for (int n = 0; n < ROOM; n++)
            t[n] = out[n] = in_place[n] = (float)random_real(&seed, -0.1, 1.1);
        apply(out + offset, t + offset, count, a);
        apply(in_place + offset, in_place + offset, count, a);
        assert_memory_equal(out, in_place, sizeof out);
        for (size_t n = 0; n < ROOM; n++)
            if (n >= offset && n < offset + count)
                assert_curve(out[n], t[n], a);
            else
                assert_exact(out[n], t[n]);
    }
}

static void curves_are_accurate_for_any_input(void **state) {
    static float t[MANY] = {0,         1,      0.5F,        NAN,    INFINITY,
                            -INFINITY, 1e-40F, 0.99999994F, -3e38F, 3e38F};
    static float y[MANY], mirrored[MANY];
    const float odd[] = {-1, 0, NAN, INFINITY, 1e-40F, 3e38F};
    uint64_t seed = 1;
    (void)state;
    for (int trial = 0; trial < 100; trial++) {
        float a = trial < 6
                      ? odd[trial]
                      : (float)pow(10, random_real(&seed, trial % 2 ? -5 : -1,
                                                   trial % 2 ? 9 : 1.5));
        for (int n = 10; n < MANY; n++)
            t[n] = (float)(0.5 + random_real(&seed, -0.5, 0.5) /
                                     (n % 2 ? 1 : fmax(1, a / 20)));
        apply(y, t, MANY, a);
        for (int n = 0; n < MANY; n++)
            assert_curve(y[n], t[n], a);
    }
    fbf_ease_sigmoid_array(y, t, MANY, 3);
    fbf_ease_sigmoid_array(mirrored, t, MANY, -3);
    assert_memory_equal(y, mirrored, sizeof y);
}

static void curves_do_not_depend_on_the_place(void **state) {
    float t[ROOM], together[ROOM], alone;
    uint64_t seed = 1;
    (void)state;
    for (int n = 0; n < ROOM; n++)
        t[n] = (float)random_real(&seed, 0, 1);
    for (int a = -1; a < 9; a += 3) {
        apply(together, t, ROOM, (float)a);
        for (int n = 0; n < ROOM; n++) {
            apply(&alone, t + n, 1, (float)a);
            assert_exact(together[n], alone);
        }
    }
}

/* Whether this build may round a product and a sum only once. */
static bool is_loose(void) {
    volatile float x = 1 + 0x1p-12F, y = -1 - 0x1p-11F;
    return x * x + y != 0;
}

/* The same float, or in a loose build the same but for roundings of size. */
static void assert_same(float actual, float expected, double size) {
    if (isnan(expected))
        assert_true(isnan(actual));
    else if (!is_loose())
        assert_exact(actual, expected);
    else if (size < FLT_MAX)
        assert_near(actual, expected, size * 0x1p-22 + 0x1p-149);
}

/* Mostly a number between least and most, but one in every so many is odd. */
static float any_float(uint64_t *seed, double least, double most, int every) {
    const float half = FLT_MAX / 2; /* from -half to half just fits */
    const float odd[] = {0,        1,         1,    -1,    2,
                         3e38F,    -3e38F,    half, -half, 1e-42F,
                         INFINITY, -INFINITY, NAN};
    return random_int(seed, 1, every) > 1
               ? (float)random_real(seed, least, most)
               : odd[random_int(seed, 0, sizeof odd / sizeof *odd - 1)];
}

typedef struct lerps {
    float a[ROOM], b[ROOM], t[ROOM], out[ROOM];
} lerps;

static void lerp_some(float *out, const lerps *l, size_t first, size_t count,
                      bool each) {
    if (each)
        fbf_array_lerp_each(out + first, l->a + first, l->b + first,
                            l->t + first, count);
    else
        fbf_array_lerp(out + first, l->a + first, l->b + first, count, l->t[0]);
}

static void lerps_match_single_ones_in_place_or_not(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t i = 0; i < (size_t)6 * 80 * 9; i++) {
        size_t count = i / 6 % 80, first = i / 6 / 80;
        int every = 2 << random_int(&seed, 0, 7);
        bool each = i % 2;
        lerps l;
        for (int n = 0; n < ROOM; n++) {
            l.a[n] = any_float(&seed, -999, 999, every);
            l.b[n] = any_float(&seed, -1, 1, every);
            l.t[n] = any_float(&seed, -0.2, 1, every);
            l.out[n] = (float)n;
        }
        lerps copy = l;
        float *places[] = {copy.out, copy.a, copy.b, copy.out, copy.a, copy.t};
        float *out = places[i % 6], before[ROOM];
        memcpy(before, out, sizeof before);
        lerp_some(out, &copy, first, count, each);
        for (size_t n = 0; n < ROOM; n++) {
            float t = l.t[each ? n : 0];
            double size =
                (fabsf(l.a[n]) + 1.0 * fabsf(l.b[n])) * (1 + fabsf(t));
            bool is_in_domain = fabs((double)l.b[n] - l.a[n]) <= FLT_MAX;
            if (n < first || n >= first + count)
                assert_same(out[n], before[n], 0);
            else if (is_in_domain || (isfinite(out[n]) && t != 1))
                assert_same(out[n], fbf_lerp(l.a[n], l.b[n], t), size);
            else if (isfinite(out[n]))
                assert_exact(out[n], l.b[n]);
        }
    }
}

/* One pair of ends is hard for the plain formula, in each place in turn. */
static void lerps_keep_their_promises_in_every_lane(void **state) {
    const float ends[][2] = {{1000, 0.1F}, {-FLT_MAX / 2, FLT_MAX / 2}, {3, 3}};
    const float times[] = {0, 1e-8F, 0.1F, 0.7F, 0.99999994F, 1};
    (void)state;
    for (size_t i = 0; i < (size_t)2 * 3 * ROOM; i++) {
        size_t place = i / 6;
        bool each = i % 2;
        float a = ends[i % 3][0], b = ends[i % 3][1], last = a;
        lerps l = {{0}, {0}, {0}, {0}};
        l.a[place] = a;
        l.b[place] = b;
        for (size_t k = 0; k < sizeof times / sizeof *times; k++) {
            l.t[each ? place : 0] = times[k];
            lerp_some(l.out, &l, 0, ROOM, each);
            float y = l.out[place];
            assert_true(a < b ? last <= y && y <= b : last >= y && y >= b);
            assert_true(k > 0 || y == a);
            last = y;
        }
        assert_exact(last, b);
    }
}

static void smoothing_and_springs_match_single_steps(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t i = 0; i < (size_t)70 * 9; i++) {
        size_t count = i % 70, first = i / 70;
        float x[ROOM], v[ROOM], smoothed[ROOM], targets[ROOM];
        float rate = i % 7 ? (float)random_real(&seed, 0, 30) : INFINITY;
        float dt = i % 5 ? 1.0F / 60 : 0;
        fbf_spring springs[ROOM];
        fbf_damped_prepared step;
        assert_int_equal(fbf_damped_prepare(&step, rate, 0.4F, dt), FBF_OK);
        for (int n = 0; n < ROOM; n++) {
            springs[n].position = (float)random_real(&seed, -9, 9);
            x[n] = smoothed[n] = springs[n].position;
            v[n] = springs[n].velocity = (float)random_real(&seed, -9, 9);
            targets[n] = (float)random_real(&seed, -9, 9);
        }
        fbf_array_smooth(smoothed + first, targets + first, count, rate, dt);
        fbf_array_damped(x + first, v + first, targets + first, count, &step);
        for (size_t n = 0; n < ROOM; n++) {
            fbf_spring s = springs[n];
            float position = s.position;
            if (n >= first && n < first + count) {
                position = fbf_smooth_toward(position, targets[n], rate, dt);
                s = fbf_damped_apply(&step, s, targets[n]);
            }
            assert_same(smoothed[n], position, 20);
            assert_same(x[n], s.position, 20);
            assert_same(v[n], s.velocity, 300);
        }
    }
}

static void empty_arrays_may_be_null(void **state) {
    const fbf_damped_prepared step = {0, 0, 0, 0};
    (void)state;
    fbf_ease_smoothstep_array(NULL, NULL, 0);
    fbf_ease_sigmoid_array(NULL, NULL, 0, 1);
    fbf_array_lerp_each(NULL, NULL, NULL, NULL, 0);
    fbf_array_smooth(NULL, NULL, 0, 1, 1);
    fbf_array_damped(NULL, NULL, NULL, 0, &step);
    assert_int_equal(fbf_snes_array_jump(NULL, NULL, NULL, 0, FBF_EULER, 1, 1),
                     FBF_OK);
}

#ifdef FBFI_AVX2
FBFI_KERNEL8 void check_eight_are_filled_exactly(const float *from) {
    assert_exact(fbfi_vget8(from, 0)[0], 0);
    assert_true(signbit(fbfi_vall8(-0.0F)[7]));
}
#endif

/* No answer shows the padding, but stray subnormal numbers would be slow. */
static void vectors_are_filled_exactly(void **state) {
    const float one[] = {7};
    float lanes[FBFI_LANES];
    (void)state;
    fbfi_vstore(lanes, fbfi_vget(one, 0));
    for (int n = 0; n < FBFI_LANES; n++)
        assert_exact(lanes[n], 0);
    fbfi_vstore(lanes, fbfi_vall(-0.0F));
    assert_true(signbit(lanes[0]));
#ifdef FBFI_AVX2
    if (FBFI_HAS_AVX2)
        check_eight_are_filled_exactly(one);
#endif
}

/* ARM and WebAssembly use these, and any processor with vectors can try them.
 */
#if FBFI_BASE_LANES == 4
static void picking_gives_the_second_for_a_nan_or_a_tie(void **state) {
    const fbfi_floats a = {1, 4, NAN, 0}, b = {2, 3, 5, -0.0F};
    const fbfi_floats most = {2, 4, 5, -0.0F}, least = {1, 3, 5, -0.0F};
    fbfi_floats picked[] = {fbfi_vpick_max(a, b), fbfi_vpick_min(a, b)};
    (void)state;
    assert_memory_equal(&picked[0], &most, sizeof most);
    assert_memory_equal(&picked[1], &least, sizeof least);
}
#endif

static int16_t any_16(uint64_t *seed) {
    return (int16_t)random_int(seed, INT16_MIN, INT16_MAX);
}

static void jumps_match_the_console_bit_for_bit(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (size_t i = 0; i < (size_t)2 * 70 * 17; i++) {
        size_t count = i / 2 % 70, offset = i / 2 / 70;
        int16_t pixels[ROOM], speeds[ROOM], gravity = any_16(&seed),
                                            cap = any_16(&seed);
        uint8_t subpixels[ROOM];
        fbf_snes_body bodies[ROOM];
        for (size_t n = 0; n < ROOM; n++) {
            bodies[n].y.pixel = pixels[n] = any_16(&seed);
            bodies[n].y.subpixel = subpixels[n] = (uint8_t)random_bits(&seed);
            bodies[n].speed = speeds[n] = any_16(&seed);
            if (n >= offset && n < offset + count)
                (i % 2 ? fbf_snes_jump_semi_implicit
                       : fbf_snes_jump_euler)(bodies + n, gravity, cap);
        }
        assert_int_equal(fbf_snes_array_jump(pixels, subpixels, speeds, ROOM,
                                             FBF_TRAPEZOID, 1, 1),
                         FBF_BAD_ARGUMENT);
        assert_int_equal(fbf_snes_array_jump(pixels + offset,
                                             subpixels + offset,
                                             speeds + offset, count,
                                             (fbf_method)(i % 2), gravity, cap),
                         FBF_OK);
        for (size_t n = 0; n < ROOM; n++)
            assert_true(pixels[n] == bodies[n].y.pixel &&
                        subpixels[n] == bodies[n].y.subpixel &&
                        speeds[n] == bodies[n].speed);
    }
}

/* Here a reduction to the nearest power of two would cancel most. */
static void a_gentle_sigmoid_keeps_its_bound(void **state) {
    const float t = 0.997808218F, steepness = 0.348171651F;
    double a = steepness;
    float y;
    (void)state;
    fbf_ease_sigmoid_array(&y, &t, 1, steepness);
    assert_near(y, 0.5 + tanh(a * (t - 0.5)) / 2 / tanh(a / 2), 2e-7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
#if FBFI_BASE_LANES == 4
        cmocka_unit_test(a_gentle_sigmoid_keeps_its_bound),
        cmocka_unit_test(picking_gives_the_second_for_a_nan_or_a_tie),
#endif
        cmocka_unit_test(curves_write_their_count_and_no_more),
        cmocka_unit_test(curves_are_accurate_for_any_input),
        cmocka_unit_test(curves_do_not_depend_on_the_place),
        cmocka_unit_test(lerps_match_single_ones_in_place_or_not),
        cmocka_unit_test(lerps_keep_their_promises_in_every_lane),
        cmocka_unit_test(smoothing_and_springs_match_single_steps),
        cmocka_unit_test(empty_arrays_may_be_null),
        cmocka_unit_test(vectors_are_filled_exactly),
        cmocka_unit_test(jumps_match_the_console_bit_for_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
