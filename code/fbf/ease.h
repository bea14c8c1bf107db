/* Tangled from chapters/09-easing.nw (edit it there; checksum 3928164950) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Easing curves: from a fraction of the time to a fraction of the distance.
 *
 * Every curve clamps t to [0, 1], takes NaN as 0, and gives exactly 0 and 1 at
 * the ends. All but back, elastic and bounce are monotone over every float and
 * within 1 ULP; those three are within 2^-23. This holds with or without
 * fused multiply-adds, and with x87 arithmetic. */
#ifndef FBF_EASE_H
#define FBF_EASE_H

#include "strict.h"

#include <math.h>
#include <stddef.h>

FBFI_BEGIN_STRICT
#ifdef __cplusplus
extern "C" {
#endif

#define FBFI_EASE_PULL 1.70158 /* makes the back curves overshoot by a tenth */

static inline double fbfi_ease_clamp(float t) {
    if (FBFI_RARELY(!fbfi_is_fraction(t)))
        t = fbfi_is_nan(t) || t <= 0 ? 0.0F : 1.0F;
    return t;
}

/* t itself: a steady speed. */
static inline float fbf_ease_linear(float t) {
    return (float)fbfi_ease_clamp(t);
}

static inline double fbfi_ease_smoothstep(double t) {
    return t * t * (3 - 2 * t);
}

/* 3t^2 - 2t^3: starts and ends at rest. */
static inline float fbf_ease_smoothstep(float t) {
    return (float)fbfi_ease_smoothstep(fbfi_ease_clamp(t));
}

/* 0 at edge0, 1 at edge1, smoothstep between and level outside. The edges may
 * be reversed. If they are equal the result is 0 below them and otherwise 1.
 * Edges over FLT_MAX apart, or a NaN anywhere, give 0. */
static inline float fbf_ease_smoothstep_edges(float edge0, float edge1,
                                              float x) {
    if (edge0 == edge1)
        return x >= edge0 ? 1.0F : 0.0F;
    float width = fbfi_stored_float(edge1 - edge0);
    return fbf_ease_smoothstep(fbfi_stored_float(x - edge0) / width);
}

/* 10t^3 - 15t^4 + 6t^5: no speed and no acceleration at either end. */
static inline float fbf_ease_smootherstep(float t) {
    double x = fbfi_ease_clamp(t);
    return (float)(x * x * x * (10 + x * (6 * x - 15)));
}

static inline double fbfi_pade_even(double square) {
    return 665280 + square * (75600 + square * (840 + square));
}

static inline double fbfi_pade_odd(double r, double square) {
    return r * (332640 + square * (10080 + square * 42));
}

/* e^x - 1, for |x| <= 7. */
static inline double fbfi_short_expm1(double x) {
    double r = x / 8, odd = fbfi_pade_odd(r, r * r);
    double u = 2 * odd / (fbfi_pade_even(r * r) - odd);
    u *= u + 2;
    u *= u + 2;
    return u * (u + 2);
}

/* sin(pi t / 2), for |t| <= 1. */
static inline double fbfi_quarter_sine(double t) {
    double r = FBFI_PI / 2 * t;
    double even = fbfi_pade_even(-r * r), odd = fbfi_pade_odd(r, -r * r);
    return 2 * even * odd / (even * even + odd * odd);
}

static inline double fbfi_ease_cosine(double t) {
    double sine = fbfi_quarter_sine(t);
    return sine * sine;
}

/* (1 - cos(pi t)) / 2: within 0.010009 of smoothstep. */
static inline float fbf_ease_cosine(float t) {
    return (float)fbfi_ease_cosine(fbfi_ease_clamp(t));
}

/* 1 - cos(pi t / 2). */
static inline float fbf_ease_sine_in(float t) {
    return (float)(2 * fbfi_ease_cosine(fbfi_ease_clamp(t) / 2));
}

static inline double fbfi_ease_fold(float t) {
    double x = fbfi_ease_clamp(t);
    return 2 * (x < 1 - x ? x : 1 - x);
}

static inline float fbfi_ease_unfold(float t, double in) {
    return (float)(t > 0.5F ? 1 - in / 2 : in / 2);
}

static inline double fbfi_ease_power(double t, int power) {
    double product = t;
    for (int p = 1; p < power; p++)
        product *= t;
    return product;
}

static inline double fbfi_ease_power_out(double t, int power) {
    double sum = t;
    for (int p = 1; p < power; p++)
        sum = t + (1 - t) * sum;
    return sum;
}

static inline double fbfi_ease_circ(double t) {
    return t * t / (1 + sqrt(1 - t * t));
}

/* The direction is 1 to ease in and -1 to ease out. */
static inline double fbfi_ease_expo(double t, int direction) {
    double rate = direction * 6.931471805599453; /* the logarithm of 1024 */
    return fbfi_short_expm1(rate * t) * (1 / fbfi_short_expm1(rate));
}

static inline double fbfi_ease_back(double t, double pull) {
    return t * t * t - pull * t * t * (1 - t);
}

static inline double fbfi_ease_elastic(double t, double period) {
    double turns = (1 - t) * (1 / period);
    double part = fabs(turns - (int)(turns + 0.5)); /* from a whole turn */
    double wave = fbfi_quarter_sine(1 - 4 * part);  /* cos(2 pi turns) */
    return t > 0 ? fbfi_ease_expo(t, 1) * wave : 0;
}

static inline double fbfi_ease_bounce(double t) {
    double x = 2.75 * t, hop = 0.25;
    while (x > hop) {
        x -= hop;
        hop *= 2;
    }
    return x * (hop - x);
}

/* t^2: starts at rest and accelerates steadily. */
static inline float fbf_ease_quad_in(float t) {
    return (float)fbfi_ease_power(fbfi_ease_clamp(t), 2);
}

/* t(2 - t): brakes steadily to rest. */
static inline float fbf_ease_quad_out(float t) {
    return (float)fbfi_ease_power_out(fbfi_ease_clamp(t), 2);
}

/* Quadratic in, then out. */
static inline float fbf_ease_quad_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_power(fbfi_ease_fold(t), 2));
}

