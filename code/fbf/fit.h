/* Tangled from chapters/12-logs.nw (edit it there; checksum 4193607294) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* A game's gravities, launch speeds, fall caps, drag and running constants,
 * from a log of positions. Signs follow the log's own axis.
 *
 * Fill an fbf_log with samples, each a frame and a position, and provide
 * FBF_STRETCH_ROOM(count) stretches. Look at the fit's `trust` first. Each of
 * its fbf_findings has a `count`, and in `found[n].estimate` a `value`, its
 * standard `error` if least squares gave it, and its `bounds`. */
#ifndef FBF_FIT_H
#define FBF_FIT_H

#include "findings.h"
#include "method.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What the findings are worth. */
typedef enum fbf_trust {
    FBF_TRUST_NONE,      /* nothing; the doubt says why */
    FBF_TRUST_ESTIMATED, /* within two errors, 95 times in 100 */
    FBF_TRUST_BOUNDED,   /* within the bounds, unless an event is hidden */
    FBF_TRUST_EXACT
} fbf_trust;

/* Why a fit is not to be trusted. */
typedef enum fbf_doubt {
    FBF_DOUBT_NONE,
    FBF_DOUBT_SHORT,    /* too few samples to tell */
    FBF_DOUBT_STILL,    /* the position never changes */
    FBF_DOUBT_STRAIGHT, /* nothing curves by more than the spread explains */
    FBF_DOUBT_ROUGH,    /* most of the motion fits no parabola */
    FBF_DOUBT_WAVY,     /* it curves both ways, as a swing does */
    FBF_DOUBT_CHANGING, /* the acceleration never settles */
    FBF_DOUBT_ENDING,   /* its arcs do not end as flights do */
    FBF_DOUBT_COARSE    /* a smooth curve would fit these samples too */
} fbf_doubt;

/* What a log records. */
typedef enum fbf_fit_motion {
    FBF_FIT_FALL, /* a height: jumps and falls */
    FBF_FIT_RUN   /* a distance along the ground */
} fbf_fit_motion;

/* What a log shows. A list that does not apply to the motion is empty. */
typedef struct fbf_fit {
    size_t stretches;           /* how many were found */
    fbf_findings gravities;     /* those of most frames first */
    fbf_findings launches;      /* first steps, the commonest first */
    fbf_findings caps;          /* terminal velocities */
    fbf_findings cuts;          /* first steps after a rise is cut short */
    fbf_findings accelerations; /* of a run; negative ones slow it */
    fbf_findings top_speeds;    /* of a run, in either direction */

    size_t rise, fall; /* the gravity of each by index, or the count if unseen */
    size_t unlisted;   /* curved stretches that are in no list */
    fbf_estimate drag; /* the share of the velocity lost each frame, or 0 */
    double spread;     /* the log's own, or wider if it is noisy */
    double noise;      /* its measured size in that case, and otherwise 0 */
    double coverage;   /* the share of the moving steps that it explains */
    fbf_trust trust;
    fbf_doubt doubt;
    bool unproven; /* the log is too coarse to rule out a smooth curve */
} fbf_fit;

/* Fits jumps and falls, taking the log's spread as it is given. FBF_NO_ROOM for
 * too few stretches. FBF_BAD_ARGUMENT for a negative spread, or for a spread,
 * frame or position that is NaN or beyond 1e100. A log that tells nothing is no
 * failure: its trust is FBF_TRUST_NONE. If the log shows no launch but opens in
 * a rise, that first step is given in its place. */
fbf_status fbf_fit_log(fbf_fit *fit, fbf_stretch *stretches, size_t room,
                       const fbf_log *log);

/* The same for either motion, but the log's spread is only the least that it
 * may be: noise is measured, and drag is looked for. With drag, each frame's
 * step is (the step before + gravity) * (1 - drag). */
fbf_status fbf_fit_recording(fbf_fit *fit, fbf_stretch *stretches, size_t room,
                             const fbf_log *log, fbf_fit_motion motion);

/* The speed at which a method must launch, to make this first step. */
fbf_estimate fbf_fit_launch_speed(fbf_method method, fbf_estimate step,
                                  fbf_estimate acceleration);

#ifdef __cplusplus
}
#endif

#endif
