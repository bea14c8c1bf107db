/* Tangled from chapters/13-running.nw (edit it there; checksum 3283194147) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "drag.h"

#include "domain.h"
#include "strict.h"
#include "sum.h"

#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

static bool fbfi_drag_is_valid(const fbf_drag *drag) {
    return fbfi_is_method(drag->method) && isfinite(drag->gravity) &&
           drag->keep >= 0 && drag->keep <= 1;
}

static double fbfi_sum_of_sums(double r, double n) {
    double d = 1 - r, sum = 0, term = n * (n - 1) / 2;
    if (fmax(n, 1) * d >= 0.1)
        return (n - fbf_sum_geometric(1, r, n)) / d;
    for (int k = 2; k < 18; k++) {
        sum += term;
        term *= -d * (n - k) / (k + 1);
    }
    return sum;
}

fbf_motion fbf_drag_after(const fbf_drag *drag, fbf_motion m, double frames) {
    fbf_motion none = {NAN, NAN};
    if (!fbfi_drag_is_valid(drag) || !fbfi_is_size(frames))
        return none;
    double r = drag->keep, w = fbf_integrate_weight(drag->method);
    double g_n = fbf_sum_geometric(1, r, frames);
    double a = (1 - w + w * r) * g_n;
    double b = r * (fbfi_sum_of_sums(r, frames) + w * g_n);
    m.position += a * m.velocity - b * drag->gravity;
    m.velocity = m.velocity * pow(r, frames) - drag->gravity * r * g_n;
    return m;
}

double fbf_drag_terminal_velocity(const fbf_drag *drag) {
    if (!fbfi_drag_is_valid(drag))
        return NAN;
    if (drag->gravity == 0)
        return 0;
    return drag->gravity * drag->keep / (1 - drag->keep);
}
