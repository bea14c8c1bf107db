/* Tangled from chapters/16-paths.nw (edit it there; checksum 461640192) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "timeline.h"

#include "strict.h"

FBFI_REFUSE_FAST_MATH

static double fbfi_timeline_span(double period, double repeats) {
    volatile double span = period * (floor(fmax(repeats, 0)) + 1);
    return period > 0 ? span : 0;
}

static double fbfi_timeline_end(double start, const fbf_timeline_clip *clip) {
    volatile double end = start + fmax(clip->delay, 0);
    end = end + fbfi_timeline_span(clip->duration, clip->repeats);
    return end;
}

static double fbfi_timeline_period(const fbf_timeline *timeline) {
    double end = 0;
    for (size_t i = 0; i < timeline->count; i++)
        end = fbfi_timeline_end(end, &timeline->clips[i]);
    return end;
}

double fbf_timeline_duration(const fbf_timeline *timeline) {
    return fbfi_timeline_span(fbfi_timeline_period(timeline), timeline->repeats);
}

static double fbfi_timeline_fold(double time, double period, double repeats,
                                 bool yoyo) {
    if (!(time >= 0))
        return -1;
    if (time >= fbfi_timeline_span(period, repeats))
        return yoyo && fmod(floor(repeats), 2) == 1 ? -1 : period;
    double rest = fmod(time, period);
    return yoyo && fmod(time, 2 * period) >= period ? period - rest : rest;
}

fbf_timeline_place fbf_timeline_at(const fbf_timeline *timeline, double now) {
    fbf_timeline_place place = {0, 0};
    if (timeline->count == 0)
        return place;
    double time = fbfi_timeline_fold(now, fbfi_timeline_period(timeline),
                                     timeline->repeats, timeline->yoyo);
    const fbf_timeline_clip *clip = timeline->clips;
    double start = 0, end = fbfi_timeline_end(0, clip);
    while (time >= end && place.clip + 1 < timeline->count) {
        clip = &timeline->clips[++place.clip];
        start = end;
        end = fbfi_timeline_end(start, clip);
    }
    fbf_tween tween = {0, fmax(clip->duration, 0), clip->curve};
    time = time >= end ? INFINITY : time - start - fmax(clip->delay, 0);
    time = fbfi_stored_double(time); /* drop any extra digits */
    time = fbfi_timeline_fold(time, tween.end, clip->repeats, clip->yoyo);
    place.value = clip->from;
    if (time >= 0)
        fbf_tween_number(&place.value, &tween, clip->from, clip->to, time);
    return place;
}
