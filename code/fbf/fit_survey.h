/* Tangled from chapters/12-logs.nw (edit it there; checksum 2663452235) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* The law that a log's arcs follow. A part of fit.h. */
#ifndef FBF_FIT_SURVEY_H
#define FBF_FIT_SURVEY_H

#include "fit_ending.h"
#include "fit_shape.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a log's arcs show together. */
typedef struct fbfi_survey {
    fbfi_law law;
    double change; /* of gravity along an arc, that the law leaves out */
    double frames; /* in all the arcs */
    double margin; /* by which the smooth law lost, on an average arc */
    bool narrow;   /* knots explain it, but hardly better than a curve */
    bool unproven; /* a smooth curve could have left the same samples */

    bool frayed, plunges, hovers; /* over a quarter of the frames do */
} fbfi_survey;

/* Sums over studies, most of them weighted by frames. Start from zeros. */
typedef struct fbfi_totals {
    double cost[FBFI_LAWS];
    double arcs, frames, change, frayed, knotted, endings[FBFI_ENDINGS];
    double lean[2], sharpness; /* of those with no knots; the last is squared */
} fbfi_totals;

/* Adds the study of an arc that lasts so many frames. */
void fbfi_add_study(fbfi_totals *t, fbfi_study s, double frames);

/* What those totals show. */
fbfi_survey fbfi_conclude(fbfi_totals t);

/* Both of those, for all the arcs of a walk. */
fbfi_survey fbfi_survey_arcs(fbfi_walk walk);

/* Whether the acceleration changes smoothly, and by too much to forgive. */
bool fbfi_is_no_gravity(fbfi_survey survey);

#ifdef __cplusplus
}
#endif

#endif
