/* Tangled from chapters/12-logs.nw (edit it there; checksum 230816343) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Finding a log's whole arcs, whatever their shape. A part of fit.h. */
#ifndef FBF_FIT_ARC_H
#define FBF_FIT_ARC_H

#include "stretch.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A walk through the arcs of a log. */
typedef struct fbfi_walk {
    const fbf_log *log;
    double noise;  /* of a position */
    long span;     /* how far apart the three samples of a bend are */
    int way;       /* the sign of the bends that count, or 0 for both */
    long from, to; /* the unbroken run of frames that it has come to */
    long next;     /* where the last arc ended */
} fbfi_walk;

/* A walk at the span, and of the sign, that show this log's arcs best. The
 * noise must be positive. */
fbfi_walk fbfi_plan_walk(const fbf_log *log, double noise);

/* The second difference at the walk's span, in standard errors. */
double fbfi_bend(const fbfi_walk *walk, long n);

/* Sets the ends and the core of the next arc, and clears the rest of it. False
 * if there is none. A core has eight samples or more. */
bool fbfi_next_arc(fbf_stretch *arc, fbfi_walk *walk);

#ifdef __cplusplus
}
#endif

#endif
