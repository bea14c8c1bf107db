/* Tangled from chapters/13-running.nw (edit it there; checksum 352705258) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "leap.h"

#include "domain.h"
#include "leeway.h"
#include "strict.h"
#include "sum.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

#define FBFI_LEAP_TIE (8 * DBL_EPSILON)
#define FBFI_LEAP_LONGEST 1e12

static bool fbfi_leap_is_valid(const fbf_leap *leap) {
    return !isnan(fbf_jump_velocity(&leap->jump, 0)) &&
           fbfi_is_count(leap->hold) && fbfi_is_size(leap->fall_gravity);
}

static double fbfi_leap_gravity(const fbf_leap *leap, double frame, double v) {
    if (frame < leap->hold)
        return 0;
    if (v <= 0 && leap->fall_gravity > 0)
        return leap->fall_gravity;
    return frame < leap->jump.release_frame ? leap->jump.gravity
                                            : leap->jump.release_gravity;
}

typedef struct fbfi_leg {
    double start, frames; /* its first frame, and how many it lasts */
    double height, velocity, gravity, weight;
} fbfi_leg;

static fbf_motion fbfi_along_leg(fbfi_leg leg, double n) {
    double first_move = leg.velocity - leg.weight * leg.gravity;
    fbf_motion m = {leg.height, leg.velocity - leg.gravity * n};
    m.position += fbf_sum_arithmetic(first_move, -leg.gravity, n);
    return m;
}

static fbfi_leg fbfi_leg_from(const fbf_leap *leap, double frame,
                              fbf_motion m) {
    const fbf_jump *jump = &leap->jump;
    double v = m.velocity, tie = FBFI_LEAP_TIE * jump->speed;
    if (frame == jump->release_frame)
        v = fmin(v, jump->release_speed);
    if (v > 0 && v <= tie)
        v = 0;
    double g = fbfi_leap_gravity(leap, frame, v), frames = leap->hold - frame;
    if (frames <= 0) {
        v = fmax(v, -jump->terminal_velocity);
        double room = v + jump->terminal_velocity;
        frames = floor(room / g);
        if (frames < 1) {
            g = room;
            frames = room > 0 ? 1 : INFINITY;
        } else if (v > 0) {
            frames = fmin(frames, fmax(1, ceil((v - tie) / g)));
        }
    }
    if (frame < jump->release_frame)
        frames = fmin(frames, jump->release_frame - frame);
    double w = fbf_integrate_weight(jump->method);
    fbfi_leg leg = {frame, frames, m.position, v, g, w};
    return leg;
}

static fbfi_leg fbfi_first_leg(const fbf_leap *leap) {
    fbf_motion launch = {0, leap->jump.speed};
    return fbfi_leg_from(leap, 0, launch);
}

static fbfi_leg fbfi_next_leg(const fbf_leap *leap, fbfi_leg leg) {
    return fbfi_leg_from(leap, leg.start + leg.frames,
                         fbfi_along_leg(leg, leg.frames));
}

fbf_motion fbf_leap_at(const fbf_leap *leap, double frame) {
    fbf_motion none = {NAN, NAN};
    if (!fbfi_leap_is_valid(leap) || !(frame >= 0 && frame <= FBFI_LEAP_LONGEST))
        return none;
    fbf_motion launch = {0, leap->jump.speed};
    fbfi_leg leg = fbfi_first_leg(leap);
    while (frame > leg.start + leg.frames)
        leg = fbfi_next_leg(leap, leg);
    return frame > 0 ? fbfi_along_leg(leg, frame - leg.start) : launch;
}

static double fbfi_rising_moves(const fbf_leap *leap, fbfi_leg leg) {
    double first_move = leg.velocity - leg.weight * leg.gravity;
    double clear = first_move - FBFI_LEAP_TIE * leap->jump.speed;
    if (clear <= 0)
        return 0;
    return leg.gravity > 0 ? ceil(clear / leg.gravity) : INFINITY;
}

