/* Tangled from chapters/12-logs.nw (edit it there; checksum 1797941658) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_shape.h"

#include "fit_drag.h"
#include "region.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

#define FBFI_POINTS 128
#define FBFI_POWERS 7
#define FBFI_KNOTS 32

typedef struct fbfi_shape {
    size_t count;
    double at[FBFI_POINTS];
} fbfi_shape;

typedef struct fbfi_bench {
    size_t first, stride, count; /* which of the log's samples are here */
    fbf_sample y[FBFI_POINTS];
    fbfi_shape path, powers[FBFI_POWERS];
    double amounts[FBFI_POWERS], squares, noise;
    double curvature; /* half of the size of the acceleration */
} fbfi_bench;

static double fbfi_dot(const fbfi_shape *u, const fbfi_shape *w) {
    double sum = 0;
    for (size_t n = 0; n < u->count; n++)
        sum += u->at[n] * w->at[n];
    return sum;
}

static void fbfi_take_out(fbfi_shape *u, const fbfi_shape *w, double amount) {
    for (size_t n = 0; n < u->count; n++)
        u->at[n] -= amount * w->at[n];
}

static double fbfi_keep_new(fbfi_shape *v, const fbfi_shape *units, int count) {
    for (const fbfi_shape *w = units; w < units + count; w++)
        fbfi_take_out(v, w, fbfi_dot(v, w));
    double size = sqrt(fbfi_dot(v, v));
    for (size_t n = 0; n < v->count; n++)
        v->at[n] /= size;
    return size;
}

static void fbfi_lay_out(fbfi_bench *b, const fbf_stretch *arc,
                         const fbfi_walk *walk) {
    size_t steps = arc->core_last - arc->core_first;
    double size = 1;
    b->curvature = 0;
    b->first = arc->core_first;
    b->stride = 1 + steps / FBFI_POINTS;
    b->count = b->path.count = 1 + steps / b->stride;
    for (size_t n = 0; n < b->count; n++) {
        b->y[n] = walk->log->samples[b->first + n * b->stride];
        b->path.at[n] = b->y[n].position - b->y->position;
    }
    for (int p = 0; p < FBFI_POWERS; p++) {
        fbfi_shape *w = b->powers + p;
        w->count = b->count;
        for (size_t n = 0; n < b->count; n++)
            w->at[n] = p ? w[-1].at[n] * (b->y[n].frame - b->y->frame) : 1;
        size *= fbfi_keep_new(w, b->powers, p);
        b->amounts[p] = fbfi_dot(&b->path, w);
        b->curvature = p == 2 ? fabs(b->amounts[p]) / size : b->curvature;
        fbfi_take_out(&b->path, w, p < 3 ? b->amounts[p] : 0);
    }
    b->squares = fbfi_dot(&b->path, &b->path);
    bool uneven = fmod(b->y[b->count - 1].frame - b->y->frame, 1) != 0;
    double bowl = fabs(b->amounts[2]) / sqrt((double)b->count);
    b->noise = fmax(walk->noise, uneven ? bowl / 100 : 0);
}

static double fbfi_cost(const fbfi_bench *b, double gain) {
    double least = b->noise * b->noise * (double)b->count / 20;
    double spare = (double)(b->count - FBFI_POWERS);
    return spare * log(fmax(b->squares - gain, 0) + least);
}

static void fbfi_try_smooth(fbfi_study *study, const fbfi_bench *b) {
    const double *amounts = b->amounts;
    double gain = 0;
    for (int p = 3; p < FBFI_POWERS; p++)
        gain += amounts[p] * amounts[p];
    double cost = fbfi_cost(b, gain);
    study->cost[FBFI_SMOOTH] = cost + 2;
    for (int p = 3; p < FBFI_POWERS; p++)
        study->cost[FBFI_SMOOTH] +=
            fmin(fbfi_cost(b, gain - amounts[p] * amounts[p]) - cost, 4);
    study->change = FBFI_CUBIC * sqrt(gain) / fabs(amounts[2]);
    for (int p = 3; p < 5; p++)
        study->lean[p - 3] = amounts[p] / copysign(b->noise, amounts[2]);
}

static double fbfi_hinge(fbfi_shape *hinge, const fbfi_bench *b, size_t knot) {
    hinge->count = b->count;
    for (size_t n = 0; n < b->count; n++) {
        double m = fmax(b->y[n].frame - b->y[knot].frame, 0);
        hinge->at[n] = m * (m + 1);
    }
    return fbfi_keep_new(hinge, b->powers, 3) * b->curvature;
}

