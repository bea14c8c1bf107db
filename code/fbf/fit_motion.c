/* Tangled from chapters/12-logs.nw (edit it there; checksum 2899649584) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_motion.h"

#include "event.h"
#include "fit_errors.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

static int fbfi_ballot_if(bool open) {
    return open ? FBF_BALLOT_OPEN : FBF_BALLOT_NONE;
}

/* In a coarse log a few stretches hide an event, and so show an acceleration
 * that is not there. A finding with little support cannot be told from those.
 */
static void fbfi_drop_rare(fbf_findings *all, const fbf_log *log) {
    if (all->count == 0 || log->spread == 0 ||
        (log->rounded && 4 * log->spread < fabs(all->found->estimate.value)))
        return;
    while (all->found[all->count - 1].steps * 8 < all->found->steps)
        all->count--;
}

/* The top of a hill curves gently, and the hero crosses it slowly. */
static bool fbfi_is_hill(const fbf_stretch *s, const fbf_log *log,
                         double gravity) {
    return log->spread > 0 && 4 * fabs(s->acceleration.value) < gravity &&
           fabs(s->velocity.value) < 10 * gravity;
}

/* With `down` 0, curves of either sign may vote. If there has been a vote, its
 * winner rules out the hills. */
static void fbfi_elect_curves(fbf_findings *all, const fbf_fit *fit,
                              fbf_stretch *stretches, const fbf_log *log,
                              double down) {
    double gravity = all->count ? fabs(all->found->estimate.value) : 0;
    for (fbf_stretch *s = stretches; s < stretches + fit->stretches; s++)
        s->ballot = fbfi_ballot_if(fbfi_is_curved(s, log) &&
                                   s->acceleration.value * down >= 0 &&
                                   !fbfi_is_hill(s, log, gravity));
    fbfi_elect(all, stretches, fit->stretches, FBF_ASK_GRAVITY, log);
    fbfi_drop_rare(all, log);
}

static void fbfi_find_rise_and_fall(fbf_fit *fit,
                                    const fbf_stretch *stretches) {
    double rising[FBF_FINDINGS_MOST] = {0}, falling[FBF_FINDINGS_MOST] = {0};
    for (const fbf_stretch *s = stretches; s < stretches + fit->stretches;
         s++) {
        size_t n = (size_t)s->ballot;
        if (n >= fit->gravities.count)
            continue;
        double steps = (double)(s->last - s->first);
        double up =
            fmax(0, fmin(-s->velocity.value / s->acceleration.value, steps));
        rising[n] += up;
        falling[n] += steps - up;
        fit->rise = rising[n] > rising[fit->rise] ? n : fit->rise;
        fit->fall = falling[n] > falling[fit->fall] ? n : fit->fall;
    }
    /* A few frames past the top say little of the other side. */
    double up = rising[fit->rise], down = falling[fit->fall];
    fit->rise = 8 * up < down ? fit->gravities.count : fit->rise;
    fit->fall = 8 * down < up ? fit->gravities.count : fit->fall;
}

void fbfi_find_gravities(fbf_fit *fit, fbf_stretch *stretches,
                         const fbf_log *log) {
    fbf_findings *all = &fit->gravities;
    fbfi_elect_curves(all, fit, stretches, log, log->down);
    if (all->count == 0)
        return;
    fbfi_elect_curves(all, fit, stretches, log, all->found->estimate.value);
    for (fbf_stretch *s = stretches; s < stretches + fit->stretches; s++)
        if (s->ballot >= 0 && (size_t)s->ballot < all->count)
            fbf_stretch_narrow(s, log, all->found[s->ballot].estimate.bounds);
    fbfi_find_rise_and_fall(fit, stretches);
}

static double fbfi_width(fbf_estimate e) {
    return e.bounds.most - e.bounds.least;
}

/* A list of launches keeps bounds that hold every voter, so a vague one would
 * spoil them. */
static void fbfi_bar_the_vague(fbf_stretch *first, const fbf_stretch *end,
                               double gravity) {
    double narrowest = INFINITY;
    for (const fbf_stretch *s = first; s < end; s++)
        if (s->ballot == FBF_BALLOT_OPEN)
            narrowest = fmin(narrowest, fbfi_width(s->velocity));
    for (fbf_stretch *s = first; s < end; s++)
        if (s->velocity.error == 0 &&
            fbfi_width(s->velocity) > fmax(fabs(gravity) / 2, 3 * narrowest))
            s->ballot = FBF_BALLOT_NONE;
}