/* t^3. */
static inline float fbf_ease_cubic_in(float t) {
    return (float)fbfi_ease_power(fbfi_ease_clamp(t), 3);
}

/* 1 - (1 - t)^3. */
static inline float fbf_ease_cubic_out(float t) {
    double x = fbfi_ease_clamp(t);
    return (float)(x * (3 + x * (x - 3)));
}

/* Cubic in, then out. */
static inline float fbf_ease_cubic_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_power(fbfi_ease_fold(t), 3));
}

/* t^4. */
static inline float fbf_ease_quart_in(float t) {
    return (float)fbfi_ease_power(fbfi_ease_clamp(t), 4);
}

/* 1 - (1 - t)^4. */
static inline float fbf_ease_quart_out(float t) {
    double x = fbfi_ease_clamp(t), quad = x * (2 - x);
    return (float)(quad * (2 - quad));
}

/* Quartic in, then out. */
static inline float fbf_ease_quart_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_power(fbfi_ease_fold(t), 4));
}

/* t^5. */
static inline float fbf_ease_quint_in(float t) {
    return (float)fbfi_ease_power(fbfi_ease_clamp(t), 5);
}

/* 1 - (1 - t)^5. */
static inline float fbf_ease_quint_out(float t) {
    return (float)fbfi_ease_power_out(fbfi_ease_clamp(t), 5);
}

/* Fifth power in, then out. */
static inline float fbf_ease_quint_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_power(fbfi_ease_fold(t), 5));
}

/* sin(pi t / 2). */
static inline float fbf_ease_sine_out(float t) {
    return (float)fbfi_quarter_sine(fbfi_ease_clamp(t));
}

/* Sine in, then out: the same curve as fbf_ease_cosine. */
static inline float fbf_ease_sine_in_out(float t) {
    return fbf_ease_cosine(t);
}

/* 1 - sqrt(1 - t^2): a quarter circle that ends vertically. */
static inline float fbf_ease_circ_in(float t) {
    return (float)fbfi_ease_circ(fbfi_ease_clamp(t));
}

/* sqrt(t(2 - t)): a quarter circle that starts vertically. */
static inline float fbf_ease_circ_out(float t) {
    return (float)sqrt(fbfi_ease_power_out(fbfi_ease_clamp(t), 2));
}

/* Circular in, then out: vertical in the middle. */
static inline float fbf_ease_circ_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_circ(fbfi_ease_fold(t)));
}

/* (2^(10t) - 1) / 1023: the usual curve, rescaled so that it does not jump. */
static inline float fbf_ease_expo_in(float t) {
    return (float)fbfi_ease_expo(fbfi_ease_clamp(t), 1);
}

/* (1 - 2^(-10t)) * 1024 / 1023. */
static inline float fbf_ease_expo_out(float t) {
    return (float)fbfi_ease_expo(fbfi_ease_clamp(t), -1);
}