/* One knot is given twice. */
static void fbfi_offer(fbfi_study *study, const fbfi_bench *b, double gain,
                       double fine, size_t knot, size_t next) {
    double cost = fbfi_cost(b, gain) + fine;
    if (cost < study->cost[FBFI_STEPPED]) {
        study->cost[FBFI_STEPPED] = cost;
        study->knot_count = next > knot ? 2 : 1;
        study->knots[0] = b->first + knot * b->stride;
        study->knots[1] = b->first + next * b->stride;
    }
}

static void fbfi_try_knots(fbfi_study *study, const fbfi_bench *b) {
    fbfi_shape hinges[FBFI_KNOTS];
    double amounts[FBFI_KNOTS], down = copysign(1, b->amounts[2]);
    size_t edge = b->count < 24 ? 4 : b->count / 6, top = 0;
    size_t apart = 1 + (b->count - edge - 4) / FBFI_KNOTS;
    bool slight = study->change < 0.1;
    for (size_t n = 0; n < b->count; n++)
        top = down * b->y[n].position < down * b->y[top].position ? n : top;
    for (size_t j = 0, at = edge; at + 3 < b->count; j++, at += apart) {
        double all = fbfi_hinge(hinges + j, b, at);
        double amount = amounts[j] = down * fbfi_dot(&b->path, hinges + j);
        double off = fabs((double)at - (double)top);
        bool heavier = amount > 0 && off <= 1 + (double)b->count / 16;
        bool cap = amount < -0.7 * all && at > top;
        bool late = at + edge >= b->count;
        double fine = heavier || cap ? 4 : 8;
        if (cap || !(late || slight))
            fbfi_offer(study, b, amount * amount, fine, at, at);
        for (size_t i = 0, was = edge; was + edge < at && !slight;
             i++, was += apart) {
            double c = fbfi_dot(hinges + i, hinges + j);
            double rest = amount - c * amounts[i], second = rest / (1 - c * c);
            double gain = amounts[i] * amounts[i] + rest * second;
            bool capped = second < -0.7 * all && amounts[i] > c * amount && at > top;
            bool hang = amounts[i] < c * amount && rest > 0 && was < top && top < at &&
                        5 * (at - was) < 3 * b->count;
            double pair_fine = capped ? 12 : 18;
            if (capped || !late)
                fbfi_offer(study, b, gain, hang ? 6 : pair_fine, was, at);
        }
    }
}

/* Five stands for any more, and for a first piece too short to be a game's. The
 * last three steps may hide an event. */
static size_t fbfi_count_pieces(const fbf_stretch *arc, const fbf_log *log) {
    size_t pieces = 0;
    for (size_t n = arc->core_first; n + 3 < arc->core_last && pieces < 5;
         pieces++) {
        if (pieces == 1 && n < arc->core_first + 7)
            return 5;
        n = fbf_region_reach(log->samples, n, arc->core_last, log->spread);
    }
    return pieces;
}

fbfi_study fbfi_study_arc(const fbf_stretch *arc, const fbfi_walk *walk) {
    fbfi_study study = {{0, 4, 4}, 0, {0, 0}, 0, 0, {0, 0}, false};
    fbfi_bench b;
    fbfi_lay_out(&b, arc, walk);
    study.sharpness = fabs(b.amounts[2]) / (FBFI_CUBIC * b.noise);
    size_t pieces = fbfi_count_pieces(arc, walk->log);
    bool noisy = walk->log->spread > 4 * b.noise;
    if (pieces == 1 && !noisy)
        return study;
    double *cost = study.cost;
    cost[FBFI_STEPPED] = fbfi_cost(&b, 0);
    cost[FBFI_DRAGGED] = fbfi_cost(&b, fbfi_gain_of_drag(b.y, b.count)) + 2;
    fbfi_try_smooth(&study, &b);
    if (cost[FBFI_SMOOTH] < cost[FBFI_STEPPED] + 2)
        fbfi_try_knots(&study, &b);
    double rivals = fmin(cost[FBFI_DRAGGED], cost[FBFI_SMOOTH]);
    study.frayed = pieces > 1 + study.knot_count && cost[FBFI_STEPPED] < rivals + 2;
    double noise = 2 * b.noise * b.noise * (double)b.count;
    double bare = fbfi_cost(&b, b.squares - noise);
    if (pieces > 1 && pieces < (noisy ? 4 : 5))
        cost[FBFI_STEPPED] = fmin(cost[FBFI_STEPPED], bare + 16 * (double)pieces);
    cost[FBFI_SMOOTH] = fmin(cost[FBFI_SMOOTH], bare + 16 * 5);
    return study;
}
