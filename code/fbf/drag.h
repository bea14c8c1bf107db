/* Tangled from chapters/13-running.nw (edit it there; checksum 1618854868) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Drag, or linear damping, in closed form. Each frame the new velocity is
 * (old - gravity) * keep, and the method moves at the old one, the new one or
 * their mean. Units are pixels and frames. */
#ifndef FBF_DRAG_H
#define FBF_DRAG_H

#include "integrate.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Gravity and drag on one axis. Use a gravity of 0 for a level axis. */
typedef struct fbf_drag {
    fbf_method method;
    double gravity; /* finite */
    double keep;    /* the share of velocity kept each frame, from 0 to 1 */
} fbf_drag;

/* The motion after any finite number of frames >= 0. For a whole number it is
 * what the loop gives. It is also a step that follows that same path at any
 * frame rate: if the drag was tuned at 60 frames a second, pass 60 * dt. Both
 * members are NaN if the drag or the frames are not valid. */
fbf_motion fbf_drag_after(const fbf_drag *drag, fbf_motion m, double frames);

/* The speed of fall that the motion tends to. It has the sign of gravity, and
 * is infinite if there is gravity and keep is 1. NaN if the drag is not valid.
 */
double fbf_drag_terminal_velocity(const fbf_drag *drag);

#ifdef __cplusplus
}
#endif

#endif