/* Exponential in, then out. */
static inline float fbf_ease_expo_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_expo(fbfi_ease_fold(t), 1));
}

/* Draws back to -0.1 before it sets off. */
static inline float fbf_ease_back_in(float t) {
    return (float)fbfi_ease_back(fbfi_ease_clamp(t), FBFI_EASE_PULL);
}

/* Overshoots to 1.1 and returns. */
static inline float fbf_ease_back_out(float t) {
    return (float)(1 - fbfi_ease_back(1 - fbfi_ease_clamp(t), FBFI_EASE_PULL));
}

/* Draws back to -0.1, and overshoots to 1.1. */
static inline float fbf_ease_back_in_out(float t) {
    double pull = 1.525 * FBFI_EASE_PULL;
    return fbfi_ease_unfold(t, fbfi_ease_back(fbfi_ease_fold(t), pull));
}

/* A growing vibration, which dips to about -0.37. */
static inline float fbf_ease_elastic_in(float t) {
    return (float)fbfi_ease_elastic(fbfi_ease_clamp(t), 0.3);
}

/* A dying vibration about 1, which reaches about 1.37. */
static inline float fbf_ease_elastic_out(float t) {
    double x = fbfi_ease_clamp(t);
    return x > 0 ? (float)(1 - fbfi_ease_elastic(1 - x, 0.3)) : 0;
}

/* Vibrates about 0, then about 1, passing each by about 0.12. */
static inline float fbf_ease_elastic_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_elastic(fbfi_ease_fold(t), 0.45));
}

/* Three growing hops, then a leap to 1. Stays within [0, 1]. */
static inline float fbf_ease_bounce_in(float t) {
    return (float)fbfi_ease_bounce(fbfi_ease_clamp(t));
}

/* Falls to 1 and bounces three times. Stays within [0, 1]. */
static inline float fbf_ease_bounce_out(float t) {
    return (float)(1 - fbfi_ease_bounce(1 - fbfi_ease_clamp(t)));
}

/* Bounce in, then out. */
static inline float fbf_ease_bounce_in_out(float t) {
    return fbfi_ease_unfold(t, fbfi_ease_bounce(fbfi_ease_fold(t)));
}

/* The normalised sigmoid 1/2 + tanh(a(t - 1/2)) / (2 tanh(a/2)), for any
 * steepness a. Zero or NaN gives t, infinity gives a step with 1/2 in the
 * middle, and the sign is ignored. Its slope at the ends is a / sinh(a). */
float fbf_ease_sigmoid(float t, float steepness);

/* Smoothstep of that sigmoid: at rest at both ends, whatever the steepness. */
float fbf_ease_sigmoid_smooth(float t, float steepness);

/* The t at which fbf_ease_sigmoid gives y. It is itself an easing curve. */
float fbf_ease_sigmoid_inverse(float y, float steepness);

/* The steepness that gives fbf_ease_sigmoid this slope at t = 1/2, or FLT_MAX
 * if that is less. No curve has a slope below 1 there: that, or NaN, gives 0. */
float fbf_ease_sigmoid_steepness(float middle_slope);

/* What the sigmoid needs of its steepness a. Use fbf_ease_sigmoid_prepare. */
typedef struct fbf_sigmoid {
    double steepness; /* a, positive and finite */
    double start;     /* e^-a */
    double span;      /* 1 - e^-a */
} fbf_sigmoid;

/* Does the work that depends only on the steepness, which may be anything. */
fbf_sigmoid fbf_ease_sigmoid_prepare(float steepness);

/* fbf_ease_sigmoid, bit for bit, with one exponential in place of three. */
float fbf_ease_sigmoid_at(float t, const fbf_sigmoid *sigmoid);

/* fbf_ease_sigmoid_smooth, likewise. */
float fbf_ease_sigmoid_smooth_at(float t, const fbf_sigmoid *sigmoid);

/* A curve for each of count values, at any alignment. out may be t itself, but
 * may not otherwise overlap it. Ends, clamping and NaN are as for one value,
 * and each result is in [0, 1] and within 2e-7, but not always monotone. They
 * use the processor's vectors unless FBF_NO_SIMD is defined. The sigmoid rounds
 * differently with AVX2, which FBF_NO_AVX2 turns off. */
void fbf_ease_smoothstep_array(float *out, const float *t, size_t count);
void fbf_ease_sigmoid_array(float *out, const float *t, size_t count,
                            float steepness);

#ifdef __cplusplus
}
#endif
FBFI_END_STRICT

#endif
