/* Tangled from chapters/12-logs.nw (edit it there; checksum 2303744004) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Whether an arc ends as a flight does. A part of fit.h. */
#ifndef FBF_FIT_ENDING_H
#define FBF_FIT_ENDING_H

#include "fit_arc.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How an arc ends. */
typedef enum fbfi_ending {
    FBFI_LANDS,   /* or does anything else that a flight may */
    FBFI_PLUNGES, /* it falls below its own parabola */
    FBFI_HOVERS,  /* it fades out, with no kink and hardly falling */
    FBFI_ENDINGS
} fbfi_ending;

/* Of the arc that the walk found last. Its last parabola begins at `knot`. */
fbfi_ending fbfi_ending_of(const fbf_stretch *arc, size_t knot,
                           const fbfi_walk *walk);

#ifdef __cplusplus
}
#endif

#endif
