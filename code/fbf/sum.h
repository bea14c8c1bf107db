/* Tangled from chapters/02-sums.nw (edit it there; checksum 1864514193) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Sums: running totals, series in closed form, and sums that do not drift. */
#ifndef FBF_SUM_H
#define FBF_SUM_H

#include "difference.h"
#include "strict.h"

#include <math.h>
#include <stddef.h>

FBFI_BEGIN_STRICT
#ifdef __cplusplus
extern "C" {
#endif

/* The area under f, in equal strips. Each takes its height `where` of the way
 * across: 0 at its left edge, 1 at its right. No strips give 0. */
double fbf_sum_riemann(fbf_function *f, void *context, double from, double to,
                       size_t strips, double where);

/* Writes count + 1 totals: start, start + terms[0], and so on. out may be
 * terms itself, if that has room for one more. */
void fbf_sum_running(double *out, double start, const double *terms,
                     size_t count);

/* n (n - 1) (n - 2) ..., to that many factors. Infinite if it overflows on the
 * way. */
double fbf_sum_falling_power(double n, unsigned factors);

/* first + (first + step) + ..., to count terms, for any finite count. */
static inline double fbf_sum_arithmetic(double first, double step,
                                        double count) {
    return count * (first + step * (count - 1) / 2);
}

/* first + first ratio + ..., to count terms. count may be INFINITY if
 * |ratio| < 1. A first or a count of 0 gives 0. Otherwise a negative ratio
 * needs a whole count, or gives NaN. Infinite only if the sum overflows. */
double fbf_sum_geometric(double first, double ratio, double count);

/* A compensated sum. Start it as {0, 0}. */
typedef struct fbf_sum {
    double rounded; /* what plain += would hold */
    double lost;    /* all that its roundings dropped */
} fbf_sum;

/* Adds a term. It and the total must be finite. */
static inline void fbf_sum_add(fbf_sum *sum, double term) {
    double a = sum->rounded, s = fbfi_stored_double(a + term);
    sum->lost += fabs(a) >= fabs(term) ? term - (s - a) : a - (s - term);
    sum->rounded = s;
}

/* The sum so far, with what was lost put back. */
static inline double fbf_sum_total(fbf_sum sum) {
    return sum.rounded + sum.lost;
}

#ifdef __cplusplus
}
#endif
FBFI_END_STRICT

#endif
