/* Tangled from chapters/12-logs.nw (edit it there; checksum 3132160279) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Making stretches of a log's arcs. A part of fit.h. */
#ifndef FBF_FIT_SPLIT_H
#define FBF_FIT_SPLIT_H

#include "fit_shape.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Like fbf_stretch_split, with errors measured, for a rounded log that is not
 * empty. Under drag, what is curved and not explained by it is left out, and
 * the arcs have the ballot 0. */
size_t fbfi_split_by_arcs(fbf_stretch *s, fbfi_walk walk, fbfi_law law);

#ifdef __cplusplus
}
#endif

#endif
