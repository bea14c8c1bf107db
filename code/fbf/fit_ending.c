/* Tangled from chapters/12-logs.nw (edit it there; checksum 3113005242) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_ending.h"

#include "fit_errors.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

fbfi_ending fbfi_ending_of(const fbf_stretch *arc, size_t knot,
                           const fbfi_walk *walk) {
    const fbf_sample *y = walk->log->samples;
    long last = (long)arc->last, span = walk->span;
    if (walk->way == 0 || last + span > walk->to)
        return FBFI_LANDS;
    fbfi_curve c =
        fbfi_curve_through(y + knot, arc->core_last - knot + 1, y[last].frame);
    double g = fabs(c.acceleration.value), v = walk->way * c.velocity.value;
    double frames = y[last].frame - y[arc->first].frame;
    double usual = fabs(fbfi_bend(walk, last - span)), kink = 0, below = 0;
    for (long n = last - 1; n <= last + 1; n++)
        kink = fmax(kink, fabs(fbfi_bend(walk, n) - walk->way * usual));
    for (long n = (long)arc->core_last + 1; n <= last + 1; n++)
        below = fmax(below, walk->way * fbfi_residual(&c, y + n));
    if (v > 0 && below > fmax(4 * walk->noise, g * frames * frames / 400))
        return FBFI_PLUNGES;
    return kink <= usual + 4 && v < g * frames / 4 ? FBFI_HOVERS : FBFI_LANDS;
}
