/* Tangled from chapters/12-logs.nw (edit it there; checksum 2296264811) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Splitting a log of positions into stretches of constant acceleration.
 * A part of fit.h. */
#ifndef FBF_STRETCH_H
#define FBF_STRETCH_H

#include "parabola.h"

#ifdef __cplusplus
extern "C" {
#endif

/* No stretch crosses a gap of more than this many frames, or a step of less
 * than one over this many. */
#define FBF_STRETCH_LONGEST_GAP 16

/* Samples, and what is known about them. */
typedef struct fbf_log {
    const fbf_sample *samples; /* finite */
    size_t count;
    double spread; /* the width of the band that errors stay in; 0 if exact */
    bool rounded;  /* errors are like noise, so use least squares */
    int down;      /* 1 if positions grow downwards, -1 upwards, 0 if unknown */
} fbf_log;

/* What can begin a stretch. */
typedef enum fbf_event {
    FBF_EVENT_START,    /* of the log, or after a break in its frames */
    FBF_EVENT_TELEPORT, /* a step far longer than those around it */
    FBF_EVENT_LAUNCH,
    FBF_EVENT_FALL,    /* flight begins with no launch */
    FBF_EVENT_CUT,     /* the rise is cut short */
    FBF_EVENT_GRAVITY, /* gravity changes in flight */
    FBF_EVENT_CAP,     /* the fall reaches terminal velocity */
    FBF_EVENT_LANDING,
    FBF_EVENT_OTHER
} fbf_event;

/* A run of samples with one acceleration. */
typedef struct fbf_stretch {
    size_t first, last;           /* its samples, both included */
    size_t core_first, core_last; /* those that its estimates rest on */
    fbf_estimate velocity;        /* the step out of its first sample */
    fbf_estimate acceleration;
    fbf_event event;   /* what began it */
    int ballot;        /* what it voted for; see findings.h */
    double noise;      /* under least squares, the size of its residuals */
    fbf_estimate drag; /* 0 unless the fit found drag */
} fbf_stretch;

/* Enough stretches for a log of so many samples. */
#define FBF_STRETCH_ROOM(samples) ((samples) / 2 + 1)

/* Finds the stretches of four samples or more, in order, and returns how many.
 * There must be FBF_STRETCH_ROOM for them. Each event is FBF_EVENT_START or
 * FBF_EVENT_OTHER; fbf_event_name_all tells more. */
size_t fbf_stretch_split(fbf_stretch *stretches, const fbf_log *log);

/* Narrows a stretch's first step by an acceleration that is known from
 * elsewhere. It does nothing to exact or rounded logs, or if the two clash. */
void fbf_stretch_narrow(fbf_stretch *stretch, const fbf_log *log,
                        fbf_range acceleration);

/* fbf_stretch_split, leaving out the samples before `from`. */
size_t fbfi_split_from(fbf_stretch *stretches, const fbf_log *log, size_t from);

/* Whether no break in the frames parts a sample from the next. */
bool fbfi_runs_on(const fbf_sample *s);

/* The last sample before the next such break, or else the last of all. */
size_t fbfi_unbroken_to(const fbf_log *log, size_t from);

/* Whether its acceleration is surely not zero. */
bool fbfi_is_curved(const fbf_stretch *s, const fbf_log *log);

/* Whether it may be zero. */
bool fbfi_is_steady(const fbf_stretch *s);

/* Whether the speed changes near that sample by more than gravity explains. */
bool fbfi_has_kink(const fbf_log *log, size_t at, double gravity);

/* Adds a stretch wherever a curved one levels off too briefly to have been
 * given its own, and returns the new count. */
size_t fbfi_add_brief_stays(fbf_stretch *stretches, size_t count,
                            const fbf_log *log);

#ifdef __cplusplus
}
#endif

#endif
