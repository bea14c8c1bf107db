/* Tangled from chapters/14-tiles.nw (edit it there; checksum 957957048) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "sweep.h"

#include "strict.h"

#include <math.h>
#include <stdbool.h>

FBFI_REFUSE_FAST_MATH

typedef struct fbfi_span {
    double low, high;
} fbfi_span;

static fbfi_span fbfi_sweep_span(fbf_sweep_box box, int axis) {
    float low = axis ? box.y : box.x, size = axis ? box.height : box.width;
    fbfi_span span = {low, fbfi_stored_float(low + size)};
    return span;
}

static fbfi_span fbfi_sweep_times(fbfi_span a, fbfi_span b, double move) {
    fbfi_span always = {-INFINITY, INFINITY}, never = {INFINITY, -INFINITY};
    if (move == 0)
        return a.low < b.high && b.low < a.high ? always : never;
    double p = fbfi_stored_double((b.low - a.high) / move);
    double q = fbfi_stored_double((b.high - a.low) / move);
    fbfi_span times = {fmin(p, q), fmax(p, q)};
    return times;
}

static bool fbfi_sweep_is_valid(fbf_sweep_box box) {
    fbfi_span x = fbfi_sweep_span(box, 0), y = fbfi_sweep_span(box, 1);
    return x.low < x.high && y.low < y.high && isfinite(x.high + y.high);
}

static bool fbfi_sweep_can_start(fbf_sweep_box box, fbf_vec2 move,
                                 const fbf_sweep_box *solids, size_t count) {
    for (size_t n = 0; n < count; n++)
        if (!solids || !fbfi_sweep_is_valid(solids[n]))
            return false;
    return fbfi_sweep_is_valid(box) && isfinite(move.x) && isfinite(move.y);
}

static bool fbfi_sweep_in_line(fbf_sweep_box p, fbf_sweep_box q, int axis) {
    fbfi_span a = fbfi_sweep_span(p, axis), b = fbfi_sweep_span(q, axis);
    return a.low < b.high && b.low < a.high;
}

static bool fbfi_sweep_overlap(fbf_sweep_box p, fbf_sweep_box q) {
    return fbfi_sweep_in_line(p, q, 0) && fbfi_sweep_in_line(p, q, 1);
}

typedef struct fbfi_contact {
    double time;
    int axis;     /* 0 for x, 1 for y */
    bool corner;  /* both axes began to overlap at once */
    size_t solid; /* its place in the array */
} fbfi_contact;

/* The contact of a box that overlaps the solid already. */
static fbfi_contact fbfi_sweep_inside(fbf_sweep_box box, const double *move,
                                      fbf_sweep_box solid) {
    double way_out[2];
    for (int axis = 0; axis < 2; axis++) {
        fbfi_span a = fbfi_sweep_span(box, axis);
        fbfi_span b = fbfi_sweep_span(solid, axis);
        double back = b.low - a.high, on = b.high - a.low;
        way_out[axis] = on <= -back ? on : back;
    }
    int axis = fabs(way_out[1]) <= fabs(way_out[0]);
    bool deeper = move[axis] * way_out[axis] < 0;
    fbfi_contact contact = {deeper ? 0 : INFINITY, axis, false, 0};
    return contact;
}

static fbfi_contact fbfi_sweep_one(fbf_sweep_box box, const double *move,
                                   fbf_sweep_box solid) {
    fbfi_span x = fbfi_sweep_times(fbfi_sweep_span(box, 0),
                                   fbfi_sweep_span(solid, 0), move[0]);
    fbfi_span y = fbfi_sweep_times(fbfi_sweep_span(box, 1),
                                   fbfi_sweep_span(solid, 1), move[1]);
    double enter = fmax(x.low, y.low), leave = fmin(x.high, y.high);
    fbfi_contact contact = {enter, y.low >= x.low, y.low == x.low, 0};
    if (enter >= leave || leave <= 0)
        contact.time = INFINITY;
    return contact.time < 0 ? fbfi_sweep_inside(box, move, solid) : contact;
}

static fbfi_contact fbfi_sweep_all(fbf_sweep_box box, const double *move,
                                   const fbf_sweep_box *solids, size_t count) {
    fbfi_contact first = {1, 0, false, count};
    for (size_t n = 0; n < count; n++) {
        fbfi_contact c = fbfi_sweep_one(box, move, solids[n]);
        c.solid = n;
        if (c.time < first.time ||
            (c.time == first.time && first.corner && !c.corner))
            first = c;
    }
    return first;
}

