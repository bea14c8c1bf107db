/* Tangled from chapters/12-logs.nw (edit it there; checksum 2370741245) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "event.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

enum {
    FBFI_NEIGHBOURS =
        4 /* the most steps between stretches that one event joins */
};

static bool fbfi_overlap(fbf_range a, fbf_range b) {
    return a.least <= b.most && b.least <= a.most;
}

/* A stretch too short to tell gravity from none is in flight if it rises fast.
 */
static bool fbfi_is_flying(const fbf_stretch *s,
                           const fbf_findings *gravities) {
    bool soars = s->velocity.value / gravities->found[0].estimate.value < -8;
    for (size_t n = 0; n < gravities->count; n++)
        if (fbfi_overlap(s->acceleration.bounds,
                         gravities->found[n].estimate.bounds))
            return soars || !fbf_range_contains(s->acceleration.bounds, 0);
    return false;
}

double fbfi_last_step(const fbf_stretch *s, const fbf_log *log) {
    double frames = log->samples[s->last].frame - log->samples[s->first].frame;
    double v = fbf_range_middle(s->velocity.bounds), k = s->drag.value;
    double a = fbf_range_middle(s->acceleration.bounds);
    if (k <= 0 || k >= 1)
        return v + a * (frames - 1);
    return a / k + (v - a / k) * pow(1 - k, frames - 1);
}

/* The fastest rise and the fastest fall between two stretches, or 0. */
static fbf_range fbfi_steps_between(const fbf_sample *s, const fbf_sample *end,
                                    double down) {
    fbf_range steps = {0, 0};
    for (; s < end; s++) {
        double step = down * fbfi_step(s);
        steps.least = fmin(steps.least, step);
        steps.most = fmax(steps.most, step);
    }
    return steps;
}

/* One fast step could be a tick that an engine's log has skipped. */
static bool fbfi_is_tap(const fbf_stretch *s, const fbf_log *log, double fast) {
    size_t steps = 0;
    for (size_t n = s[-1].last; n < s->first; n++)
        steps += fbfi_step(log->samples + n) / fast > 1;
    return steps > 1 || !log->rounded;
}

static fbf_event fbfi_event_before(const fbf_stretch *s, const fbf_log *log,
                                   const fbf_findings *gravities) {
    const fbf_stretch *previous = s - 1;
    double gravity = gravities->found[0].estimate.value,
           down = copysign(1, gravity);
    double before = down * fbfi_last_step(previous, log);
    double after = down * fbf_range_middle(s->velocity.bounds);
    double slack = 3 * fabs(gravity) + log->spread / 2;
    double gap =
        log->samples[s->first].frame - log->samples[previous->last].frame;
    bool near = s->first - previous->last <= FBFI_NEIGHBOURS;
    bool was_flying = near && fbfi_is_flying(previous, gravities);
    bool same_gravity =
        fbfi_overlap(previous->acceleration.bounds, s->acceleration.bounds);
    fbf_range between = fbfi_steps_between(log->samples + previous->last,
                                           log->samples + s->first, down);
    if (fmax(-between.least, between.most) >
        2 * (fabs(before) + fabs(after)) + 100 * fabs(gravity))
        return FBF_EVENT_TELEPORT;
    if (fbfi_is_flying(s, gravities)) {
        double fast =
            after - fmax(slack, gap * fabs(gravity)) - log->spread / 2;
        if (after < -slack && between.least < fast && !(was_flying && before < 0))
            return fbfi_is_tap(s, log, fast / down) ? FBF_EVENT_CUT
                                                    : FBF_EVENT_OTHER;
        bool vague = was_flying && before < 0 && !fbfi_is_curved(previous, log);
        if (after < -slack && after < before - slack && !vague)
            return FBF_EVENT_LAUNCH;
        if (!was_flying)
            return FBF_EVENT_FALL;
        if (before < 0 && after > before + slack + gap * fabs(gravity))
            return FBF_EVENT_CUT;
        return same_gravity ? FBF_EVENT_OTHER : FBF_EVENT_GRAVITY;
    }
    if (was_flying && !same_gravity && after > slack &&
        fabs(after - before) < slack &&
        fbf_range_contains(s->acceleration.bounds, 0))
        return FBF_EVENT_CAP;
    if ((was_flying || previous->event == FBF_EVENT_CAP) &&
        after < before - slack)
        return FBF_EVENT_LANDING;
    return FBF_EVENT_OTHER;
}

void fbf_event_name_all(fbf_stretch *stretches, size_t count,
                        const fbf_log *log, const fbf_findings *gravities) {
    for (size_t n = 1; n < count; n++)
        if (stretches[n].event != FBF_EVENT_START)
            stretches[n].event =
                fbfi_event_before(stretches + n, log, gravities);
}

const char *fbf_event_name(fbf_event event) {
    static const char *const names[] = {"start", "teleport", "launch",
                                        "fall", "cut", "gravity",
                                        "cap", "landing", "other"};
    return (unsigned)event <= FBF_EVENT_OTHER ? names[event] : "unknown";
}
