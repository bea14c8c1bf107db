/* Tangled from chapters/13-running.nw (edit it there; checksum 3147508613) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "engine.h"

#include "aim.h"
#include "domain.h"
#include "leap.h"
#include "leeway.h"
#include "run.h"
#include "strict.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

static bool fbfi_engine_is_valid(const fbf_engine *engine) {
    return fbfi_is_method(engine->method) &&
           fbfi_is_positive(engine->steps_per_second) &&
           fbfi_is_size(engine->farthest_start);
}

static double fbfi_steps(const fbf_engine *engine, float seconds) {
    return round((double)seconds * engine->steps_per_second);
}

/* How far out a move of this length can be, at up to this speed a step. */
static double fbfi_engine_error(const fbf_engine *engine, double steps,
                                double speed, double length) {
    return fbfi_position_error(FLT_EPSILON, steps, speed,
                               engine->farthest_start + length);
}

static fbf_status fbfi_store_float(float *out, double x) {
    if (!(fabs(x) >= FLT_MIN && fabs(x) <= FLT_MAX))
        return FBF_OUT_OF_RANGE;
    *out = (float)x;
    return FBF_OK;
}

static fbf_status fbfi_store_jump(fbf_engine_jump *jump, double velocity,
                                  double gravity, double fall_gravity) {
    fbf_engine_jump stored;
    if (fbfi_store_float(&stored.velocity, velocity) ||
        fbfi_store_float(&stored.gravity, gravity) ||
        fbfi_store_float(&stored.fall_gravity, fall_gravity))
        return FBF_OUT_OF_RANGE;
    *jump = stored;
    return FBF_OK;
}

fbf_status fbf_engine_jump_for_height(fbf_engine_jump *jump,
                                      const fbf_engine *engine, float height,
                                      float gravity) {
    if (!fbfi_engine_is_valid(engine) || !fbfi_is_positive(height) ||
        !fbfi_is_positive(gravity))
        return FBF_BAD_ARGUMENT;
    double f = engine->steps_per_second, g = gravity / f / f, v = 0;
    fbf_status status =
        fbf_jump_speed_for_height(&v, engine->method, height, g);
    double margin = fbfi_engine_error(engine, v / g + 1, v, height);
    if (status != FBF_OK || margin > height / 8 ||
        fbf_jump_speed_for_height(&v, engine->method, height + margin, g))
        return FBF_OUT_OF_RANGE;
    return fbfi_store_jump(jump, -v * f, gravity, gravity);
}

fbf_status fbf_engine_jump_for_times(fbf_engine_jump *jump,
                                     const fbf_engine *engine, float height,
                                     float seconds_up, float seconds_down) {
    if (!fbfi_engine_is_valid(engine) || !fbfi_is_positive(height) ||
        !fbfi_is_positive(seconds_up) || !fbfi_is_positive(seconds_down))
        return FBF_BAD_ARGUMENT;
    if (fbfi_steps(engine, fminf(seconds_up, seconds_down)) < 1)
        return FBF_OUT_OF_RANGE;
    double up = fbfi_steps(engine, seconds_up), f = engine->steps_per_second;
    double down = fbfi_steps(engine, seconds_down);
    double share = 3 * fbfi_velocity_error(FLT_EPSILON, up, 1);
    double error = fbfi_engine_error(engine, up, 3.0 * height / up, height);
    double margin = error + 3 * share * height;
    fbf_leap leap;
    if (fbf_leap_for_height_and_time(&leap, engine->method, 0, height + margin, up))
        return FBF_OUT_OF_RANGE;
    leap.jump.gravity *= 1 + share;
    margin += fbfi_engine_error(engine, down, 3.0 * height / down, height);
    if (error / up > leap.jump.gravity / 2 || margin > height / (2 * down) ||
        fbf_leap_fall_gravity_for_landing(&leap.fall_gravity, &leap, 0, up + down))
        return FBF_OUT_OF_RANGE;
    return fbfi_store_jump(jump, -leap.jump.speed * f,
                           leap.jump.gravity * f * f,
                           leap.fall_gravity * f * f);
}

fbf_status fbf_engine_run_speed_for_gap(float *speed, const fbf_engine *engine,
                                        const fbf_engine_jump *jump,
                                        float land_at, float gap) {
    if (!fbfi_engine_is_valid(engine) || !fbfi_is_positive(jump->fall_gravity) ||
        !fbfi_is_positive(gap))
        return FBF_BAD_ARGUMENT;
    double f = engine->steps_per_second, g = jump->gravity / f / f, least = 0;
    fbf_leap leap = {fbf_jump_make(engine->method, -jump->velocity / f, g), 0,
                     jump->fall_gravity / f / f};
    fbf_status status = fbfi_leap_run_speed(
        &least, &leap, -land_at, gap, FLT_EPSILON, engine->farthest_start);
    return status != FBF_OK ? status : fbfi_store_float(speed, least * f);
}

fbf_status fbf_engine_acceleration_for_time(float *acceleration,
                                            const fbf_engine *engine,
                                            float speed, float seconds) {
    if (!fbfi_engine_is_valid(engine) || !fbfi_is_positive(speed) ||
        !fbfi_is_positive(seconds))
        return FBF_BAD_ARGUMENT;
    double steps = fbfi_steps(engine, seconds);
    double margin = fbfi_velocity_error(FLT_EPSILON, steps, speed);
    if (steps < 1 || 2 * margin * steps > speed)
        return FBF_OUT_OF_RANGE;
    return fbfi_store_float(acceleration,
                            (speed + margin) / steps * engine->steps_per_second);
}

fbf_status fbf_engine_braking_for_distance(float *braking,
                                           const fbf_engine *engine,
                                           float speed, float distance) {
    if (!fbfi_engine_is_valid(engine) || !fbfi_is_positive(speed) ||
        !fbfi_is_size(distance))
        return FBF_BAD_ARGUMENT;
    double rate = engine->steps_per_second, v = speed / rate, least = 0;
    double margin =
        fbfi_engine_error(engine, 2.0 * distance / v + 2, v, distance);
    if (margin > fmax(v, distance / 8) ||
        fbf_run_braking_for_distance(&least, engine->method, v,
                                     fmax(0, distance - margin)))
        return FBF_OUT_OF_RANGE;
    /* A stop in one step must not leave a rounding error to move by. */
    least += fbfi_velocity_error(FLT_EPSILON, 0, least);
    return fbfi_store_float(braking, least * rate * rate);
}

fbf_status fbf_engine_aim(fbf_vec2 *velocity, const fbf_engine *engine,
                          fbf_vec2 target, float gravity, float damping,
                          float seconds) {
    if (!fbfi_engine_is_valid(engine) || !fbfi_is_positive(seconds) ||
        !fbfi_is_size(damping))
        return FBF_BAD_ARGUMENT;
    double rate = engine->steps_per_second, steps = fbfi_steps(engine, seconds);
    if (steps < 1)
        return FBF_OUT_OF_RANGE;
    fbf_drag drag = {engine->method, gravity / rate / rate,
                     1 / (1 + damping / rate)};
    fbf_aim_target still = {target.x, -target.y, 0, 0};
    fbf_aim aim;
    fbf_status status = fbf_aim_for_time(&aim, &drag, &still, steps);
    if (status != FBF_OK)
        return status;
    if (hypot(aim.vx, aim.vy) * rate > FLT_MAX)
        return FBF_OUT_OF_RANGE;
    velocity->x = (float)(aim.vx * rate);
    velocity->y = (float)(-aim.vy * rate);
    return FBF_OK;
}
