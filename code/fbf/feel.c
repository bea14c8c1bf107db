/* Tangled from chapters/15-springs.nw (edit it there; checksum 2951531125) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "feel.h"

#include "damped.h"

#include <float.h>
#include <math.h>

FBFI_REFUSE_FAST_MATH

double fbf_feel_rate_from_frequency(double frequency) {
    return frequency >= 0 ? 2 * FBFI_PI * frequency : NAN;
}

double fbf_feel_damping_from_half_life(double half_life, double rate) {
    if (!(half_life > 0 && rate > 0))
        return NAN;
    return fmin(log(2.0) / (half_life * rate), 1);
}

/* How fast a spring of rate 1 rings. */
static double fbfi_feel_ring(double damping) {
    return sqrt((1 - damping) * (1 + damping));
}

/* The share of its gap that a spring of rate 1 has left after this time. */
static double fbfi_feel_left(double damping, double time) {
    fbf_motion spring = {1, 0};
    (void)fbf_damped_follow_double(&spring, 0, 0, 1, damping, time);
    return spring.position;
}

double fbf_feel_overshoot(double damping) {
    if (!(damping >= 0))
        return NAN;
    return damping < 1 ? exp(-FBFI_PI * damping / fbfi_feel_ring(damping)) : 0;
}

double fbf_feel_damping_from_overshoot(double overshoot) {
    if (!(overshoot >= 0 && overshoot <= 1))
        return NAN;
    double loss = fabs(log(overshoot));
    return overshoot > 0 ? loss / hypot(FBFI_PI, loss) : 1;
}

double fbf_feel_rate_to_settle(double share, double time, double damping) {
    if (!(share > 0 && share < 1 && time >= 0 && damping >= 1e-100 &&
          damping <= 1e100))
        return NAN;
    double early = 0, late = damping, size = 1;
    if (damping < 1) {
        double swing = FBFI_PI / fbfi_feel_ring(damping);
        double swings = ceil(-log(share) / (damping * swing)) - 1;
        early = swings * swing;
        size = exp(-damping * early);
        late = swing;
    }
    while (damping >= 1 && fbfi_feel_left(damping, late) > share)
        late *= 2;
    for (double step = late / 2; step > late * DBL_EPSILON; step /= 2)
        if (size * fbfi_feel_left(damping, late - step) <= share)
            late -= step;
    return (early + late) / fabs(time);
}