/* Among the rises that an event begins. */
static void fbfi_elect_rises(fbf_findings *all, const fbf_fit *fit,
                             fbf_stretch *stretches, const fbf_log *log,
                             fbf_event event) {
    double gravity = fit->gravities.found->estimate.value;
    for (fbf_stretch *s = stretches; s < stretches + fit->stretches; s++) {
        bool rises = s->velocity.value * gravity < 0 &&
                     fabs(s->velocity.value) > 3 * s->velocity.error;
        s->ballot = fbfi_ballot_if(s->event == event &&
                                   s->acceleration.value * gravity > 0 &&
                                   (rises || event == FBF_EVENT_CUT));
    }
    fbfi_bar_the_vague(stretches, stretches + fit->stretches, gravity);
    fbfi_elect(all, stretches, fit->stretches, FBF_ASK_LAUNCH, log);
}

/* A landing on a downward slope can pass for a cap. It is none if more falls
 * run past that speed than stop at it. */
static bool fbfi_cap_holds(const fbf_finding *cap, const fbf_fit *fit,
                           const fbf_stretch *stretches, const fbf_log *log) {
    double gravity = fit->gravities.found[0].estimate.value;
    size_t faster = 0;
    for (const fbf_stretch *s = stretches; s < stretches + fit->stretches; s++)
        faster += fbfi_is_curved(s, log) &&
                  (fbfi_last_step(s, log) - cap->estimate.value) / gravity > 4;
    return faster <= cap->stretches;
}

/* Keeps the findings that hold. Only their voters have met a cap. */
static void fbfi_keep_caps(fbf_findings *all, const bool *holds,
                           fbf_stretch *stretches, size_t count) {
    size_t kept = 0;
    for (size_t n = 0; n < all->count; n++)
        if (holds[n])
            all->found[kept++] = all->found[n];
    all->count = kept;
    for (fbf_stretch *s = stretches; s < stretches + count; s++)
        if (s->ballot >= 0 && holds[s->ballot])
            s->event = FBF_EVENT_CAP;
        else if (s->event == FBF_EVENT_CAP)
            s->event = FBF_EVENT_OTHER;
}

static void fbfi_elect_caps(fbf_fit *fit, fbf_stretch *stretches,
                            const fbf_log *log) {
    const fbf_range steady = {0, 0};
    bool holds[FBF_FINDINGS_MOST];
    for (fbf_stretch *s = stretches; s < stretches + fit->stretches; s++) {
        s->ballot = fbfi_ballot_if(s->event == FBF_EVENT_CAP);
        if (s->event == FBF_EVENT_CAP)
            fbf_stretch_narrow(s, log, steady);
    }
    fbfi_elect(&fit->caps, stretches, fit->stretches, FBF_ASK_CAP, log);
    /* Under drag a fall levels off by itself, and never quite. */
    for (size_t n = 0; n < fit->caps.count; n++)
        holds[n] = fit->drag.value == 0 &&
                   fbfi_cap_holds(fit->caps.found + n, fit, stretches, log);
    fbfi_keep_caps(&fit->caps, holds, stretches, fit->stretches);
}

/* A heavier gravity can pass for a cut, unless the log is fine enough to show
 * each step, or the rise just before the cut is there to compare with. */
static void fbfi_drop_doubtful_cuts(const fbf_fit *fit, fbf_stretch *stretches,
                                    const fbf_log *log) {
    double gravity = fit->gravities.found->estimate.value;
    for (fbf_stretch *s = stretches + 1; s < stretches + fit->stretches; s++) {
        if (s->event != FBF_EVENT_CUT)
            continue;
        bool seen = s[-1].last == s->first && !fbfi_is_steady(s - 1) &&
                    fbfi_has_kink(log, s->first, s->acceleration.value);
        if (!seen && fit->gravities.count > 1 &&
            4 * log->spread > fabs(gravity))
            s->event = FBF_EVENT_OTHER;
    }
}

