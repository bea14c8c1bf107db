/* Tangled from chapters/12-logs.nw (edit it there; checksum 2102270492) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Measuring the drag on an arc. A part of fit.h. */
#ifndef FBF_FIT_DRAG_H
#define FBF_FIT_DRAG_H

#include "findings.h"

#ifdef __cplusplus
extern "C" {
#endif

/* How much of their squared residuals a positive drag explains, for 8 to 1024
 * samples. */
double fbfi_gain_of_drag(const fbf_sample *y, size_t count);

/* Fits an arc with drag, and says whether that explains it. Its acceleration is
 * then what it would be at rest. */
bool fbfi_measure_drag(fbf_stretch *s, const fbf_log *log, double noise);

/* Widens the error of a gravity, if a drag that goes as the square of the speed
 * may be what acted on its longest stretch. */
void fbfi_allow_for_air(fbf_finding *gravity, const fbf_stretch *stretches,
                        const fbf_log *log);

/* From accelerations that follow the drag to gravities that precede it. */
void fbfi_undo_drag(fbf_findings *gravities, fbf_estimate drag);

#ifdef __cplusplus
}
#endif

#endif
