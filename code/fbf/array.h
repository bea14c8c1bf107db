/* Tangled from chapters/B-speed.nw (edit it there; checksum 4041082330) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Lerp, smoothing and springs, for many values at once. Each function gives
 * what a loop of the single one would, unless the compiler fuses multiply-adds
 * or uses the x87, which may change the rounding. An array of vec2 or vec3 is
 * an array of two or three times as many floats.
 *
 * The arrays may have any alignment, and may be NULL if count is 0. They use
 * the processor's vectors unless FBF_NO_SIMD is defined. ease.h has array forms
 * of two curves. */
#ifndef FBF_ARRAY_H
#define FBF_ARRAY_H

#include "damped.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* out[n] = fbf_lerp(a[n], b[n], t), with its promises, for finite ends at most
 * FLT_MAX apart. Other ends may give an infinity or NaN instead, in that place
 * alone. out may be a or b itself, but may not otherwise overlap them. */
void fbf_array_lerp(float *out, const float *a, const float *b, size_t count,
                    float t);

/* The same with a t for each value. out may also be t itself. */
void fbf_array_lerp_each(float *out, const float *a, const float *b,
                         const float *t, size_t count);

/* fbf_smooth_toward on each position, in place, for the ends that
 * fbf_array_lerp takes. The arrays must not overlap. */
void fbf_array_smooth(float *positions, const float *targets, size_t count,
                      float rate, float dt);

/* fbf_damped_apply on each spring, in place, so nothing is checked. The arrays
 * must not overlap. */
void fbf_array_damped(float *positions, float *velocities, const float *targets,
                      size_t count, const fbf_damped_prepared *step);

#ifdef __cplusplus
}
#endif

#endif
