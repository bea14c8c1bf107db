/* Tangled from chapters/04-jump.nw (edit it there; checksum 4278579781) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "jump.h"

#include "domain.h"
#include "integrate.h"
#include "strict.h"
#include "sum.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

typedef struct fbfi_arc {
    double start, speed, gravity, weight, cap;
} fbfi_arc;

static double fbfi_free_height(fbfi_arc a, double n) {
    double first_move = a.speed - a.weight * a.gravity;
    return a.start + fbf_sum_arithmetic(first_move, -a.gravity, n);
}

static double fbfi_round_up(double frames) {
    return ceil(frames - fmin(4 * DBL_EPSILON * frames, 1e-3));
}

static double fbfi_free_landing(fbfi_arc a) {
    double u = a.speed + (0.5 - a.weight) * a.gravity;
    double root = hypot(u, sqrt(2 * a.gravity) * sqrt(a.start));
    return fmax(1, fbfi_round_up((u + root) / a.gravity));
}

static double fbfi_cap_frame(fbfi_arc a) {
    return ceil((a.speed + a.cap) / a.gravity);
}

static double fbfi_arc_height(fbfi_arc a, double n) {
    double c = fbfi_cap_frame(a), refused = a.gravity * c - a.speed - a.cap;
    if (n < c)
        return fbfi_free_height(a, n);
    return fbfi_free_height(a, c) + a.weight * refused - (n - c) * a.cap;
}

static double fbfi_arc_landing(fbfi_arc a) {
    double n = fbfi_free_landing(a), c = fbfi_cap_frame(a);
    if (n < c)
        return n;
    return fmax(c, fbfi_round_up(c + fbfi_arc_height(a, c) / a.cap));
}

static double fbfi_arc_top(fbfi_arc a) {
    double stop = a.weight * a.gravity;
    if (a.weight == 0.5)
        stop = fmin(stop, a.cap);
    return fmax(0, fbfi_round_up((a.speed - stop) / a.gravity));
}

static fbfi_arc fbfi_held_arc(const fbf_jump *jump) {
    fbfi_arc a = {0, jump->speed, jump->gravity,
                  fbf_integrate_weight(jump->method), jump->terminal_velocity};
    return a;
}

static double fbfi_arc_velocity(fbfi_arc a, double n) {
    return fmax(a.speed - a.gravity * n, -a.cap);
}

static fbfi_arc fbfi_released_arc(const fbf_jump *jump) {
    fbfi_arc a = fbfi_held_arc(jump);
    double velocity = fbfi_arc_velocity(a, jump->release_frame);
    a.start = fbfi_arc_height(a, jump->release_frame);
    a.speed = fmin(velocity, jump->release_speed);
    a.gravity = jump->release_gravity;
    return a;
}

static bool fbfi_jump_is_valid(const fbf_jump *jump) {
    return fbfi_is_method(jump->method) && jump->terminal_velocity > 0 &&
           fbfi_is_size(jump->speed) && fbfi_is_positive(jump->gravity) &&
           fbfi_is_positive(jump->release_gravity) && jump->release_speed >= 0 &&
           jump->release_frame >= 0 &&
           jump->release_frame == floor(jump->release_frame);
}

fbf_jump fbf_jump_make(fbf_method method, double speed, double gravity) {
    fbf_jump jump = {method, speed, gravity, INFINITY,
                     INFINITY, INFINITY, gravity};
    return jump;
}

double fbf_jump_height(const fbf_jump *jump, double frame) {
    if (!fbfi_jump_is_valid(jump) || !(frame >= 0))
        return NAN;
    double since = frame - jump->release_frame;
    return since > 0 ? fbfi_arc_height(fbfi_released_arc(jump), since)
                     : fbfi_arc_height(fbfi_held_arc(jump), frame);
}

double fbf_jump_velocity(const fbf_jump *jump, double frame) {
    if (!fbfi_jump_is_valid(jump) || !(frame >= 0))
        return NAN;
    if (frame <= jump->release_frame)
        return fbfi_arc_velocity(fbfi_held_arc(jump), frame);
    return fbfi_arc_velocity(fbfi_released_arc(jump),
                             frame - jump->release_frame);
}

fbf_status fbf_jump_measure(fbf_jump_shape *shape, const fbf_jump *jump) {
    if (!fbfi_jump_is_valid(jump))
        return FBF_BAD_ARGUMENT;
    double top = fbfi_arc_top(fbfi_held_arc(jump)), r = jump->release_frame;
    double landing = fbfi_arc_landing(fbfi_held_arc(jump));
    if (r <= top)
        top = r + fbfi_arc_top(fbfi_released_arc(jump));
    if (r < landing)
        landing = r + fbfi_arc_landing(fbfi_released_arc(jump));
    double apex = top > 0 ? fbf_jump_height(jump, top) : 0;
    if (!isfinite(apex) || landing > 1 / DBL_EPSILON)
        return FBF_OUT_OF_RANGE;
    shape->apex = apex;
    shape->apex_frame = top;
    shape->landing_frame = fmax(landing, top + 1);
    return FBF_OK;
}

static fbf_jump fbfi_jump_to(fbf_method method, double height, double gravity) {
    double n = fmax(1, ceil((sqrt(1 + 8 * (height / gravity)) - 1) / 2));
    double w = fbf_integrate_weight(method);
    double v = height / n + gravity * ((n - 1) / 2 + w);
    return fbf_jump_make(method, height > 0 ? v : 0, gravity);
}

static fbf_jump fbfi_timed_jump(fbf_method method, double height, double n) {
    double u = 2 * height / n, gravity = u / n;
    double v = u - (0.5 - fbf_integrate_weight(method)) * gravity;
    return fbf_jump_make(method, v, gravity);
}

double fbf_jump_rounding(double epsilon, double farthest, double fastest,
                         double frames) {
    return epsilon * (2 * farthest + (frames + 2) * fastest);
}

/* They cover the rounding of our own formulas, and of the answer itself. */
#define FBFI_SPARE_FRAMES 32

