/* Tangled from chapters/12-logs.nw (edit it there; checksum 1335850893) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "stretch.h"

#include "region.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

/* More would narrow a region only beyond the sixth decimal place. */
static const size_t FBFI_ENOUGH_SAMPLES = 4096;

static fbf_estimate fbfi_bounded(fbf_range bounds) {
    fbf_estimate estimate = {fbf_range_simplest(bounds), 0, bounds};
    return estimate;
}

/* Dividing across a gap in the frames may leave a crumb of rounding. */
static fbf_estimate fbfi_exactly(double value) {
    value = ldexp(round(ldexp(value, 32)), -32);
    fbf_estimate estimate = {value, 0, {value, value}};
    return estimate;
}

static size_t fbfi_split_exact(fbf_stretch *found, const fbf_log *log,
                               size_t first, size_t to) {
    const fbf_sample *s = log->samples;
    size_t count = 0;
    while (first + 3 <= to) {
        double a = fbf_parabola_through(s + first).acceleration;
        size_t last = first + 2;
        while (last < to &&
               fabs(fbf_parabola_through(s + last - 1).acceleration - a) < 1e-9)
            last++;
        if (last == first + 2) {
            first++;
            continue;
        }
        fbf_stretch *stretch = found + count++;
        stretch->first = stretch->core_first = first;
        stretch->last = stretch->core_last = last;
        stretch->velocity =
            fbfi_exactly(fbf_parabola_through(s + first).velocity);
        stretch->acceleration = fbfi_exactly(a);
        first = last;
    }
    return count;
}

static size_t fbfi_reach(const fbf_log *log, size_t from, size_t to) {
    return fbf_region_reach(log->samples, from, to, log->spread);
}

static void fbfi_core_region(fbf_region *region, const fbf_stretch *s,
                             const fbf_log *log) {
    size_t count = s->core_last - s->core_first + 1;
    fbf_region_find(region, log->samples + s->core_first,
                    count < FBFI_ENOUGH_SAMPLES ? count : FBFI_ENOUGH_SAMPLES,
                    log->samples[s->first].frame, log->spread);
}

static void fbfi_bound_by(fbf_stretch *s, const fbf_region *region) {
    fbf_range velocity, acceleration;
    fbf_region_bounds(&velocity, &acceleration, region);
    s->velocity = fbfi_bounded(velocity);
    s->acceleration = fbfi_bounded(acceleration);
}

static void fbfi_keep_in_bounds(fbf_estimate *e) {
    e->value = fmin(fmax(e->value, e->bounds.least), e->bounds.most);
}

/* False if rounding has left nothing of a region that was barely there. */
static bool fbfi_measure_core(fbf_stretch *s, const fbf_log *log) {
    fbf_region region;
    fbfi_core_region(&region, s, log);
    fbfi_bound_by(s, &region);
    if (!log->rounded || region.count == 0)
        return region.count > 0;
    fbf_parabola_least_squares(&s->velocity, &s->acceleration,
                               log->samples + s->core_first,
                               s->core_last - s->core_first + 1, region.origin,
                               log->spread / sqrt(12));
    fbfi_keep_in_bounds(&s->velocity);
    fbfi_keep_in_bounds(&s->acceleration);
    return true;
}

/* Both stretches fit the samples where they overlap. A short overlap is the
 * earlier one running late; a long one is a gentle event, near its middle. */
static void fbfi_share_overlap(fbf_stretch *before, fbf_stretch *after) {
    if (before->last > after->first + 2)
        after->first = (before->last + after->first) / 2;
    if (before->last > after->first)
        before->last = after->first;
}

static size_t fbfi_split_inexact(fbf_stretch *pieces, const fbf_log *log,
                                 size_t from, size_t to) {
    size_t count = 0, kept = 0;
    for (size_t first = from; first < to; first = pieces[count++].last) {
        pieces[count].first = first;
        pieces[count].last = fbfi_reach(log, first, to);
    }
    for (size_t k = count, end = to; k-- > 0; end = pieces[k].first) {
        fbf_stretch *piece = pieces + k;
        piece->core_first = piece->first + (count > 1);
        piece->core_last = end - (count > 1);
        size_t begin = k ? fbfi_reach(log, end, piece[-1].first + 1) : from;
        if (begin < piece->first)
            piece->first = begin;
    }
    for (size_t k = 0; k < count; k++) {
        if (pieces[k].core_last < pieces[k].core_first + 3)
            continue;
        pieces[kept] = pieces[k];
        if (kept > 0)
            fbfi_share_overlap(pieces + kept - 1, pieces + kept);
        kept += fbfi_measure_core(pieces + kept, log);
    }
    return kept;
}

bool fbfi_runs_on(const fbf_sample *s) {
    double wait = s[1].frame - s[0].frame;
    return wait * FBF_STRETCH_LONGEST_GAP >= 1 &&
           wait <= FBF_STRETCH_LONGEST_GAP;
}

