/* Tangled from chapters/10-sigmoid.nw (edit it there; checksum 2806241742) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "ease.h"

#include <float.h>

FBFI_REFUSE_FAST_MATH

fbf_sigmoid fbf_ease_sigmoid_prepare(float steepness) {
    double a = fmin(fmax(fabsf(steepness), FLT_MIN), FLT_MAX);
    fbf_sigmoid sigmoid = {a, exp(-a), -expm1(-a)};
    return sigmoid;
}

static double fbfi_ease_sigmoid_tail(float t, const fbf_sigmoid *sigmoid) {
    double a = sigmoid->steepness, start = sigmoid->start;
    double folded = fbfi_ease_fold(t);
    double rise = a * folded < 1 ? start * expm1(a * folded)
                                 : exp(a * (folded - 1)) - start;
    return rise / (sigmoid->span * (1 + start + rise));
}

float fbf_ease_sigmoid_at(float t, const fbf_sigmoid *sigmoid) {
    return fbfi_ease_unfold(t, 2 * fbfi_ease_sigmoid_tail(t, sigmoid));
}

float fbf_ease_sigmoid(float t, float steepness) {
    fbf_sigmoid sigmoid = fbf_ease_sigmoid_prepare(steepness);
    return fbf_ease_sigmoid_at(t, &sigmoid);
}

float fbf_ease_sigmoid_smooth_at(float t, const fbf_sigmoid *sigmoid) {
    double tail = fbfi_ease_sigmoid_tail(t, sigmoid);
    return fbfi_ease_unfold(t, 2 * fbfi_ease_smoothstep(tail));
}

float fbf_ease_sigmoid_smooth(float t, float steepness) {
    fbf_sigmoid sigmoid = fbf_ease_sigmoid_prepare(steepness);
    return fbf_ease_sigmoid_smooth_at(t, &sigmoid);
}

float fbf_ease_sigmoid_inverse(float y, float steepness) {
    fbf_sigmoid sigmoid = fbf_ease_sigmoid_prepare(steepness);
    double a = sigmoid.steepness, start = sigmoid.start;
    double k = fbfi_ease_fold(y) / 2 * sigmoid.span;
    if (k == 0)
        return fbf_ease_linear(y);
    double rise = k * (1 + start) / (1 - k);
    return fbfi_ease_unfold(y, rise < start ? log1p(rise / start) / a
                                            : 1 + log(start + rise) / a);
}

float fbf_ease_sigmoid_steepness(float middle_slope) {
    if (!(middle_slope > 1))
        return 0;
    double z = middle_slope - 1.0, width = 1;
    for (int halving = 0; halving < 40; halving++) {
        width /= 2;
        if (z + width <= middle_slope * tanh(z + width))
            z += width;
    }
    return (float)fmin(2 * z, FLT_MAX);
}

#define FBFI_USES_LANES
#include "lanes.h"

#define fbfi_rounder(rate) ((12582912.0F + 127) * ((rate) < 1.3F ? 2.0F : 1.0F))
#define FBFI_LEVEL 40 /* beyond this power of two, the tangent is 1 */

#define fbfi_vsmoothstep FBFI_OF_WIDTH(fbfi_vsmoothstep)
#define fbfi_smoothsteps FBFI_OF_WIDTH(fbfi_smoothsteps)
#define fbfi_vtanh FBFI_OF_WIDTH(fbfi_vtanh)
#define fbfi_vsigmoid FBFI_OF_WIDTH(fbfi_vsigmoid)
#define fbfi_sigmoids FBFI_OF_WIDTH(fbfi_sigmoids)

FBFI_FUSED_KERNEL fbfi_floats fbfi_vsmoothstep(fbfi_floats t) {
    t = fbfi_vmin(fbfi_vmax(t, fbfi_vall(0)), fbfi_vall(1));
    return t * t * fbfi_vfma(t, fbfi_vall(-2), fbfi_vall(3));
}

FBFI_FUSED_KERNEL void fbfi_smoothsteps(float *out, const float *t,
                                        size_t count) {
    size_t n = 0, rest = count % FBFI_LANES;
    FBFI_UNROLL
    for (; n < count - rest; n += FBFI_LANES)
        fbfi_vstore(out + n, fbfi_vsmoothstep(fbfi_vload(t + n)));
    if (rest)
        fbfi_vput(out + n, fbfi_vsmoothstep(fbfi_vget(t + n, rest)), rest);
}

FBFI_FUSED_KERNEL fbfi_floats fbfi_vtanh(fbfi_floats x, float rounder) {
    const float ln2 = 0.6931471806F;
    fbfi_floats rounded = fbfi_vstored(x + rounder);
    fbfi_floats s = fbfi_vshift(rounded);
    fbfi_floats f = x - (rounded - rounder), ff = f * f;
    fbfi_floats even = fbfi_vfma(ff, fbfi_vall(ln2 / 5), fbfi_vall(2 / ln2));
    fbfi_floats odd = fbfi_vfma(ff * f, fbfi_vall(ln2 * ln2 / 60), f);
    return fbfi_vfma(even, s - 1, odd * (s + 1)) /
           fbfi_vfma(even, s + 1, odd * (s - 1));
}

