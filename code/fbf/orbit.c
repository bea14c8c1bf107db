/* Tangled from chapters/07-orbits.nw (edit it there; checksum 1693981548) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "orbit.h"

#include <float.h>
#include <math.h>

FBFI_REFUSE_FAST_MATH

static fbf_status fbfi_orbit_period(double *frames, double angle_a_frame) {
    double period = 2 * FBFI_PI / fabs(angle_a_frame);
    if (!isfinite(period))
        return FBF_OUT_OF_RANGE;
    *frames = period;
    return FBF_OK;
}

fbf_status fbf_orbit_euler_period(double *frames, double k) {
    if (!isfinite(k) || k == 0)
        return FBF_BAD_ARGUMENT;
    return fbfi_orbit_period(frames, atan(k));
}

fbf_status fbf_orbit_minsky_period(double *frames, double k) {
    if (!(fabs(k) < 2) || k == 0)
        return FBF_BAD_ARGUMENT;
    return fbfi_orbit_period(frames, 2 * asin(k / 2));
}

fbf_status fbf_orbit_minsky_k(double *k, double frames) {
    if (!isfinite(frames) || frames <= 2)
        return FBF_BAD_ARGUMENT;
    *k = fmin(2 * sin(FBFI_PI / frames), 2 - DBL_EPSILON);
    return FBF_OK;
}

fbf_status fbf_orbit_minsky_radii(double *least, double *most, double x,
                                  double y, double k) {
    double invariant = fbf_orbit_invariant(x, y, k);
    if (!isfinite(x) || !isfinite(y) || !(fabs(k) < 2))
        return FBF_BAD_ARGUMENT;
    if (!isfinite(invariant))
        return FBF_OUT_OF_RANGE;
    double size = sqrt(fmax(invariant, 0)); /* rounding may dip below 0 */
    *least = size / sqrt(1 + fabs(k) / 2);
    *most = size / sqrt(1 - fabs(k) / 2);
    return FBF_OK;
}
