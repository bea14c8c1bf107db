/* Tangled from chapters/13-running.nw (edit it there; checksum 1081672023) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "run.h"

#include "domain.h"
#include "leeway.h"
#include "strict.h"
#include "sum.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

#define FBFI_RUN_TIE 1e-12

fbf_motion fbf_run_step(const fbf_run *run, fbf_motion m, int direction) {
    double goal = 0, rate = run->friction, old = m.velocity;
    if (direction * old < 0) {
        rate = run->braking;
    } else if (direction != 0) {
        goal = direction > 0 ? run->top_speed : -run->top_speed;
        if (fabs(old) <= run->top_speed)
            rate = run->acceleration;
    }
    if (fabs(goal - old) <= rate + FBFI_RUN_TIE * run->top_speed)
        m.velocity = goal;
    else
        m.velocity += goal > old ? rate : -rate;
    m.position += old + fbf_integrate_weight(run->method) * (m.velocity - old);
    return m;
}

fbf_status fbf_run_measure(fbf_run_ramp *ramp, fbf_method method, double from,
                           double to, double rate) {
    if (!fbfi_is_method(method) || !isfinite(from) || !isfinite(to) ||
        !fbfi_is_positive(rate))
        return FBF_BAD_ARGUMENT;
    double change = to - from, tie = FBFI_RUN_TIE * fmax(fabs(from), fabs(to));
    double n = change == 0 ? 0 : fmax(1, ceil((fabs(change) - tie) / rate));
    double distance = fbf_sum_arithmetic(from, copysign(rate, change), n) +
                      fbf_integrate_weight(method) * change;
    if (!isfinite(distance) || n > 1 / FBFI_RUN_TIE)
        return FBF_OUT_OF_RANGE;
    ramp->frames = n;
    ramp->distance = distance;
    return FBF_OK;
}

fbf_status fbf_run_rate_for_frames(double *rate, double from, double to,
                                   double frames) {
    if (!isfinite(from) || !isfinite(to) || from == to ||
        !(frames >= 1 && fmod(frames, 1) == 0))
        return FBF_BAD_ARGUMENT;
    double fastest = fmax(fabs(from), fabs(to));
    double margin = fbfi_velocity_error(DBL_EPSILON, frames, fastest);
    double least = (fabs(to - from) + margin) / frames;
    if (!isnormal(least) || least < 2 * margin)
        return FBF_OUT_OF_RANGE;
    *rate = least;
    return FBF_OK;
}

static bool fbfi_is_run_request(fbf_method method, double speed,
                                double distance) {
    return fbfi_is_method(method) && fbfi_is_positive(speed) &&
           fbfi_is_size(distance);
}

fbf_status fbf_run_braking_for_distance(double *braking, fbf_method method,
                                        double speed, double distance) {
    if (!fbfi_is_run_request(method, speed, distance))
        return FBF_BAD_ARGUMENT;
    double w = fbf_integrate_weight(method), most = 2 * distance / speed + 2;
    double margin = fbfi_position_error(DBL_EPSILON, most, speed, distance);
    double d = distance - margin, n = ceil(2 * (d / speed + w) - 1);
    double b = n < 2 ? speed : 2 * ((n - w) * speed - d) / (n * (n - 1));
    if (distance < (1 - w) * speed || !(margin < speed) || !isnormal(b))
        return FBF_OUT_OF_RANGE;
    *braking = b;
    return FBF_OK;
}

fbf_status fbf_run_acceleration_for_distance(double *acceleration,
                                             fbf_method method, double speed,
                                             double distance) {
    if (!fbfi_is_run_request(method, speed, distance))
        return FBF_BAD_ARGUMENT;
    double w = fbf_integrate_weight(method), most = 2 * distance / speed + 2;
    double margin = fbfi_position_error(DBL_EPSILON, most, 2 * speed, distance);
    double n = fmax(1, floor(2 * ((distance - margin) / speed - w) + 1));
    if (distance < w * speed || !(margin < speed))
        return FBF_OUT_OF_RANGE;
    return fbf_run_rate_for_frames(acceleration, 0, speed, n);
}
