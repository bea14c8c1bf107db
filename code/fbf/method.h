/* Tangled from chapters/03-integrators.nw (edit it there; checksum 3506461764) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* The names of the methods of integration. Freestanding. */
#ifndef FBF_METHOD_H
#define FBF_METHOD_H

#ifdef __cplusplus
extern "C" {
#endif

/* The ways to step a motion forward. */
typedef enum fbf_method {
    FBF_EULER,         /* move, then accelerate */
    FBF_SEMI_IMPLICIT, /* accelerate, then move */
    FBF_TRAPEZOID,     /* move at the average of the two velocities */
    FBF_VERLET,        /* for forces that vary; under constant gravity, */
    FBF_RK4            /* these two are the same as the trapezoid */
} fbf_method;

/* "euler", "semi-implicit", "trapezoid", "verlet", "rk4", or else "unknown". */
const char *fbf_method_name(fbf_method method);

static inline int fbfi_is_method(fbf_method method) {
    return (unsigned)method <= FBF_RK4;
}

#ifdef __cplusplus
}
#endif

#endif
