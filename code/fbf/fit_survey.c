/* Tangled from chapters/12-logs.nw (edit it there; checksum 3757364522) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_survey.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

void fbfi_add_study(fbfi_totals *t, fbfi_study s, double frames) {
    double least = fmin(fmin(s.cost[0], s.cost[1]), s.cost[2]);
    for (int law = 0; law < FBFI_LAWS; law++)
        t->cost[law] += frames * fmin(s.cost[law] - least, 10);
    t->arcs++;
    t->frames += frames;
    t->change += frames * fmin(s.change, 0.3);
    t->frayed += s.frayed ? frames : 0;
    t->knotted += s.knot_count ? frames : 0;
    double weight = s.knot_count ? 0 : s.sharpness;
    t->lean[0] += weight * s.lean[0];
    t->lean[1] += weight * s.lean[1];
    t->sharpness += weight * weight;
}

fbfi_survey fbfi_survey_arcs(fbfi_walk walk) {
    fbfi_totals t;
    memset(&t, 0, sizeof t);
    for (fbf_stretch arc; fbfi_next_arc(&arc, &walk);) {
        fbfi_study s = fbfi_study_arc(&arc, &walk);
        size_t knot = s.knot_count ? s.knots[1] : arc.core_first;
        double frames = (double)(arc.last - arc.first);
        fbfi_add_study(&t, s, frames);
        t.endings[fbfi_ending_of(&arc, knot, &walk)] += frames;
    }
    return fbfi_conclude(t);
}

fbfi_survey fbfi_conclude(fbfi_totals t) {
    fbfi_survey s;
    double games = fmin(t.cost[FBFI_STEPPED], t.cost[FBFI_DRAGGED]);
    s.frames = t.frames;
    s.margin = t.arcs > 0 ? (t.cost[FBFI_SMOOTH] - games) / t.frames : 0;
    s.frayed = 4 * t.frayed > t.frames;
    s.plunges = 4 * t.endings[FBFI_PLUNGES] > t.frames;
    s.hovers = 4 * t.endings[FBFI_HOVERS] > t.frames;
    bool plain = 2 * t.knotted < t.frames;
    if (plain)
        t.cost[FBFI_STEPPED] -= 3 * t.frames / t.arcs;
    s.law = t.cost[FBFI_DRAGGED] < t.cost[FBFI_STEPPED] ? FBFI_DRAGGED
                                                        : FBFI_STEPPED;
    s.law = t.cost[FBFI_SMOOTH] < t.cost[s.law] ? FBFI_SMOOTH : s.law;
    s.change = s.law == FBFI_SMOOTH ? t.change / t.frames : 0;
    if (s.law == FBFI_STEPPED && plain) {
        double evidence = pow(hypot(t.lean[0], t.lean[1]), 2) / t.sharpness;
        s.law = evidence > 13 ? FBFI_SMOOTH : s.law;
        s.change = evidence > 13 ? fmin(sqrt(evidence / t.sharpness), 0.3) : 0;
    }
    bool wide = s.law != FBFI_SMOOTH && s.margin >= 9;
    bool sharp = s.law != FBFI_DRAGGED && 4 * t.knotted < 3 * t.frames &&
                 t.sharpness > 1000 && s.change < 0.05 &&
                 t.cost[FBFI_SMOOTH] - t.cost[FBFI_STEPPED] >= t.frames;
    s.unproven = !wide && !sharp;
    s.narrow = !plain && s.law == FBFI_STEPPED && s.margin < 1 + 2 / t.arcs;
    return s;
}

bool fbfi_is_no_gravity(fbfi_survey survey) {
    return survey.law == FBFI_SMOOTH && survey.change > 0.1;
}
