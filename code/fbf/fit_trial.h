/* Tangled from chapters/12-logs.nw (edit it there; checksum 1673662352) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* What a trial fit shows of a log's own band. A part of fit.h. */
#ifndef FBF_FIT_TRIAL_H
#define FBF_FIT_TRIAL_H

#include "fit.h"
#include "fit_survey.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether the stretches are too precise to be pieces of a smooth curve. */
bool fbfi_is_sharp(const fbf_fit *fit, const fbf_stretch *stretches,
                   const fbf_log *log);

/* The survey, less the doubts that such stretches answer. */
fbfi_survey fbfi_overrule(fbfi_survey survey);

/* Whether whole pixels gave two gravities within a twentieth of each other. */
bool fbfi_has_twins(const fbf_fit *fit);

/* Whether its gravities and caps cover under half of so many frames. */
bool fbfi_lost_flights(const fbf_fit *fit, double frames);

#ifdef __cplusplus
}
#endif

#endif