#if FBFI_BASE_LANES == 1
/* The same answers, in stages, so that the long one has no branch in it. */
static void fbfi_sigmoids(float *out, const float *t, size_t count, float rate,
                          float scale) {
    float x[32] = {0};
    const size_t room = sizeof x / sizeof *x;
    for (size_t done = 0; done < count; done += room) {
        size_t some = count - done < room ? count - done : room;
        for (size_t n = 0; n < some; n++) {
            float power = fbfi_vmax((t[done + n] - 0.5F) * rate, -FBFI_LEVEL);
            x[n] = fbfi_vmin(power, FBFI_LEVEL);
        }
        for (size_t n = 0; n < room; n++)
            x[n] = fbfi_vtanh(x[n], fbfi_rounder(rate)) * scale + 0.5F;
        for (size_t n = 0; n < some; n++) {
            float time = t[done + n];
            out[done + n] = fbf_ease_linear(time > 0 && time < 1 ? x[n] : time);
        }
    }
}
#else
FBFI_FUSED_KERNEL fbfi_floats fbfi_vsigmoid(fbfi_floats t, float rate,
                                            float scale) {
    const fbfi_floats zero = fbfi_vall(0), one = fbfi_vall(1);
    fbfi_floats x = fbfi_vmax((t - 0.5F) * rate, fbfi_vall(-FBFI_LEVEL));
    x = fbfi_vmin(x, fbfi_vall(FBFI_LEVEL));
    fbfi_floats y =
        fbfi_vfma(fbfi_vtanh(x, fbfi_rounder(rate)), fbfi_vall(scale), one / 2);
    y = fbfi_vmax(y, fbfi_vpick(t >= one, one, zero));
    return fbfi_vmin(y, fbfi_vpick(t > zero, one, zero));
}

FBFI_FUSED_KERNEL void fbfi_sigmoids(float *out, const float *t, size_t count,
                                     float rate, float scale) {
    size_t n = 0, rest = count % FBFI_LANES;
    FBFI_UNROLL
    for (; n < count - rest; n += FBFI_LANES)
        fbfi_vstore(out + n, fbfi_vsigmoid(fbfi_vload(t + n), rate, scale));
    if (rest)
        fbfi_vput(out + n, fbfi_vsigmoid(fbfi_vget(t + n, rest), rate, scale),
                  rest);
}
#endif

#ifdef FBFI_AVX2
#undef FBFI_LANES
#define FBFI_LANES 8

FBFI_FUSED_KERNEL fbfi_floats fbfi_vsmoothstep(fbfi_floats t) {
    t = fbfi_vmin(fbfi_vmax(t, fbfi_vall(0)), fbfi_vall(1));
    return t * t * fbfi_vfma(t, fbfi_vall(-2), fbfi_vall(3));
}

FBFI_FUSED_KERNEL void fbfi_smoothsteps(float *out, const float *t,
                                        size_t count) {
    size_t n = 0, rest = count % FBFI_LANES;
    FBFI_UNROLL
    for (; n < count - rest; n += FBFI_LANES)
        fbfi_vstore(out + n, fbfi_vsmoothstep(fbfi_vload(t + n)));
    if (rest)
        fbfi_vput(out + n, fbfi_vsmoothstep(fbfi_vget(t + n, rest)), rest);
}

FBFI_FUSED_KERNEL fbfi_floats fbfi_vtanh(fbfi_floats x, float rounder) {
    const float ln2 = 0.6931471806F;
    fbfi_floats rounded = fbfi_vstored(x + rounder);
    fbfi_floats s = fbfi_vshift(rounded);
    fbfi_floats f = x - (rounded - rounder), ff = f * f;
    fbfi_floats even = fbfi_vfma(ff, fbfi_vall(ln2 / 5), fbfi_vall(2 / ln2));
    fbfi_floats odd = fbfi_vfma(ff * f, fbfi_vall(ln2 * ln2 / 60), f);
    return fbfi_vfma(even, s - 1, odd * (s + 1)) /
           fbfi_vfma(even, s + 1, odd * (s - 1));
}

FBFI_FUSED_KERNEL fbfi_floats fbfi_vsigmoid(fbfi_floats t, float rate,
                                            float scale) {
    const fbfi_floats zero = fbfi_vall(0), one = fbfi_vall(1);
    fbfi_floats x = fbfi_vmax((t - 0.5F) * rate, fbfi_vall(-FBFI_LEVEL));
    x = fbfi_vmin(x, fbfi_vall(FBFI_LEVEL));
    fbfi_floats y =
        fbfi_vfma(fbfi_vtanh(x, fbfi_rounder(rate)), fbfi_vall(scale), one / 2);
    y = fbfi_vmax(y, fbfi_vpick(t >= one, one, zero));
    return fbfi_vmin(y, fbfi_vpick(t > zero, one, zero));
}

FBFI_FUSED_KERNEL void fbfi_sigmoids(float *out, const float *t, size_t count,
                                     float rate, float scale) {
    size_t n = 0, rest = count % FBFI_LANES;
    FBFI_UNROLL
    for (; n < count - rest; n += FBFI_LANES)
        fbfi_vstore(out + n, fbfi_vsigmoid(fbfi_vload(t + n), rate, scale));
    if (rest)
        fbfi_vput(out + n, fbfi_vsigmoid(fbfi_vget(t + n, rest), rate, scale),
                  rest);
}

#undef FBFI_LANES
#define FBFI_LANES FBFI_BASE_LANES
#endif

void fbf_ease_smoothstep_array(float *out, const float *t, size_t count) {
    FBFI_WIDEST(fbfi_smoothsteps, out, t, count);
}

void fbf_ease_sigmoid_array(float *out, const float *t, size_t count,
                            float steepness) {
    /* Outside these limits a float cannot tell one steepness from another. */
    double a = fmin(fmax(fabsf(steepness), 1e-4), 1e30);
    float rate = fbfi_stored_float((float)(a * 2 / log(2)));
    float scale = (float)(0.5 / tanh(rate * log(2) / 4));
    FBFI_WIDEST(fbfi_sigmoids, out, t, count, rate, scale);
}