fbf_status fbf_sweep_first(fbf_sweep_hit *hit, fbf_sweep_box box, fbf_vec2 move,
                           const fbf_sweep_box *solids, size_t count) {
    if (!fbfi_sweep_can_start(box, move, solids, count))
        return FBF_BAD_ARGUMENT;
    double both[] = {move.x, move.y};
    fbfi_contact c = fbfi_sweep_all(box, both, solids, count);
    float out = c.solid == count ? 0.0f : (both[c.axis] < 0 ? 1.0f : -1.0f);
    hit->time = (float)fabs(c.time); /* never -0 */
    hit->normal.x = c.axis ? 0 : out;
    hit->normal.y = c.axis ? out : 0;
    hit->solid = c.solid;
    return FBF_OK;
}

static fbf_sweep_box fbfi_sweep_touch(fbf_sweep_box box, fbf_sweep_box from,
                                      fbf_sweep_box solid, int axis,
                                      double move) {
    fbfi_span a = fbfi_sweep_span(from, axis), b = fbfi_sweep_span(solid, axis);
    float *low = axis ? &box.y : &box.x, size = axis ? box.height : box.width;
    *low = fbfi_stored_float((float)(move < 0 ? b.high : b.low - size));
    if (move > 0 && fbfi_sweep_span(box, axis).high > b.low)
        *low = nextafterf(*low, -INFINITY);
    *low = (float)(move < 0 ? fmin(*low, a.low) : fmax(*low, a.low));
    return box;
}

/* The shorter way back to a face that the box was outside when at `from`. */
static fbf_sweep_box fbfi_sweep_retreat(fbf_sweep_box at, fbf_sweep_box from,
                                        const double *move,
                                        fbf_sweep_box solid) {
    fbf_sweep_box by_x = fbfi_sweep_touch(at, from, solid, 0, move[0]);
    fbf_sweep_box by_y = fbfi_sweep_touch(at, from, solid, 1, move[1]);
    if (fbfi_sweep_in_line(from, solid, 0))
        return by_y;
    if (fbfi_sweep_in_line(from, solid, 1))
        return by_x;
    return fabsf(by_x.x - at.x) < fabsf(by_y.y - at.y) ? by_x : by_y;
}

static fbf_sweep_box fbfi_sweep_back_out(fbf_sweep_box at, fbf_sweep_box from,
                                         const double *move,
                                         const fbf_sweep_box *solids,
                                         size_t count) {
    for (size_t n = 0; n < count;)
        if (fbfi_sweep_overlap(at, solids[n]) &&
            !fbfi_sweep_overlap(from, solids[n])) {
            at = fbfi_sweep_retreat(at, from, move, solids[n]);
            n = 0;
        } else {
            n++;
        }
    return at;
}

fbf_status fbf_sweep_slide(fbf_sweep_box *box, fbf_vec2 *normals, fbf_vec2 move,
                           const fbf_sweep_box *solids, size_t count) {
    if (!fbfi_sweep_can_start(*box, move, solids, count))
        return FBF_BAD_ARGUMENT;
    fbf_sweep_box at = *box;
    fbf_vec2 faces = {0, 0};
    double rest[] = {move.x, move.y};
    for (int leg = 0; leg < 2; leg++) {
        fbfi_contact c = fbfi_sweep_all(at, rest, solids, count);
        fbf_sweep_box from = at;
        at.x = fbfi_stored_float((float)(from.x + c.time * rest[0]));
        at.y = fbfi_stored_float((float)(from.y + c.time * rest[1]));
        if (c.solid < count)
            at = fbfi_sweep_touch(at, from, solids[c.solid], c.axis, rest[c.axis]);
        if (!fbfi_sweep_is_valid(at))
            return FBF_OUT_OF_RANGE;
        at = fbfi_sweep_back_out(at, from, rest, solids, count);
        if (c.solid == count)
            break;
        *(c.axis ? &faces.y : &faces.x) = rest[c.axis] < 0 ? 1.0f : -1.0f;
        rest[c.axis] = 0;
        rest[!c.axis] *= 1 - c.time;
    }
    *box = at;
    *normals = faces;
    return FBF_OK;
}
