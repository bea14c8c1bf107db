/* Tangled from chapters/09-easing.nw (edit it there; checksum 3882104782) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Easing along a cubic Bezier curve, as CSS's cubic-bezier() does. */
#ifndef FBF_BEZIER_H
#define FBF_BEZIER_H

#ifdef __cplusplus
extern "C" {
#endif

/* The handles of a curve from (0, 0) to (1, 1), in CSS's order. x1 and x2 are
 * clamped to [0, 1], with NaN taken as 0. y1 and y2 are any finite numbers. */
typedef struct fbf_bezier {
    float x1, y1, x2, y2;
} fbf_bezier;

/* The curve's y where its x is t, which is clamped to [0, 1], with NaN taken as
 * 0. Exact at both ends, and monotone if y1 and y2 are in [0, 1]. With such
 * handles it is within 2e-5, and within 2^-24 if x1 and x2 are in [0.1, 0.9]. */
float fbf_bezier_at(float t, const fbf_bezier *handles);

/* The likely start of the step that holds x. Declared here for the tests. */
double fbfi_bezier_guess(double x1, double x2, double x);

#ifdef __cplusplus
}
#endif

#endif
