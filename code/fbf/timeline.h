/* Tangled from chapters/16-paths.nw (edit it there; checksum 1047995469) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Tweens with delays, repeats, yoyos and sequences, as a pure function of time:
 * seek or rewind by passing another time. Times are in any one unit. A delay,
 * duration or number of repeats that is negative or NaN counts as 0, and
 * repeats are rounded down. */
#ifndef FBF_TIMELINE_H
#define FBF_TIMELINE_H

#include "tween.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One move. Members left at zero mean no delay, linear, and played once. */
typedef struct fbf_timeline_clip {
    float from, to;
    double delay, duration; /* the delay comes once, before the first play */
    fbf_curve curve;
    double repeats; /* plays after the first; may be INFINITY */
    bool yoyo;      /* whether every second play runs backwards */
} fbf_timeline_clip;

/* The caller's clips, played one after another from time 0. To move several
 * things at once, read several timelines with one clock. */
typedef struct fbf_timeline {
    const fbf_timeline_clip *clips;
    size_t count;
    double repeats; /* of the whole sequence, with its delays */
    bool yoyo;
} fbf_timeline;

/* What a timeline shows at some time. */
typedef struct fbf_timeline_place {
    float value;
    size_t clip; /* the index of the clip that gave it */
} fbf_timeline_place;

/* The time at which the timeline is over; infinite if it never is. Plays that
 * take no time take none however often they repeat. */
double fbf_timeline_duration(const fbf_timeline *timeline);

/* The timeline at time now. A clip shows exactly `from` during its delay, and
 * so does the first before time 0, or at NaN. Once over, the timeline holds
 * the end of its last play. With no clips, both members are 0. The cost grows
 * with the number of clips, and not with the repeats. Unlike Godot's Tween, it
 * keeps no clock and calls nothing back. */
fbf_timeline_place fbf_timeline_at(const fbf_timeline *timeline, double now);

#ifdef __cplusplus
}
#endif

#endif