size_t fbfi_unbroken_to(const fbf_log *log, size_t from) {
    while (from + 1 < log->count && fbfi_runs_on(log->samples + from))
        from++;
    return from;
}

size_t fbfi_split_from(fbf_stretch *stretches, const fbf_log *log,
                       size_t from) {
    size_t count = 0;
    for (size_t to; from < log->count; from = to + 1) {
        to = fbfi_unbroken_to(log, from);
        if (to < from + 3)
            continue;
        size_t added =
            (log->spread > 0 ? fbfi_split_inexact : fbfi_split_exact)(
                stretches + count, log, from, to);
        for (size_t n = 0; n < added; n++, count++) {
            stretches[count].event = n ? FBF_EVENT_OTHER : FBF_EVENT_START;
            stretches[count].noise = 0;
            stretches[count].drag = fbfi_exactly(0);
        }
    }
    return count;
}

size_t fbf_stretch_split(fbf_stretch *stretches, const fbf_log *log) {
    return fbfi_split_from(stretches, log, 0);
}

void fbf_stretch_narrow(fbf_stretch *stretch, const fbf_log *log,
                        fbf_range acceleration) {
    fbf_region region;
    if (log->spread == 0 || log->rounded)
        return;
    fbfi_core_region(&region, stretch, log);
    fbf_region_narrow(&region, acceleration);
    if (region.count == 0)
        return;
    fbf_estimate own = stretch->acceleration;
    fbfi_bound_by(stretch, &region);
    stretch->acceleration.bounds = own.bounds;
}

/* Whether a core leaves its chord by more than the spread. A parabola does by
 * an eighth of a t squared. */
static bool fbfi_bows(const fbf_stretch *s, const fbf_log *log) {
    double t =
        log->samples[s->core_last].frame - log->samples[s->core_first].frame;
    return fabs(s->acceleration.value) * t * t / 8 > log->spread;
}

bool fbfi_is_curved(const fbf_stretch *s, const fbf_log *log) {
    fbf_estimate a = s->acceleration;
    if (a.error == 0)
        return fbf_estimate_is_clear(a);
    return fabs(a.value) > 8 * a.error && fbfi_bows(s, log);
}

bool fbfi_is_steady(const fbf_stretch *s) {
    return fbf_range_contains(s->acceleration.bounds, 0);
}

/* Two equal steps or more that carry on from s, and end by the sample `end`. */
static bool fbfi_find_stay(fbf_stretch *stay, const fbf_stretch *s, size_t end,
                           const fbf_log *log) {
    const fbf_sample *at = log->samples + s->last;
    double a = s->acceleration.value, doubt = 2 * log->spread;
    size_t steps = 0;
    while (s->last + steps < end && fbfi_runs_on(at + steps) &&
           fabs(fbfi_step(at + steps) - fbfi_step(at)) <= doubt)
        steps++;
    if (steps < 2 || !fbfi_is_curved(s, log) || 4 * doubt > fabs(a))
        return false;
    double gain = (fbfi_step(at) - fbfi_step(at - 1)) / a;
    if (gain < -doubt / fabs(a) || gain > 1 || fbfi_step(at) / a < 1)
        return false;
    double frames = at[steps].frame - at->frame;
    double speed = (at[steps].position - at->position) / frames;
    fbf_range speeds = {speed - log->spread / frames,
                        speed + log->spread / frames};
    *stay = *s;
    stay->first = stay->core_first = s->last;
    stay->last = stay->core_last = s->last + steps;
    stay->velocity = fbfi_bounded(speeds);
    if (log->rounded) {
        stay->velocity.value = speed;
        stay->velocity.error = log->spread / sqrt(6) / frames;
    }
    stay->acceleration = stay->drag = fbfi_exactly(0);
    stay->event = FBF_EVENT_OTHER;
    return true;
}

/* Every stretch still has two steps of its own, so there is room. */
size_t fbfi_add_brief_stays(fbf_stretch *stretches, size_t count,
                            const fbf_log *log) {
    fbf_stretch stay;
    size_t total = count;
    for (size_t n = count, end = log->count - 1; n-- > 0;
         end = stretches[n].first)
        total += fbfi_find_stay(&stay, stretches + n, end, log);
    for (size_t n = count, to = total, end = log->count - 1; n-- > 0;
         end = stretches[to].first) {
        if (fbfi_find_stay(&stay, stretches + n, end, log))
            stretches[--to] = stay;
        stretches[--to] = stretches[n];
    }
    return total;
}

bool fbfi_has_kink(const fbf_log *log, size_t at, double gravity) {
    for (size_t n = at > 4 ? at - 4 : 0; n <= at && n + 4 < log->count; n++) {
        const fbf_sample *s = log->samples + n, wide[] = {s[0], s[2], s[4]};
        if (fbfi_runs_on(s) && fbfi_runs_on(s + 1) && fbfi_runs_on(s + 2) &&
            fbfi_runs_on(s + 3) &&
            fabs(fbf_parabola_through(wide).acceleration) >
                2.5 * fabs(gravity) + log->spread / 2)
            return true;
    }
    return false;
}