typedef struct fbfi_arithmetic {
    double epsilon;        /* the largest error of a rounding, as a share */
    double farthest_start; /* no jump starts farther from 0 */
} fbfi_arithmetic;

static double fbfi_margin(fbf_jump jump, double height, fbfi_arithmetic in) {
    double frames = 2 * (jump.speed / jump.gravity) + FBFI_SPARE_FRAMES;
    return DBL_MIN + fbf_jump_rounding(in.epsilon, in.farthest_start + height,
                                       jump.speed, frames);
}

static bool fbfi_needs_no_margin(fbf_jump jump, double height,
                                 fbfi_arithmetic in) {
    fbf_jump_shape shape;
    int exponent = 0;
    frexp(height + jump.speed + jump.gravity, &exponent);
    double unit = ldexp(32 * in.epsilon, exponent);
    return in.farthest_start == 0 && fmod(jump.speed, unit) == 0 &&
           fmod(jump.gravity, 2 * unit) == 0 &&
           fbf_jump_measure(&shape, &jump) == FBF_OK && shape.apex >= height;
}

static fbf_jump fbfi_design(fbf_method method, double height, double gravity,
                            fbfi_arithmetic in) {
    fbf_jump jump = fbfi_jump_to(method, height, gravity);
    if (height == 0 || fbfi_needs_no_margin(jump, height, in))
        return jump;
    double margin = fbfi_margin(jump, height, in);
    jump.speed += margin;
    if (fabs(remainder(jump.speed, gravity / 2)) < margin)
        jump.speed += 2 * margin;
    return jump;
}

static fbf_jump fbfi_design_timed(fbf_method method, double height, double n,
                                  fbfi_arithmetic in) {
    fbf_jump jump = fbfi_timed_jump(method, height, n);
    if (fbfi_needs_no_margin(jump, height, in) &&
        fbf_jump_height(&jump, 2 * n) <= 0)
        return jump;
    double margin = fbfi_margin(jump, height, in);
    jump = fbfi_timed_jump(method, height + 2 * n * margin, n);
    jump.speed -= margin;
    return jump;
}

static bool fbfi_is_measurable(fbf_jump jump) {
    fbf_jump_shape shape;
    return fbf_jump_measure(&shape, &jump) == FBF_OK;
}

/* Whether the margin is too small to move the top or the landing by a frame. */
static bool fbfi_keeps_its_frames(fbf_jump jump, double height,
                                  fbfi_arithmetic in) {
    return fbfi_is_measurable(jump) &&
           fbfi_margin(jump, height, in) <= jump.gravity / 32;
}

static bool fbfi_suits_float(fbf_jump jump, double height, fbfi_arithmetic in) {
    double largest = in.farthest_start + height + jump.speed + jump.gravity;
    return fbfi_keeps_its_frames(jump, height, in) && jump.gravity >= FLT_MIN &&
           largest <= FLT_MAX / 4;
}

static bool fbfi_can_design(fbf_method method, double height, double gravity) {
    return fbfi_is_method(method) && fbfi_is_size(height) &&
           fbfi_is_positive(gravity);
}

static bool fbfi_can_time(fbf_method method, double height, double n) {
    return fbfi_is_method(method) && fbfi_is_positive(height) &&
           n >= 1 && fmod(n, 1) == 0;
}

