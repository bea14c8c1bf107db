/* Tangled from chapters/12-logs.nw (edit it there; checksum 3238922705) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_trial.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

/* A smooth curve has such pieces too, in a log with very many digits. But they
 * have many accelerations, and none runs from one kink to another. */
bool fbfi_is_sharp(const fbf_fit *fit, const fbf_stretch *stretches,
                   const fbf_log *log) {
    const fbf_findings *all =
        fit->gravities.count ? &fit->gravities : &fit->accelerations;
    if (all->count == 0)
        return false;
    const fbf_stretch *s = stretches + all->found->example;
    double a = s->acceleration.value;
    double t = (double)(s->core_last - s->core_first);
    bool whole =
        fbfi_has_kink(log, s->first, a) && fbfi_has_kink(log, s->last, a);
    return fabs(a) * t * t / 8 > 200 * log->spread &&
           (whole || (fit->coverage >= 0.8 && all->count <= 4));
}

/* A slight change is kept, since it widens the error. */
fbfi_survey fbfi_overrule(fbfi_survey survey) {
    if (fbfi_is_no_gravity(survey)) {
        survey.law = FBFI_STEPPED;
        survey.change = 0;
    }
    survey.plunges = false;
    survey.unproven &= survey.law != FBFI_STEPPED;
    return survey;
}

bool fbfi_has_twins(const fbf_fit *fit) {
    const fbf_finding *g = fit->gravities.found;
    for (size_t i = 0; i < fit->gravities.count; i++)
        for (size_t j = 0; j < i; j++)
            if (fabs(g[i].estimate.value / g[j].estimate.value - 1) < 0.05)
                return fit->trust == FBF_TRUST_BOUNDED;
    return false;
}

bool fbfi_lost_flights(const fbf_fit *fit, double frames) {
    size_t steps = 0;
    for (size_t n = 0; n < fit->gravities.count; n++)
        steps += fit->gravities.found[n].steps;
    for (size_t n = 0; n < fit->caps.count; n++)
        steps += fit->caps.found[n].steps;
    return fit->gravities.count > 0 && 2 * (double)steps < frames;
}
