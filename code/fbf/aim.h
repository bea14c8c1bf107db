/* Tangled from chapters/13-running.nw (edit it there; checksum 4043780963) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Aiming a shot that a loop will fly, under gravity and drag, at a still or
 * moving target. Drag acts on both axes and gravity on y, which points up.
 * Between frames a shot moves in a straight line. Units are pixels and frames;
 * see engine.h for seconds and floats. */
#ifndef FBF_AIM_H
#define FBF_AIM_H

#include "drag.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Where a target is as the gun fires, measured from the gun, and its steady
 * velocity. All are finite. */
typedef struct fbf_aim_target {
    double x, y, vx, vy;
} fbf_aim_target;

/* A launch velocity, and when the shot meets its target. */
typedef struct fbf_aim {
    double vx, vy, frames;
} fbf_aim;

/* The shot that meets the target after frames > 0. For no drag, keep 1.
 * FBF_BAD_ARGUMENT if anything is not finite or not valid, and FBF_OUT_OF_RANGE
 * if no finite velocity will do. */
fbf_status fbf_aim_for_time(fbf_aim *aim, const fbf_drag *drag,
                            const fbf_aim_target *target, double frames);

/* Which of the shots at one speed to take. */
typedef enum fbf_aim_arc {
    FBF_AIM_LOW, /* the soonest to hit */
    FBF_AIM_HIGH /* the next: a lob, if the target is still */
} fbf_aim_arc;

/* The shot at speed > 0 that meets the target within lifetime >= 0 frames, or
 * FBF_OUT_OF_RANGE if there is none; at the very limit of its range, rounding
 * decides. It costs a few calls of pow for each frame searched.
 * FBF_BAD_ARGUMENT as above, or if the target starts at the gun. */
fbf_status fbf_aim_for_speed(fbf_aim *aim, const fbf_drag *drag,
                             const fbf_aim_target *target, double speed,
                             fbf_aim_arc arc, int lifetime);

#ifdef __cplusplus
}
#endif

#endif
