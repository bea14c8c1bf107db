/* Tangled from chapters/13-running.nw (edit it there; checksum 4121477630) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "aim.h"

#include "domain.h"
#include "strict.h"

#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

static bool fbfi_can_aim(const fbf_drag *drag, const fbf_aim_target *target) {
    return !isnan(fbf_drag_terminal_velocity(drag)) && isfinite(target->x) &&
           isfinite(target->y) && isfinite(target->vx) && isfinite(target->vy);
}

typedef struct fbfi_sighting {
    double x, y;  /* from the dropped stone to the target */
    double carry; /* how far a unit of launch speed has gone */
} fbfi_sighting;

static fbfi_sighting fbfi_sight(const fbf_drag *drag, const fbf_aim_target *at,
                                double n) {
    fbf_drag level = {drag->method, 0, drag->keep};
    fbf_motion rest = {0, 0}, unit = {0, 1};
    double stone = fbf_drag_after(drag, rest, n).position;
    fbfi_sighting s = {at->x + n * at->vx, at->y + n * at->vy - stone,
                       fbf_drag_after(&level, unit, n).position};
    return s;
}

fbf_status fbf_aim_for_time(fbf_aim *aim, const fbf_drag *drag,
                            const fbf_aim_target *target, double frames) {
    if (!fbfi_can_aim(drag, target) || !fbfi_is_positive(frames))
        return FBF_BAD_ARGUMENT;
    double n = floor(frames), t = frames - n;
    fbfi_sighting a = fbfi_sight(drag, target, n);
    fbfi_sighting b = fbfi_sight(drag, target, n + 1);
    double carry = a.carry + t * (b.carry - a.carry);
    fbf_aim shot = {(a.x + t * (b.x - a.x)) / carry,
                    (a.y + t * (b.y - a.y)) / carry, frames};
    if (!isfinite(shot.vx) || !isfinite(shot.vy))
        return FBF_OUT_OF_RANGE;
    *aim = shot;
    return FBF_OK;
}

static double fbfi_product(fbfi_sighting a, fbfi_sighting b, double speed) {
    return a.x * b.x + a.y * b.y - speed * a.carry * speed * b.carry;
}

static double fbfi_crossing(fbfi_sighting a, fbfi_sighting b, double speed,
                            int sign) {
    fbfi_sighting change = {b.x - a.x, b.y - a.y, b.carry - a.carry};
    double p = fbfi_product(change, change, speed);
    double q = fbfi_product(a, change, speed), c = fbfi_product(a, a, speed);
    bool was_out = c > 0, is_out = fbfi_product(b, b, speed) > 0;
    bool grazed = was_out && is_out && 0 < -q && -q < p && q * q >= p * c;
    if (!grazed && (was_out == is_out || is_out != (sign > 0)))
        return -1;
    double root = sign * sqrt(fmax(0, q * q - p * c));
    double t = sign * q > 0 ? c / (-q - root) : (root - q) / p;
    return fmin(fmax(t, 0), 1);
}

fbf_status fbf_aim_for_speed(fbf_aim *aim, const fbf_drag *drag,
                             const fbf_aim_target *target, double speed,
                             fbf_aim_arc arc, int lifetime) {
    if (!fbfi_can_aim(drag, target) || !fbfi_is_positive(speed) ||
        (unsigned)arc > FBF_AIM_HIGH || lifetime < 0 ||
        (target->x == 0 && target->y == 0))
        return FBF_BAD_ARGUMENT;
    fbfi_sighting a = fbfi_sight(drag, target, 0);
    for (int n = 0; n < lifetime; n++) {
        fbfi_sighting b = fbfi_sight(drag, target, n + 1.0);
        double t = fbfi_crossing(a, b, speed, arc == FBF_AIM_HIGH ? 1 : -1);
        if (t >= 0) {
            fbf_aim shot;
            if (fbf_aim_for_time(&shot, drag, target, n + t) ||
                fabs(hypot(shot.vx, shot.vy) - speed) > 1e-6 * speed)
                break; /* the squares overflowed or vanished */
            *aim = shot;
            return FBF_OK;
        }
        a = b;
    }
    return FBF_OUT_OF_RANGE;
}
