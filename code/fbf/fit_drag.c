/* Tangled from chapters/12-logs.nw (edit it there; checksum 2330292667) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_drag.h"

#include "fit_errors.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

static const size_t FBFI_FEWEST_FOR_AIR = 8; /* samples of a core */
#define FBFI_MOST_FOR_DRAG 1024

/* The multiple k of some sums that, added to a path, best makes a parabola. */
typedef struct fbfi_rival {
    fbfi_curve path, area;
    double k, ww, gain, left;
} fbfi_rival;

/* A parabola's part for the positions, plus k times that for their sums. */
static fbf_estimate fbfi_with_drag(fbf_estimate of_path, fbf_estimate of_sums,
                                   fbf_estimate k, double sigma) {
    return fbfi_give_or_take(
        of_path.value + k.value * of_sums.value,
        hypot(sigma * of_path.error, k.error * of_sums.value));
}

/* The positions of missing frames are taken from the nearest parabola. */
static void fbfi_sum_positions(fbf_sample *sums, const fbf_sample *y,
                               size_t count, double start) {
    for (size_t n = 0; n < count; n++) {
        sums[n].frame = y[n].frame;
        sums[n].position = 0;
        if (n == 0)
            continue;
        double wait = y[n].frame - y[n - 1].frame;
        double a = fbf_parabola_through(y + n - 1 - (n > 1)).acceleration;
        double mean = y[n - 1].position +
                      (wait - 1) * (fbfi_step(y + n - 1) - a * (wait + 1) / 6) / 2;
        sums[n].position = sums[n - 1].position + wait * (mean - start);
    }
}

static size_t fbfi_usable(const fbf_stretch *s) {
    size_t count = s->core_last - s->core_first + 1;
    return count < FBFI_MOST_FOR_DRAG ? count : FBFI_MOST_FOR_DRAG;
}

static fbfi_rival fbfi_try_sums(const fbf_sample *y, const fbf_sample *sums,
                                size_t count, double origin) {
    fbfi_rival r;
    double uu = 0, uw = 0;
    r.path = fbfi_curve_through(y, count, origin);
    r.area = fbfi_curve_through(sums, count, origin);
    r.ww = 0;
    for (size_t n = 0; n < count; n++) {
        double u = fbfi_residual(&r.path, y + n);
        double w = fbfi_residual(&r.area, sums + n);
        uu += u * u;
        uw += u * w;
        r.ww += w * w;
    }
    r.k = -uw / r.ww;
    r.gain = -r.k * uw;
    r.left = uu - r.gain;
    return r;
}

bool fbfi_measure_drag(fbf_stretch *s, const fbf_log *log, double noise) {
    const fbf_sample *y = log->samples + s->core_first;
    fbf_sample sums[FBFI_MOST_FOR_DRAG];
    size_t count = fbfi_usable(s);
    fbfi_sum_positions(sums, y, count, log->samples[s->first].position);
    fbfi_rival r = fbfi_try_sums(y, sums, count, log->samples[s->first].frame);
    fbfi_scatter left = {0, 0, 0, 0};
    for (size_t n = 0; n < count; n++)
        fbfi_add_residual(&left, fbfi_residual(&r.path, y + n) +
                                     r.k * fbfi_residual(&r.area, sums + n));
    double sigma = fbfi_sigma(s, left, 4, log);
    s->drag = fbfi_give_or_take(r.k, sigma / sqrt(r.ww));
    s->velocity =
        fbfi_with_drag(r.path.velocity, r.area.velocity, s->drag, sigma);
    s->acceleration = fbfi_with_drag(r.path.acceleration, r.area.acceleration,
                                     s->drag, sigma);
    fbfi_allow_for_start(s);
    double leeway = 1.3 + 40 / (double)log->count; /* short logs tell less */
    return fabs(r.k) < 0.5 &&
           (s->noise < leeway * noise || 20 * left.squares < r.gain);
}

double fbfi_gain_of_drag(const fbf_sample *y, size_t count) {
    fbf_sample sums[FBFI_MOST_FOR_DRAG];
    fbfi_sum_positions(sums, y, count, y->position);
    fbfi_rival r = fbfi_try_sums(y, sums, count, y->frame);
    return r.k > 0 ? r.gain : 0;
}

void fbfi_allow_for_air(fbf_finding *gravity, const fbf_stretch *stretches,
                        const fbf_log *log) {
    const fbf_stretch *s = stretches + gravity->example;
    fbf_estimate *g = &gravity->estimate;
    const fbf_sample *y = log->samples + s->core_first;
    fbf_sample sums[FBFI_MOST_FOR_DRAG] = {{y->frame, 0}};
    size_t count = fbfi_usable(s);
    if (count < FBFI_FEWEST_FOR_AIR || g->error == 0)
        return;
    double slowed = 0;
    for (size_t n = 1; n < count; n++) {
        double wait = y[n].frame - y[n - 1].frame, d = fbfi_step(y + n - 1);
        sums[n].frame = y[n].frame;
        sums[n].position =
            sums[n - 1].position + wait * (slowed + wait * d * fabs(d) / 2);
        slowed += wait * d * fabs(d);
    }
    fbfi_rival air = fbfi_try_sums(y, sums, count, y->frame);
    /* Air need only come near to a drag that was found. Otherwise it must do
     * better than none, and clearly so if other flights showed none either. */
    double variance = air.left / (double)(count - 4);
    double to_beat = s->drag.value > 0
                         ? fbfi_gain_of_drag(y, count) - 9 * variance
                         : (gravity->stretches > 1 ? 9 : 2) * variance;
    if (air.k > 0 && air.gain > to_beat) {
        double a = air.path.acceleration.value +
                   air.k * air.area.acceleration.value;
        g->error = hypot(g->error, a - g->value);
        fbfi_cover_errors(g, 4);
    }
}

void fbfi_undo_drag(fbf_findings *gravities, fbf_estimate drag) {
    for (size_t n = 0; n < gravities->count; n++) {
        fbf_estimate *g = &gravities->found[n].estimate;
        double value = g->value / (1 - drag.value);
        *g = fbfi_give_or_take(value, (g->error + fabs(value) * drag.error) /
                                          (1 - drag.value));
    }
}