static double fbfi_leg_down_to(fbfi_leg leg, double height) {
    double g = leg.gravity, d = fmax(0, leg.height - height);
    double u = leg.velocity + (0.5 - leg.weight) * g;
    double root = hypot(u, sqrt(2 * g) * sqrt(d));
    if (u < 0)
        return ceil(2 * d / (root - u));
    return g > 0 ? ceil((u + root) / g) : 0;
}

fbf_status fbf_leap_measure(fbf_jump_shape *shape, const fbf_leap *leap,
                            double land_at) {
    if (!fbfi_leap_is_valid(leap) || !isfinite(land_at))
        return FBF_BAD_ARGUMENT;
    fbfi_leg leg = fbfi_first_leg(leap);
    double rises = fbfi_rising_moves(leap, leg);
    while (rises >= leg.frames && isfinite(leg.frames)) {
        leg = fbfi_next_leg(leap, leg);
        rises = fbfi_rising_moves(leap, leg);
    }
    double top = leg.start + rises;
    leg = fbfi_leg_from(leap, top, fbfi_along_leg(leg, rises));
    double apex = leg.height, size = fmax(apex, -land_at);
    double tie = FBFI_LEAP_TIE * (size + leap->jump.speed * (top + 1));
    double ledge = land_at + tie;
    if (!isfinite(tie) || apex + tie < land_at)
        return FBF_OUT_OF_RANGE;
    while (isfinite(leg.frames) &&
           fbfi_along_leg(leg, leg.frames).position > ledge)
        leg = fbfi_next_leg(leap, leg);
    double n = fmin(leg.frames, fbfi_leg_down_to(leg, ledge));
    /* Under a huge gravity, a root just past a frame can round down to it. */
    double landing = leg.start + n + (fbfi_along_leg(leg, n).position > ledge);
    if (!(landing <= FBFI_LEAP_LONGEST) || !isfinite(2 * leg.gravity))
        return FBF_OUT_OF_RANGE;
    shape->apex = apex;
    shape->apex_frame = top;
    shape->landing_frame = fmax(top + 1, landing);
    return FBF_OK;
}

typedef struct fbfi_leap_goal {
    fbf_leap leap;
    double height, frame;
} fbfi_leap_goal;

typedef bool fbfi_leap_test(fbfi_leap_goal goal, double trial);

static double fbfi_landing_frame(const fbf_leap *leap, double land_at) {
    fbf_jump_shape shape = {0, 0, NAN};
    fbf_leap_measure(&shape, leap, land_at);
    return shape.landing_frame;
}

static bool fbfi_lands_by(fbfi_leap_goal goal, double fall_gravity) {
    goal.leap.fall_gravity = fall_gravity;
    return fbfi_landing_frame(&goal.leap, goal.height) <= goal.frame;
}

static double fbfi_least_passing(fbfi_leap_test *passes, fbfi_leap_goal goal) {
    double low = 0, high = 1;
    for (; isfinite(high) && !passes(goal, high); high *= 2)
        low = high;
    for (;;) {
        double middle = fbfi_stored_double(low / 2 + high / 2);
        if (middle <= low || middle >= high)
            return high;
        if (passes(goal, middle))
            high = middle;
        else
            low = middle;
    }
}

static bool fbfi_reaches(fbfi_leap_goal goal, double speed) {
    fbf_jump_shape shape;
    goal.leap.jump.speed = speed;
    if (fbf_leap_measure(&shape, &goal.leap, 0) != FBF_OK)
        return false;
    double error =
        fbfi_position_error(DBL_EPSILON, shape.apex_frame, speed, shape.apex);
    return shape.apex - error >= goal.height;
}

fbf_status fbf_leap_speed_for_height(double *speed, const fbf_leap *leap,
                                     double height) {
    fbfi_leap_goal goal = {*leap, height, 0};
    goal.leap.jump.speed = 0;
    if (!fbfi_leap_is_valid(&goal.leap) || !fbfi_is_size(height))
        return FBF_BAD_ARGUMENT;
    double least = height > 0 ? fbfi_least_passing(fbfi_reaches, goal) : 0;
    if (!isfinite(least))
        return FBF_OUT_OF_RANGE;
    *speed = least;
    return FBF_OK;
}