void fbfi_find_events(fbf_fit *fit, fbf_stretch *stretches,
                      const fbf_log *log) {
    if (fit->gravities.count == 0)
        return;
    fbf_event_name_all(stretches, fit->stretches, log, &fit->gravities);
    fbfi_drop_doubtful_cuts(fit, stretches, log);
    fbfi_elect_rises(&fit->cuts, fit, stretches, log, FBF_EVENT_CUT);
    fbfi_elect_rises(&fit->launches, fit, stretches, log, FBF_EVENT_LAUNCH);
    if (fit->launches.count == 0)
        fbfi_elect_rises(&fit->launches, fit, stretches, log, FBF_EVENT_START);
    fbfi_elect_caps(fit, stretches, log);
}

double fbfi_heading(const fbf_stretch *s, const fbf_log *log) {
    const fbf_sample *at = log->samples;
    return at[s->last].position < at[s->first].position ? -1 : 1;
}

static fbf_estimate fbfi_negated(fbf_estimate e) {
    fbf_estimate minus = {
        0 - e.value, e.error, {0 - e.bounds.most, 0 - e.bounds.least}};
    return minus;
}

/* Turns the stretches that head left to the right, or back again. */
static void fbfi_mirror(fbf_stretch *s, size_t count, const fbf_log *log) {
    for (; count-- > 0; s++)
        if (fbfi_heading(s, log) < 0) {
            s->velocity = fbfi_negated(s->velocity);
            s->acceleration = fbfi_negated(s->acceleration);
        }
}

/* If the speed changes only in `sudden` steps, any motion will do that is too
 * surely steady to be a ramp. */
static bool fbfi_levels_off(const fbf_stretch *s, const fbf_log *log,
                            bool sudden) {
    const fbf_stretch *before = s - 1;
    double a = before->acceleration.value;
    double gain = s->velocity.value - fbfi_last_step(before, log);
    double drift = fbfi_width(s->acceleration) * (double)(s->last - s->first);
    if (s->event == FBF_EVENT_START || !fbfi_is_steady(s) ||
        s->drag.value != 0 || s->velocity.bounds.least <= 0)
        return false;
    if (sudden)
        return drift < s->velocity.value;
    return a > 0 && fbfi_is_curved(before, log) &&
           fabs(gain) < 3 * a + log->spread / 2;
}

void fbfi_find_limit(fbf_fit *fit) {
    const fbf_finding *push = fit->accelerations.found;
    fbf_estimate a = push->estimate, k = fit->drag;
    if (fit->accelerations.count == 0 || !(a.value > 0 && k.value > 4 * k.error))
        return;
    double limit = a.value / k.value;
    double error = (a.error + limit * k.error) / k.value;
    if (fit->top_speeds.count > 0 &&
        fit->top_speeds.found->estimate.value < 0.9 * limit)
        return;
    fit->top_speeds.count = 1;
    fit->top_speeds.found[0] = *push;
    fit->top_speeds.found->estimate = fbfi_give_or_take(limit, error);
}

void fbfi_find_run(fbf_fit *fit, fbf_stretch *stretches, const fbf_log *log) {
    const fbf_range steady = {0, 0};
    fbf_stretch *end = stretches + fit->stretches;
    for (fbf_stretch *s = stretches; s < end; s++)
        if (fbfi_is_steady(s))
            fbf_stretch_narrow(s, log, steady);
    fbfi_mirror(stretches, fit->stretches, log);
    fbfi_elect_curves(&fit->accelerations, fit, stretches, log, 0);
    bool sudden = fit->accelerations.count == 0;
    for (fbf_stretch *s = stretches; s < end; s++)
        s->ballot =
            fbfi_ballot_if(s > stretches && fbfi_levels_off(s, log, sudden));
    fbfi_elect(&fit->top_speeds, stretches, fit->stretches, FBF_ASK_CAP, log);
    fbfi_mirror(stretches, fit->stretches, log);
    const fbf_finding *tops = fit->top_speeds.found;
    bool holds[FBF_FINDINGS_MOST];
    for (size_t n = 0; n < fit->top_speeds.count; n++)
        holds[n] = tops[n].stretches > 1 || fit->top_speeds.count == 1;
    fbfi_keep_caps(&fit->top_speeds, holds, stretches, fit->stretches);
}
