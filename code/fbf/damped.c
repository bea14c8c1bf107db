/* Tangled from chapters/15-springs.nw (edit it there; checksum 3539270971) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "damped.h"

#include "domain.h"

#include <float.h>
#include <math.h>

FBFI_REFUSE_FAST_MATH

typedef struct fbfi_damped_response {
    double left, closed; /* R and 1 - R: the shares of a gap */
    double coast, kept;  /* S and S': what becomes of a velocity of 1 */
    double pull;         /* rate^2 S: the velocity from a gap of 1 */
} fbfi_damped_response;

static fbfi_damped_response fbfi_damped_respond(double rate, double damping,
                                                double t) {
    fbfi_damped_response r = {0, 1, 0, 0, 0};
    if (isinf(rate) && t > 0)
        return r;
    rate = fmin(rate, DBL_MAX); /* so that rate * 0 is 0 */
    if (damping < 1) {
        double a = damping * rate, fade = exp(-a * t);
        double angle = rate * t * sqrt((1 - damping) * (1 + damping));
        double sine = sin(angle / 2), dip = 2 * sine * sine; /* 1 - cos(angle) */
        r.coast = t * fade * (angle > 0 ? sin(angle) / angle : 1);
        r.left = fade * (1 - dip) + a * r.coast;
        r.closed = -expm1(-a * t) + fade * dip - a * r.coast;
        r.kept = fade * (1 - dip) - a * r.coast;
    } else {
        double root = sqrt(damping - 1) * sqrt(damping + 1);
        double slow = rate / (damping + root), z = 2 * root * (rate * t);
        double fade = exp(-slow * t);
        r.coast = t * fade * (z > 0 ? -expm1(-z) / z : 1);
        r.left = fade + slow * r.coast;
        r.closed = -expm1(-slow * t) - slow * r.coast;
        r.kept = fade * exp(-z) - slow * r.coast;
    }
    r.pull = rate * (rate * r.coast);
    return r;
}

static int fbfi_damped_is_spring(double rate, double damping, double dt) {
    return rate >= 0 && fbfi_is_size(damping) && fbfi_is_size(dt);
}

static fbf_status fbfi_damped_move(fbf_motion *spring, double largest,
                                   double old_target, double new_target,
                                   double rate, double damping, double dt) {
    if (!(fbfi_damped_is_spring(rate, damping, dt) && isfinite(old_target) &&
          isfinite(new_target) && isfinite(spring->position) &&
          isfinite(spring->velocity)))
        return FBF_BAD_ARGUMENT;
    fbfi_damped_response r = fbfi_damped_respond(rate, damping, dt);
    double gap = old_target - spring->position;
    double x = r.closed < 0.5 ? spring->position + r.closed * gap
                              : old_target - r.left * gap;
    x += r.coast * spring->velocity;
    double v = r.pull * gap + r.kept * spring->velocity;
    double moved = new_target - old_target;
    if (moved != 0 && rate * dt > 0) {
        x += moved * (1 - r.coast / dt - 2 * damping * r.closed / (rate * dt));
        v += moved * (r.closed / dt);
    }
    if (!(fabs(x) <= largest && fabs(v) <= largest))
        return FBF_OUT_OF_RANGE;
    spring->position = x;
    spring->velocity = v;
    return FBF_OK;
}

fbf_status fbf_damped_follow_double(fbf_motion *spring, double old_target,
                                    double new_target, double rate,
                                    double damping, double dt) {
    return fbfi_damped_move(spring, DBL_MAX, old_target, new_target, rate,
                            damping, dt);
}

fbf_status fbf_damped_follow(fbf_spring *spring, float old_target,
                             float new_target, float rate, float damping,
                             float dt) {
    fbf_motion m = {spring->position, spring->velocity};
    fbf_status status =
        fbfi_damped_move(&m, FLT_MAX, old_target, new_target, rate, damping, dt);
    spring->position = fbfi_narrow(m.position);
    spring->velocity = fbfi_narrow(m.velocity);
    return status;
}