fbf_status fbf_leap_for_height_and_time(fbf_leap *leap, fbf_method method,
                                        double hold, double height,
                                        double apex_frame) {
    if (!fbfi_is_method(method) || !fbfi_is_positive(height) ||
        !fbfi_is_count(hold) || !fbfi_is_count(apex_frame) ||
        apex_frame <= hold)
        return FBF_BAD_ARGUMENT;
    double m = apex_frame - hold, w = fbf_integrate_weight(method);
    double v = m + w - 0.5;
    v -= 3 * fbfi_velocity_error(DBL_EPSILON, apex_frame, v);
    double climb = hold * v + fbf_sum_arithmetic(v - w, -1, m);
    climb -= fbfi_position_error(DBL_EPSILON, apex_frame, v, climb);
    double gravity = height / climb;
    fbf_leap timed = {fbf_jump_make(method, v * gravity, gravity), hold, 0};
    fbf_jump_shape shape;
    if (!isnormal(gravity) || fbf_leap_measure(&shape, &timed, 0) != FBF_OK ||
        shape.apex_frame != apex_frame)
        return FBF_OUT_OF_RANGE;
    *leap = timed;
    return FBF_OK;
}

fbf_status fbf_leap_fall_gravity_for_landing(double *fall_gravity,
                                             const fbf_leap *leap,
                                             double land_at,
                                             double landing_frame) {
    if (!fbfi_leap_is_valid(leap) || !isfinite(land_at) ||
        !fbfi_is_count(landing_frame))
        return FBF_BAD_ARGUMENT;
    fbfi_leap_goal goal = {*leap, land_at, landing_frame};
    double least = fbfi_least_passing(fbfi_lands_by, goal);
    goal.frame--;
    double most = fbfi_least_passing(fbfi_lands_by, goal);
    goal.leap.fall_gravity = isfinite(most)
                                 ? least / 2 + most / 2
                                 : 2 * fmax(least, leap->jump.gravity);
    if (fbfi_landing_frame(&goal.leap, land_at) != landing_frame)
        return FBF_OUT_OF_RANGE;
    *fall_gravity = goal.leap.fall_gravity;
    return FBF_OK;
}

static double fbfi_nudged(double speed, double by) {
    return speed > 0 ? fmax(0, speed + by) : 0;
}

fbf_status fbfi_leap_run_speed(double *run_speed, const fbf_leap *leap,
                               double land_at, double gap, double epsilon,
                               double farthest_start) {
    if (!fbfi_is_size(gap))
        return FBF_BAD_ARGUMENT;
    fbf_jump_shape shape;
    fbf_status status = fbf_leap_measure(&shape, leap, land_at);
    if (status != FBF_OK)
        return status;
    double n = shape.landing_frame;
    double fastest = leap->jump.speed - fbf_leap_at(leap, n).velocity;
    double farthest = farthest_start + shape.apex + fabs(land_at);
    double error =
        2 * fbfi_velocity_error(epsilon, shape.apex_frame, leap->jump.speed);
    double ledge = land_at + n * error +
                   fbfi_position_error(epsilon, n, fastest, farthest);
    double fewest = shape.landing_frame;
    for (int side = -1; side <= 1; side += 2) {
        fbf_leap trial = *leap;
        trial.jump.speed = fbfi_nudged(trial.jump.speed, side * error);
        trial.jump.release_speed =
            fbfi_nudged(trial.jump.release_speed, side * error);
        if (fbf_leap_measure(&shape, &trial, 0) == FBF_OK &&
            fbf_leap_measure(&shape, &trial, fmin(ledge, shape.apex)) == FBF_OK)
            fewest = fmin(fewest, shape.landing_frame);
    }
    gap += fbfi_position_error(epsilon, n, gap / fewest, farthest_start + gap);
    if (!isfinite(gap))
        return FBF_OUT_OF_RANGE;
    *run_speed = gap / fewest;
    return FBF_OK;
}

fbf_status fbf_leap_run_speed_for_gap(double *run_speed, const fbf_leap *leap,
                                      double land_at, double gap) {
    return fbfi_leap_run_speed(run_speed, leap, land_at, gap, DBL_EPSILON, 0);
}
