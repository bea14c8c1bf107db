/* Tangled from chapters/12-logs.nw (edit it there; checksum 4072854292) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* What a row's step shows, beside its neighbours. A part of retime.h. */
#ifndef FBF_RETIME_STEPS_H
#define FBF_RETIME_STEPS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fbfi_paces {
    double previous, own, next, last; /* in order; `own` ends at the row */
    double before, gravity;           /* of the tick before `own` begins */
    double clear;                     /* a difference that is not noise */
} fbfi_paces;

/* How far the row's own step is from that of so many ticks. */
double fbfi_tick_miss(fbfi_paces d, double ticks);

/* How many ticks the row's own step spans, from 0 to 4, or -1 if in doubt. */
int fbfi_ticks_shown(fbfi_paces d);

/* Whether the row leaves the path, and the next one returns to it. */
bool fbfi_is_spike(fbfi_paces d);

#ifdef __cplusplus
}
#endif

#endif
