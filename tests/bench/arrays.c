/* The array forms, against loops that the compiler may vectorise, and two
 * libraries of vector maths. It is built for each number of lanes. */
#define _POSIX_C_SOURCE 200809L
#include "fbf/array.h"
#include "fbf/ease.h"
#include "fbf/smooth.h"
#include "fbf/snes_array.h"
#include "race.h"

#include <cglm/cglm.h>

/* Not static, so that the compiler must keep every store. */
ALIGNED float a[ITEMS], b[ITEMS], t[ITEMS], out[ITEMS], x[ITEMS], v[ITEMS];
ALIGNED int16_t pixels[ITEMS], speeds[ITEMS];
ALIGNED uint8_t subpixels[ITEMS];
float steepness = 4, share = 0.3F, rate = 6, dt = 1.0F / 60;
int16_t gravity = 1, cap = 0x0400;
fbf_spring springs[ITEMS];
fbf_damped_prepared prepared;

static float two_exponentials(float time, float k) {
    float here = expf(-k * (2 * time - 1)), end = expf(-k);
    return (1 + (1 - here) / (1 + here) * (1 + end) / (1 - end)) / 2;
}

EACH(naive_sigmoid, out[n] = two_exponentials(t[n], steepness))

/* From here on the rivals get care: one exponential, one division, no clamp. */
static void one_exponential(void) {
    float k = steepness, scale = 0.5F / tanhf(k / 2);
    for (size_t n = 0, count = item_count; n < count; n++) {
        float e = expf(k - 2 * k * t[n]);
        out[n] = 0.5F + scale * (1 - e) / (1 + e);
    }
}

#if defined(__x86_64__) && !defined(FBF_NO_SIMD)
#define HAS_VECTOR_RIVALS
#ifdef __AVX2__
typedef float floats __attribute__((vector_size(32), may_alias));
floats sleef_exp(floats power) __asm__("Sleef_expf8_u10avx2");
floats libmvec_exp(floats power) __asm__("_ZGVdN8v_expf");
#else
typedef float floats __attribute__((vector_size(16), may_alias));
floats sleef_exp(floats power) __asm__("Sleef_expf4_u10");
floats libmvec_exp(floats power) __asm__("_ZGVbN4v_expf");
#endif

static inline void vector_sigmoid(floats (*exponential)(floats)) {
    float k = steepness, scale = 0.5F / tanhf(k / 2);
    size_t count = item_count * sizeof(float) / sizeof(floats);
    for (size_t n = 0; n < count; n++) {
        floats e = exponential(k - 2 * k * ((floats *)t)[n]);
        ((floats *)out)[n] = 0.5F + scale * (1 - e) / (1 + e);
    }
}

static void sleef_sigmoid(void) {
    vector_sigmoid(sleef_exp);
}

static void libmvec_sigmoid(void) {
    vector_sigmoid(libmvec_exp);
}
#endif

static void sigmoids(void) {
    fbf_ease_sigmoid_array(out, t, item_count, steepness);
}

static double sigmoid_error(size_t n) {
    double k = steepness;
    return out[n] - 0.5 - tanh(k * (t[n] - 0.5)) / (2 * tanh(k / 2));
}

static void race_sigmoid(const char *key, runner rival) {
    race(key, (runner){"sigmoid", sigmoids}, rival, sigmoid_error, 3e-7);
}

static void smoothsteps(void) {
    fbf_ease_smoothstep_array(out, t, item_count);
}

EACH(glm_smoothsteps, out[n] = glm_smooth(glm_clamp_zo(t[n])))

static double smoothstep_error(size_t n) {
    return out[n] - (3 - 2.0 * t[n]) * t[n] * t[n];
}

static void lerps(void) {
    fbf_array_lerp(out, a, b, item_count, share);
}

EACH(glm_lerps, out[n] = glm_lerp(a[n], b[n], share))

static double lerp_error(size_t n) {
    return out[n] - (1.0 - share) * a[n] - (double)share * b[n];
}

static void lerps_each(void) {
    fbf_array_lerp_each(out, a, b, t, item_count);
}

EACH(glm_lerps_each, out[n] = glm_lerp(a[n], b[n], t[n]))

static double lerp_each_error(size_t n) {
    return out[n] - (1.0 - t[n]) * a[n] - (double)t[n] * b[n];
}

static void smooths(void) {
    fbf_array_smooth(x, b, item_count, rate, dt);
}

EACH(single_smooths, x[n] = fbf_smooth_toward(x[n], b[n], rate, dt))

/* The springs are undamped, so that they never fade to subnormal numbers. */
static void spring_array(void) {
    fbf_array_damped(x, v, a, item_count, &prepared);
}

static inline void apply(size_t n) {
    fbf_spring s = fbf_damped_apply(&prepared, (fbf_spring){x[n], v[n]}, a[n]);
    x[n] = s.position;
    v[n] = s.velocity;
}

EACH(exact_steps, fbf_damped_step(springs + n, a[n], rate, 0, dt))
EACH(prepared_steps, apply(n))

static void jumps(void) {
    fbf_snes_array_jump(pixels, subpixels, speeds, item_count,
                        FBF_SEMI_IMPLICIT, gravity, cap);
}

static inline void jump(size_t n) {
    int16_t speed = (int16_t)(speeds[n] + gravity);
    speeds[n] = speed = (int16_t)(speed < cap ? speed : cap);
    uint16_t low = (uint16_t)(subpixels[n] + (speed & 0xFF));
    pixels[n] = (int16_t)(pixels[n] + (speed >> 8) + (low >> 8));
    subpixels[n] = (uint8_t)low;
}

EACH(plain_jumps, jump(n))

int main(void) {
    uint64_t seed = 1;
    for (int n = 0; n < ITEMS; n++) {
        a[n] = (float)random_real(&seed, -9, -1);
        b[n] = (float)random_real(&seed, 1, 9);
        t[n] = (float)random_real(&seed, 0, 1);
        speeds[n] = (int16_t)random_int(&seed, -2000, 1000);
    }
    fbf_damped_prepare(&prepared, rate, 0, dt);
    race_sigmoid("sigmoid", (runner){"two expf", naive_sigmoid});
    race_sigmoid("expf", (runner){"one expf", one_exponential});
#ifdef HAS_VECTOR_RIVALS
    race_sigmoid("sleef", (runner){"SLEEF", sleef_sigmoid});
    race_sigmoid("libmvec", (runner){"libmvec", libmvec_sigmoid});
#endif
    race("smoothstep", (runner){"smoothstep", smoothsteps},
         (runner){"cglm", glm_smoothsteps}, smoothstep_error, 2e-7);
    race("lerp", (runner){"lerp", lerps}, (runner){"cglm", glm_lerps},
         lerp_error, 3e-6);
    race("each", (runner){"lerp, own t", lerps_each},
         (runner){"cglm", glm_lerps_each}, lerp_each_error, 3e-6);
    race("smooth", (runner){"smoothing", smooths},
         (runner){"single steps", single_smooths}, NULL, 0);
    race("spring", (runner){"spring", spring_array},
         (runner){"exact steps", exact_steps}, NULL, 0);
    race("prepared", (runner){"spring", spring_array},
         (runner){"prepared steps", prepared_steps}, NULL, 0);
    race("jump", (runner){"8.8 jump", jumps},
         (runner){"a plain loop", plain_jumps}, NULL, 0);
    return 0;
}
