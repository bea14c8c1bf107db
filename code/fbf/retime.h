/* Tangled from chapters/12-logs.nw (edit it there; checksum 2671373720) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Numbering a log's rows by the game's own steps, from the times of the rows.
 */
#ifndef FBF_RETIME_H
#define FBF_RETIME_H

#include "stretch.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What makes a frame. */
typedef enum fbf_retime_rule {
    FBF_RETIME_AS_GIVEN, /* the samples' own frames */
    FBF_RETIME_ROUNDED,  /* each wait, rounded to whole usual waits */
    FBF_RETIME_UNEVEN,   /* the time itself, in usual waits */
    FBF_RETIME_CHANGES   /* each change of position */
} fbf_retime_rule;

/* What fbf_retime made of a log. */
typedef struct fbf_retiming {
    fbf_retime_rule rule;
    size_t count;      /* of the new samples; never more than of the old */
    fbf_estimate rate; /* frames to a unit of time; 0 if time stands still */
    size_t recounted;  /* steps whose frames were counted from their length */
    size_t spikes;     /* rows left out, for lying far off the path */
} fbf_retiming;

/* Writes the log's samples to `out` under the rule that makes the motion
 * smoothest. `out` needs room for them all, and must not overlap them. There is
 * one time for each; with NULL the frames are the times, and only AS_GIVEN and
 * CHANGES are tried. The log's spread is its finest step, and must be positive.
 * FBF_BAD_ARGUMENT if not, or for any number that is NaN or beyond 1e100. */
fbf_status fbf_retime(fbf_retiming *retiming, fbf_sample *out,
                      const fbf_log *log, const double *times);

#ifdef __cplusplus
}
#endif

#endif
