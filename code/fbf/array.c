/* Tangled from chapters/B-speed.nw (edit it there; checksum 1767746066) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "array.h"

#define FBFI_USES_LANES
#include "lanes.h"
#include "smooth.h"

FBFI_REFUSE_FAST_MATH

#if FBFI_BASE_LANES == 4
#define FBFI_BLOCK ((size_t)32)
#else
#define FBFI_BLOCK ((size_t)16) /* compilers vectorise a longer one badly */
#endif
#define FBFI_VECTORS (FBFI_BLOCK / FBFI_LANES)

#define fbfi_vlerp FBFI_OF_WIDTH(fbfi_vlerp)
#define fbfi_lerps FBFI_OF_WIDTH(fbfi_lerps)
#define fbfi_lerps_each FBFI_OF_WIDTH(fbfi_lerps_each)
#define fbfi_springs FBFI_OF_WIDTH(fbfi_springs)

FBFI_BEGIN_STRICT

/* Each kernel on arrays returns how many it did: all but the last few. */
FBFI_KERNEL size_t fbfi_lerps(float *out, const float *a, const float *b,
                              size_t count, float t) {
    size_t whole = count - count % FBFI_BLOCK;
    FBFI_EACH_BLOCK
    for (size_t n = 0; n < whole; n += FBFI_BLOCK) {
        fbfi_floats y[FBFI_VECTORS];
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++) {
            fbfi_floats from = fbfi_vhold(a + n + i * FBFI_LANES);
            y[i] = from + t * (fbfi_vload(b + n + i * FBFI_LANES) - from);
        }
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++)
            fbfi_vstore(out + n + i * FBFI_LANES, y[i]);
    }
    return whole;
}

FBFI_KERNEL fbfi_floats fbfi_vlerp(fbfi_floats a, fbfi_floats b,
                                   fbfi_floats t) {
    fbfi_floats from = fbfi_vzero_where(a, t, fbfi_vall(1));
    return from + t * (b - from);
}

FBFI_KERNEL size_t fbfi_lerps_each(float *out, const float *a, const float *b,
                                   const float *t, size_t count) {
    size_t whole = count - count % FBFI_BLOCK;
    FBFI_EACH_BLOCK
    for (size_t n = 0; n < whole; n += FBFI_BLOCK) {
        fbfi_floats y[FBFI_VECTORS];
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++) {
            size_t at = n + i * FBFI_LANES;
            y[i] = fbfi_vlerp(fbfi_vload(a + at), fbfi_vload(b + at),
                              fbfi_vhold(t + at));
        }
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++)
            fbfi_vstore(out + n + i * FBFI_LANES, y[i]);
    }
    return whole;
}

FBFI_KERNEL size_t fbfi_springs(float *FBFI_APART positions,
                                float *FBFI_APART velocities,
                                const float *FBFI_APART targets, size_t count,
                                fbf_damped_prepared step) {
    size_t whole = count - count % FBFI_BLOCK;
    FBFI_UNROLL
    for (size_t n = 0; n < whole; n += FBFI_LANES) {
        fbfi_floats x = fbfi_vhold(positions + n);
        fbfi_floats v = fbfi_vhold(velocities + n);
        fbfi_floats gap = fbfi_vload(targets + n) - x;
        fbfi_vstore(positions + n, x + (step.closed * gap + step.coast * v));
        fbfi_vstore(velocities + n, v + (step.pull * gap - step.lost * v));
    }
    return whole;
}

#ifdef FBFI_AVX2
#undef FBFI_LANES
#define FBFI_LANES 8

/* Each kernel on arrays returns how many it did: all but the last few. */
FBFI_KERNEL size_t fbfi_lerps(float *out, const float *a, const float *b,
                              size_t count, float t) {
    size_t whole = count - count % FBFI_BLOCK;
    FBFI_EACH_BLOCK
    for (size_t n = 0; n < whole; n += FBFI_BLOCK) {
        fbfi_floats y[FBFI_VECTORS];
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++) {
            fbfi_floats from = fbfi_vhold(a + n + i * FBFI_LANES);
            y[i] = from + t * (fbfi_vload(b + n + i * FBFI_LANES) - from);
        }
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++)
            fbfi_vstore(out + n + i * FBFI_LANES, y[i]);
    }
    return whole;
}

FBFI_KERNEL fbfi_floats fbfi_vlerp(fbfi_floats a, fbfi_floats b,
                                   fbfi_floats t) {
    fbfi_floats from = fbfi_vzero_where(a, t, fbfi_vall(1));
    return from + t * (b - from);
}

FBFI_KERNEL size_t fbfi_lerps_each(float *out, const float *a, const float *b,
                                   const float *t, size_t count) {
    size_t whole = count - count % FBFI_BLOCK;
    FBFI_EACH_BLOCK
    for (size_t n = 0; n < whole; n += FBFI_BLOCK) {
        fbfi_floats y[FBFI_VECTORS];
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++) {
            size_t at = n + i * FBFI_LANES;
            y[i] = fbfi_vlerp(fbfi_vload(a + at), fbfi_vload(b + at),
                              fbfi_vhold(t + at));
        }
        FBFI_UNROLL_BLOCK
        for (size_t i = 0; i < FBFI_VECTORS; i++)
            fbfi_vstore(out + n + i * FBFI_LANES, y[i]);
    }
    return whole;
}

FBFI_KERNEL size_t fbfi_springs(float *FBFI_APART positions,
                                float *FBFI_APART velocities,
                                const float *FBFI_APART targets, size_t count,
                                fbf_damped_prepared step) {
    size_t whole = count - count % FBFI_BLOCK;
    FBFI_UNROLL
    for (size_t n = 0; n < whole; n += FBFI_LANES) {
        fbfi_floats x = fbfi_vhold(positions + n);
        fbfi_floats v = fbfi_vhold(velocities + n);
        fbfi_floats gap = fbfi_vload(targets + n) - x;
        fbfi_vstore(positions + n, x + (step.closed * gap + step.coast * v));
        fbfi_vstore(velocities + n, v + (step.pull * gap - step.lost * v));
    }
    return whole;
}

#undef FBFI_LANES
#define FBFI_LANES FBFI_BASE_LANES
#endif

FBFI_END_STRICT

void fbf_array_lerp(float *out, const float *a, const float *b, size_t count,
                    float t) {
    size_t n = FBFI_WIDEST(fbfi_lerps, out, t == 1 ? b : a, b, count, t);
    for (; n < count; n++)
        out[n] = fbf_lerp(a[n], b[n], t);
}

void fbf_array_lerp_each(float *out, const float *a, const float *b,
                         const float *t, size_t count) {
    size_t n = FBFI_WIDEST(fbfi_lerps_each, out, a, b, t, count);
    for (; n < count; n++)
        out[n] = fbf_lerp(a[n], b[n], t[n]);
}

void fbf_array_smooth(float *positions, const float *targets, size_t count,
                      float rate, float dt) {
    float weight = fbf_smooth_weight_from_rate(rate, dt);
    fbf_array_lerp(positions, positions, targets, count, weight);
}

void fbf_array_damped(float *positions, float *velocities, const float *targets,
                      size_t count, const fbf_damped_prepared *step) {
    size_t n = FBFI_WIDEST(fbfi_springs, positions, velocities, targets, count,
                           *step);
    for (; n < count; n++) {
        fbf_spring spring = {positions[n], velocities[n]};
        spring = fbf_damped_apply(step, spring, targets[n]);
        positions[n] = spring.position;
        velocities[n] = spring.velocity;
    }
}
