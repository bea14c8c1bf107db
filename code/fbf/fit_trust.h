/* Tangled from chapters/12-logs.nw (edit it there; checksum 471825120) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Deciding how far a fit can be trusted. A part of fit.h. */
#ifndef FBF_FIT_TRUST_H
#define FBF_FIT_TRUST_H

#include "fit.h"
#include "fit_survey.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Sets the fit's coverage, unlisted, doubt and trust. */
void fbfi_judge(fbf_fit *fit, const fbf_stretch *stretches, const fbf_log *log,
                fbf_fit_motion motion);

/* Doubts a judged fit further, or widens its gravity's error, by what its arcs
 * showed. The fit's noise must be set. */
void fbfi_heed_survey(fbf_fit *fit, fbfi_survey survey, const fbf_log *log);

#ifdef __cplusplus
}
#endif

#endif
