/* Tangled from chapters/12-logs.nw (edit it there; checksum 855951456) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit.h"

#include "fit_drag.h"
#include "fit_errors.h"
#include "fit_motion.h"
#include "fit_noise.h"
#include "fit_split.h"
#include "fit_trial.h"
#include "fit_trust.h"
#include "integrate.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

fbf_estimate fbf_fit_launch_speed(fbf_method method, fbf_estimate step,
                                  fbf_estimate acceleration) {
    double w = fbf_integrate_weight(method);
    step.value -= w * acceleration.value;
    step.error += w * acceleration.error;
    step.bounds.least -= w * acceleration.bounds.most;
    step.bounds.most -= w * acceleration.bounds.least;
    return step;
}

static fbf_status fbfi_check_log(const fbf_log *log, size_t room) {
    for (size_t n = 0; n < log->count; n++)
        if (!(fabs(log->samples[n].frame) <= 1e100 &&
              fabs(log->samples[n].position) <= 1e100))
            return FBF_BAD_ARGUMENT;
    if (!(log->spread >= 0 && log->spread <= 1e100))
        return FBF_BAD_ARGUMENT;
    return room < FBF_STRETCH_ROOM(log->count) ? FBF_NO_ROOM : FBF_OK;
}

static void fbfi_begin_fit(fbf_fit *fit, const fbf_log *log) {
    memset(fit, 0, sizeof *fit);
    fit->spread = log->spread;
}

static void fbfi_find_stretches(fbf_fit *fit, fbf_stretch *stretches,
                                const fbf_log *log) {
    fbfi_begin_fit(fit, log);
    size_t count = fbf_stretch_split(stretches, log);
    for (size_t n = 0; n < count && log->rounded && log->spread > 0; n++)
        fbfi_measure_errors(stretches + n, log);
    fit->stretches = fbfi_add_brief_stays(stretches, count, log);
}

fbf_status fbf_fit_log(fbf_fit *fit, fbf_stretch *stretches, size_t room,
                       const fbf_log *log) {
    fbf_status status = fbfi_check_log(log, room);
    if (status != FBF_OK)
        return status;
    fbfi_find_stretches(fit, stretches, log);
    fbfi_find_gravities(fit, stretches, log);
    fbfi_find_events(fit, stretches, log);
    fbfi_judge(fit, stretches, log, FBF_FIT_FALL);
    return FBF_OK;
}

/* Everything after the split. */
static void fbfi_explain(fbf_fit *fit, fbf_stretch *stretches,
                         const fbf_log *log, fbf_fit_motion motion) {
    if (motion == FBF_FIT_RUN) {
        fbfi_find_run(fit, stretches, log);
    } else {
        fbfi_find_gravities(fit, stretches, log);
        fbfi_find_events(fit, stretches, log);
    }
    fbfi_judge(fit, stretches, log, motion);
}

static void fbfi_fit_plainly(fbf_fit *fit, fbf_stretch *stretches,
                             const fbf_log *log, fbf_fit_motion motion) {
    fbfi_find_stretches(fit, stretches, log);
    fbfi_explain(fit, stretches, log, motion);
}

static fbf_estimate fbfi_drag_of(const fbf_stretch *s) {
    return s->drag;
}

/* Returns whether it found a clear drag. */
static bool fbfi_fit_by_arcs(fbf_fit *fit, fbf_stretch *stretches,
                             fbfi_walk walk, fbfi_law law,
                             fbf_fit_motion motion) {
    fbfi_begin_fit(fit, walk.log);
    fit->stretches = fbfi_split_by_arcs(stretches, walk, law);
    fit->drag =
        fbfi_average(stretches, fit->stretches, 0, fbfi_drag_of, walk.log);
    fbfi_explain(fit, stretches, walk.log, motion);
    if (law == FBFI_DRAGGED) {
        fbfi_undo_drag(&fit->gravities, fit->drag);
        fbfi_find_limit(fit);
    }
    return fit->drag.value > 4 * fit->drag.error;
}

fbf_status fbf_fit_recording(fbf_fit *fit, fbf_stretch *stretches, size_t room,
                             const fbf_log *log, fbf_fit_motion motion) {
    fbf_status status = fbfi_check_log(log, room);
    if (motion != FBF_FIT_FALL && motion != FBF_FIT_RUN)
        return FBF_BAD_ARGUMENT;
    if (status != FBF_OK)
        return status;
    fbf_log trial = fbfi_busiest_part(log);
    fbfi_fit_plainly(fit, stretches, &trial, motion);
    double rounding = log->spread / sqrt(12);
    double noise = fmax(fbfi_measure_noise(&trial), rounding);
    double crumbs = log->spread > 0 ? 0 : 1e-10; /* of our own arithmetic */
    if (fit->trust == FBF_TRUST_EXACT || noise <= crumbs) {
        fbfi_fit_plainly(fit, stretches, log, motion);
        return FBF_OK;
    }
    bool poor = fit->coverage < (log->spread > 0 ? 0.6 : 0.1);
    bool noisy = noise > (poor ? 1.15 : 1.5) * rounding && (log->rounded || poor);
    fbf_log wide = {log->samples, log->count, fbfi_noise_band(noise, &trial), true,
                    log->down};
    trial.spread = noisy ? wide.spread : trial.spread;
    fbfi_walk walk = fbfi_plan_walk(&trial, noisy ? noise : rounding);
    int down = log->down ? log->down : walk.way;
    walk.way = motion == FBF_FIT_RUN ? 0 : down;
    fbfi_survey survey = fbfi_survey_arcs(walk);
    if (!noisy && fbfi_is_sharp(fit, stretches, &trial))
        survey = fbfi_overrule(survey);
    noisy = noisy || survey.frayed || fbfi_has_twins(fit);
    bool smooth = survey.law == FBFI_SMOOTH;
    bool own = !noisy && fit->trust != FBF_TRUST_NONE &&
               !(smooth && log->rounded) && !fbfi_lost_flights(fit, survey.frames);
    walk.log = &wide;
    walk.noise = noise;
    bool dragged = survey.law == FBFI_DRAGGED &&
                   fbfi_fit_by_arcs(fit, stretches, walk, FBFI_DRAGGED, motion);
    if (!dragged && !own && (smooth || (walk.span > 1 && motion == FBF_FIT_FALL)))
        fbfi_fit_by_arcs(fit, stretches, walk, smooth ? FBFI_SMOOTH : FBFI_STEPPED,
                         motion);
    else if (!dragged)
        fbfi_fit_plainly(fit, stretches, own ? log : &wide, motion);
    fit->noise = noisy ? noise : 0;
    if (fit->gravities.count > 0)
        fbfi_allow_for_air(fit->gravities.found, stretches, log);
    fbfi_heed_survey(fit, survey, log);
    return FBF_OK;
}
