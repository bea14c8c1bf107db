/* Tangled from chapters/12-logs.nw (edit it there; checksum 3574585790) */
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
    for (fbf_stretch arc; fbfi_next_arc(&arc, &walk);)
        fbfi_add_study(&t, fbfi_study_arc(&arc, &walk),
                       (double)(arc.last - arc.first));
    return fbfi_conclude(t);
}

fbfi_survey fbfi_conclude(fbfi_totals t) {
    fbfi_survey s;
    s.any = t.arcs > 0;
    s.frayed = 4 * t.frayed > t.frames;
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
    bool wide = s.any && t.cost[FBFI_SMOOTH] - t.cost[s.law] >= 9 * t.frames;
    bool sharp = s.law != FBFI_DRAGGED && 4 * t.knotted < 3 * t.frames &&
                 t.sharpness > 1000 && s.change < 0.05 &&
                 t.cost[FBFI_SMOOTH] - t.cost[FBFI_STEPPED] >= t.frames;
    s.unproven = !wide && !sharp;
    return s;
}
