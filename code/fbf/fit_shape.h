/* Tangled from chapters/12-logs.nw (edit it there; checksum 1044259931) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Trying steps, drag and a smooth curve on one arc. A part of fit.h. */
#ifndef FBF_FIT_SHAPE_H
#define FBF_FIT_SHAPE_H

#include "fit_arc.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A cubic changes the acceleration this many times as much as a bowl makes. */
#define FBFI_CUBIC 3.4

/* How an arc's acceleration changes. */
typedef enum fbfi_law {
    FBFI_STEPPED,
    FBFI_DRAGGED,
    FBFI_SMOOTH,
    FBFI_LAWS
} fbfi_law;

/* What one arc shows. */
typedef struct fbfi_study {
    double cost[FBFI_LAWS];
    size_t knot_count, knots[2]; /* as indices of samples */
    double change;               /* of its acceleration, as a share */
    double sharpness;            /* one over the error of such a change */
    double lean[2];              /* its cubic and quartic parts, in errors */
    bool frayed;                 /* the band breaks it, but not at a knot */
} fbfi_study;

/* The arc is one that this walk found. */
fbfi_study fbfi_study_arc(const fbf_stretch *arc, const fbfi_walk *walk);

#ifdef __cplusplus
}
#endif

#endif
