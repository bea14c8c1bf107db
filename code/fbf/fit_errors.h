/* Tangled from chapters/12-logs.nw (edit it there; checksum 714548488) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Standard errors that can be believed. A part of fit.h. */
#ifndef FBF_FIT_ERRORS_H
#define FBF_FIT_ERRORS_H

#include "findings.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A least-squares parabola. Its errors are those of a noise of 1. */
typedef struct fbfi_curve {
    fbf_estimate velocity, acceleration;
    double origin, start;
} fbfi_curve;

/* Through three samples or more. */
fbfi_curve fbfi_curve_through(const fbf_sample *s, size_t count, double origin);

/* How far a sample is above the curve. */
double fbfi_residual(const fbfi_curve *curve, const fbf_sample *s);

/* Sums over a run of residuals. Start from zeros. */
typedef struct fbfi_scatter {
    double count, squares, jumps, last;
} fbfi_scatter;

void fbfi_add_residual(fbfi_scatter *scatter, double residual);

/* Sets a stretch's noise from the residuals of a fit with so many unknowns, and
 * returns the sigma that its errors should be scaled by. */
double fbfi_sigma(fbf_stretch *s, fbfi_scatter scatter, int unknowns,
                  const fbf_log *log);

/* Remakes the errors of a stretch of a rounded log from its own residuals. */
void fbfi_measure_errors(fbf_stretch *s, const fbf_log *log);

/* Widens an estimate's bounds to hold so many errors on each side. */
void fbfi_cover_errors(fbf_estimate *e, double errors);

/* An estimate whose bounds are four errors on each side. */
fbf_estimate fbfi_give_or_take(double value, double error);

/* Allows, in a stretch's first step, for doubt about where it begins. */
void fbfi_allow_for_start(fbf_stretch *s);

/* One of a stretch's estimates. */
typedef fbf_estimate fbfi_part(const fbf_stretch *s);

/* The mean of that part of the stretches with that ballot, with an error
 * that repeated jumps do not shrink. All zeros if none has an error. */
fbf_estimate fbfi_average(const fbf_stretch *stretches, size_t count,
                          int ballot, fbfi_part *part, const fbf_log *log);

/* fbf_findings_elect, with values and errors from fbfi_average. */
void fbfi_elect(fbf_findings *findings, fbf_stretch *stretches, size_t count,
                fbf_question question, const fbf_log *log);

#ifdef __cplusplus
}
#endif

#endif