fbf_status fbf_damped_step(fbf_spring *spring, float target, float rate,
                           float damping, float dt) {
    return fbf_damped_follow(spring, target, target, rate, damping, dt);
}

static float fbfi_damped_round(double x, float toward) {
    float nearest = fbfi_narrow(x);
    int outward = x > toward ? nearest > x : nearest < x;
    return outward ? nextafterf(nearest, toward) : nearest;
}

fbf_status fbf_damped_arrive(fbf_spring *spring, float target, float tolerance,
                             float rate, float damping, float dt) {
    if (rate == 0 || dt == 0)
        return fbf_damped_step(spring, target, rate, damping, dt);
    fbf_motion m = {spring->position, spring->velocity};
    fbf_status status =
        fbfi_damped_move(&m, FLT_MAX, target, target, rate, damping, dt);
    if (status != FBF_OK)
        return status;
    double reach = fmax(tolerance, FLT_EPSILON * fabsf(target) + FLT_MIN);
    int rest = fabs(target - m.position) <= reach &&
               fabs(m.velocity) <= rate * reach + FLT_MIN;
    spring->position = rest ? target : fbfi_damped_round(m.position, target);
    spring->velocity = rest ? 0 : fbfi_damped_round(m.velocity, 0);
    return FBF_OK;
}

fbf_status fbf_damped_step_angle(fbf_spring *spring, float target, float turn,
                                 float rate, float damping, float dt) {
    float gap = fbf_lerp_angle_gap(spring->position, target, turn);
    fbf_spring turned = {0, spring->velocity};
    fbf_status status = fbf_damped_step(&turned, gap, rate, damping, dt);
    if (status != FBF_OK)
        return status;
    double angle = fmod((double)spring->position + turned.position, turn);
    float wrapped = fbfi_narrow(angle < 0 ? angle + turn : angle);
    spring->position = wrapped < turn ? wrapped : 0;
    spring->velocity = turned.velocity;
    return FBF_OK;
}

fbf_status fbf_damped_step_vec3(fbf_vec3 *position, fbf_vec3 *velocity,
                                fbf_vec3 target, float rate, float damping,
                                float dt) {
    fbf_spring axes[] = {{position->x, velocity->x},
                         {position->y, velocity->y},
                         {position->z, velocity->z}};
    const float targets[] = {target.x, target.y, target.z};
    for (int i = 0; i < 3; i++) {
        fbf_status status =
            fbf_damped_step(&axes[i], targets[i], rate, damping, dt);
        if (status != FBF_OK)
            return status;
    }
    fbf_vec3 p = {axes[0].position, axes[1].position, axes[2].position};
    fbf_vec3 v = {axes[0].velocity, axes[1].velocity, axes[2].velocity};
    *position = p;
    *velocity = v;
    return FBF_OK;
}

fbf_status fbf_damped_step_vec2(fbf_vec2 *position, fbf_vec2 *velocity,
                                fbf_vec2 target, float rate, float damping,
                                float dt) {
    fbf_vec3 p = {position->x, position->y, 0}, to = {target.x, target.y, 0};
    fbf_vec3 v = {velocity->x, velocity->y, 0};
    fbf_status status = fbf_damped_step_vec3(&p, &v, to, rate, damping, dt);
    position->x = p.x;
    position->y = p.y;
    velocity->x = v.x;
    velocity->y = v.y;
    return status;
}

/* No coefficient overflows: coast is at most dt, and pull at most rate. */
fbf_status fbf_damped_prepare(fbf_damped_prepared *step, float rate,
                              float damping, float dt) {
    if (!fbfi_damped_is_spring(rate, damping, dt))
        return FBF_BAD_ARGUMENT;
    fbfi_damped_response r = fbfi_damped_respond(rate, damping, dt);
    step->closed = (float)r.closed;
    step->coast = (float)r.coast;
    step->pull = (float)r.pull;
    step->lost = (float)(1 - r.kept);
    return FBF_OK;
}
