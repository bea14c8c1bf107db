/* Tangled from chapters/12-logs.nw (edit it there; checksum 528918584) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_split.h"

#include "fit_drag.h"
#include "fit_errors.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

static size_t fbfi_add_between(fbf_stretch *s, const fbf_log *log, size_t from,
                               size_t to, fbfi_law law) {
    fbf_log part = {log->samples, to + 1, log->spread, true, log->down};
    size_t count = fbfi_split_from(s, &part, from), kept = 0;
    for (size_t n = 0; n < count; n++) {
        fbfi_measure_errors(s + n, log);
        s[n].ballot = FBF_BALLOT_NONE;
        if (law != FBFI_DRAGGED || fbfi_is_steady(s + n))
            s[kept++] = s[n];
    }
    return kept;
}

static void fbfi_keep_apart(fbf_estimate *a, fbf_estimate *b) {
    fbf_range *low = a->value < b->value ? &a->bounds : &b->bounds;
    fbf_range *high = a->value < b->value ? &b->bounds : &a->bounds;
    low->most = fmin(low->most, (a->value + b->value) / 2);
    high->least = fmax(high->least, (a->value + b->value) / 2);
}

static size_t fbfi_cut_at_knots(fbf_stretch *s, const fbfi_walk *walk,
                                fbfi_law law) {
    fbfi_study study;
    memset(&study, 0, sizeof study);
    if (law == FBFI_STEPPED)
        study = fbfi_study_arc(s, walk);
    size_t knots = study.knot_count;
    s->velocity.bounds.least = s->acceleration.bounds.least = INFINITY;
    s->velocity.bounds.most = s->acceleration.bounds.most = -INFINITY;
    for (size_t n = 0; n < knots; n++) {
        s[n + 1] = s[n];
        s[n].last = s[n].core_last = study.knots[n];
        s[n + 1].first = s[n + 1].core_first = study.knots[n];
    }
    for (size_t n = 0; n <= knots; n++)
        fbfi_measure_errors(s + n, walk->log);
    for (size_t n = 0; n < knots; n++)
        fbfi_keep_apart(&s[n].acceleration, &s[n + 1].acceleration);
    return knots + 1;
}

static void fbfi_mark_starts(fbf_stretch *s, size_t count, const fbf_log *log) {
    for (size_t n = 0, next_run = 0; n < count; n++) {
        s[n].event = s[n].first < next_run ? FBF_EVENT_OTHER : FBF_EVENT_START;
        if (s[n].event == FBF_EVENT_START)
            next_run = fbfi_unbroken_to(log, s[n].first) + 1;
    }
}

size_t fbfi_split_by_arcs(fbf_stretch *s, fbfi_walk walk, fbfi_law law) {
    const fbf_log *log = walk.log;
    size_t count = 0, done = 0;
    for (fbf_stretch arc; fbfi_next_arc(&arc, &walk); done = arc.last) {
        count += fbfi_add_between(s + count, log, done, arc.first, law);
        s[count] = arc;
        if (law == FBFI_DRAGGED)
            count += fbfi_measure_drag(s + count, log, walk.noise);
        else
            count += fbfi_cut_at_knots(s + count, &walk, law);
    }
    count += fbfi_add_between(s + count, log, done, log->count - 1, law);
    fbfi_mark_starts(s, count, log);
    return count;
}
