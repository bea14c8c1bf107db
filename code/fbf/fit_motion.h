/* Tangled from chapters/12-logs.nw (edit it there; checksum 3111737090) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* From stretches to the constants of a jump or a run. A part of fit.h. */
#ifndef FBF_FIT_MOTION_H
#define FBF_FIT_MOTION_H

#include "fit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Elects the gravities, and narrows each voter by its own. */
void fbfi_find_gravities(fbf_fit *fit, fbf_stretch *stretches,
                         const fbf_log *log);

/* Names the events, and elects the launches, cuts and caps. */
void fbfi_find_events(fbf_fit *fit, fbf_stretch *stretches, const fbf_log *log);

/* Elects a run's accelerations and top speeds. */
void fbfi_find_run(fbf_fit *fit, fbf_stretch *stretches, const fbf_log *log);

/* Under drag, a run's top speed is the one at which drag undoes the push,
 * unless it was seen to level off well short of that. */
void fbfi_find_limit(fbf_fit *fit);

/* 1 or -1: the way in which a stretch mostly moves. */
double fbfi_heading(const fbf_stretch *s, const fbf_log *log);

#ifdef __cplusplus
}
#endif

#endif