fbf_status fbf_jump_speed_for_height(double *speed, fbf_method method,
                                     double height, double gravity) {
    fbfi_arithmetic in = {DBL_EPSILON / 2, 0};
    if (!fbfi_can_design(method, height, gravity))
        return FBF_BAD_ARGUMENT;
    fbf_jump jump = fbfi_design(method, height, gravity, in);
    if (!fbfi_is_measurable(jump))
        return FBF_OUT_OF_RANGE;
    *speed = jump.speed;
    return FBF_OK;
}

fbf_status fbf_jump_for_height_and_time(fbf_jump *jump, fbf_method method,
                                        double height, double apex_frame) {
    fbfi_arithmetic in = {DBL_EPSILON / 2, 0};
    if (!fbfi_can_time(method, height, apex_frame))
        return FBF_BAD_ARGUMENT;
    fbf_jump ideal = fbfi_timed_jump(method, height, apex_frame);
    if (!fbfi_keeps_its_frames(ideal, height, in))
        return FBF_OUT_OF_RANGE;
    *jump = fbfi_design_timed(method, height, apex_frame, in);
    return FBF_OK;
}

fbf_status fbf_jump_speed_for_height_float(float *speed, fbf_method method,
                                           float height, float gravity,
                                           float farthest_start) {
    fbfi_arithmetic in = {FLT_EPSILON / 2, farthest_start};
    if (!fbfi_can_design(method, height, gravity) ||
        !fbfi_is_size(farthest_start))
        return FBF_BAD_ARGUMENT;
    fbf_jump jump = fbfi_design(method, height, gravity, in);
    if (!fbfi_suits_float(jump, height, in))
        return FBF_OUT_OF_RANGE;
    *speed = (float)jump.speed;
    return FBF_OK;
}

fbf_status fbf_jump_for_height_and_time_float(float *speed, float *gravity,
                                              fbf_method method, float height,
                                              float apex_frame,
                                              float farthest_start) {
    fbfi_arithmetic in = {FLT_EPSILON / 2, farthest_start};
    if (!fbfi_can_time(method, height, apex_frame) ||
        !fbfi_is_size(farthest_start))
        return FBF_BAD_ARGUMENT;
    fbf_jump jump = fbfi_timed_jump(method, height, apex_frame);
    if (!fbfi_suits_float(jump, height, in))
        return FBF_OUT_OF_RANGE;
    jump = fbfi_design_timed(method, height, apex_frame, in);
    *speed = (float)jump.speed;
    *gravity = (float)jump.gravity;
    return FBF_OK;
}

static double fbfi_played_apex(const fbf_jump *jump, long frames) {
    double y = 0, v = jump->speed, g = jump->gravity, apex = 0;
    double w = fbf_integrate_weight(jump->method);
    for (long n = 0; n < frames; n++) {
        if ((double)n == jump->release_frame) {
            v = fmin(v, jump->release_speed);
            g = jump->release_gravity;
        }
        double next = fmax(v - g, -jump->terminal_velocity);
        y += (1 - w) * v + w * next;
        v = next;
        apex = fmax(apex, y);
    }
    return apex;
}

static bool fbfi_jump_reaches(const fbf_jump *jump, double height) {
    fbf_jump_shape shape;
    if (fbf_jump_measure(&shape, jump) != FBF_OK)
        return false;
    double n = shape.apex_frame + 1;
    double doubt = n * fbf_jump_rounding(DBL_EPSILON / 2, shape.apex,
                                         jump->speed, n + FBFI_SPARE_FRAMES);
    if (fabs(shape.apex - height) > doubt || n > 1e6)
        return shape.apex >= height;
    return fbfi_played_apex(jump, (long)n) >= height;
}

fbf_status fbf_jump_release_for_height(double *release_frame,
                                       const fbf_jump *jump, double height) {
    fbf_jump trial = *jump;
    fbf_jump_shape shape;
    trial.release_frame = INFINITY;
    if (isnan(height) || trial.release_gravity < trial.gravity)
        return FBF_BAD_ARGUMENT;
    fbf_status status = fbf_jump_measure(&shape, &trial);
    if (status != FBF_OK)
        return status;
    if (!fbfi_jump_reaches(&trial, height))
        return FBF_OUT_OF_RANGE;
    double least = 0, most = shape.apex_frame + 1;
    while (least < most) {
        trial.release_frame = floor((least + most) / 2);
        if (fbfi_jump_reaches(&trial, height))
            most = trial.release_frame;
        else
            least = trial.release_frame + 1;
    }
    *release_frame = least;
    return FBF_OK;
}
