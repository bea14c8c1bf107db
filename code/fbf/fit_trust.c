/* Tangled from chapters/12-logs.nw (edit it there; checksum 625757030) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_trust.h"

#include "fit_errors.h"
#include "fit_motion.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

static const size_t FBFI_SHORT_LOG = 24; /* samples */

typedef struct fbfi_tally {
    double moving, in_stretches;
    double steady, listed, stray; /* the three kinds of stretch */
    double first;                 /* listed, under the first acceleration */
    double kinked;                /* of those: with a kink at an end */
    double contrary;              /* stray, and clearly curved */
    double holding;               /* standing, or surely steady for long */
    size_t flights, unlisted;     /* how many are first, and contrary */
} fbfi_tally;

static double fbfi_moves(const fbf_log *log, size_t first, size_t last) {
    double least = log->rounded ? log->spread / 4 : 0;
    size_t moves = 0;
    for (const fbf_sample *s = log->samples + first; first++ < last; s++)
        moves += fabs(s[1].position - s->position) > least;
    return (double)moves;
}

/* The index of the finding that a stretch agrees with, or else the count. */
static size_t fbfi_place_in(const fbf_findings *all, const fbf_stretch *s,
                            double sign) {
    size_t n = 0;
    for (fbf_range a = s->acceleration.bounds; n < all->count; n++) {
        fbf_range b = all->found[n].estimate.bounds;
        if (fmin(sign * a.least, sign * a.most) <= b.most &&
            fmax(sign * a.least, sign * a.most) >= b.least)
            break;
    }
    return n;
}

/* Whether a stretch stands, or is steady to within `margin`. */
static bool fbfi_holds_speed(const fbf_stretch *s, const fbf_log *log,
                             double margin) {
    fbf_range a = s->acceleration.bounds;
    double moved = log->samples[s->core_last].position -
                   log->samples[s->core_first].position;
    return fbfi_is_steady(s) &&
           (fabs(moved) <= log->spread / 2 || a.most - a.least < fabs(margin));
}

static void fbfi_add_to_tally(fbfi_tally *t, const fbf_stretch *s,
                              const fbf_log *log, const fbf_findings *all,
                              double heading) {
    double a = all->count ? all->found->estimate.value : 0;
    double moves = fbfi_moves(log, s->first, s->last);
    size_t place = fbfi_place_in(all, s, heading);
    bool curved = fbfi_is_curved(s, log);
    bool kinked =
        fbfi_has_kink(log, s->first, a) || fbfi_has_kink(log, s->last, a);
    t->in_stretches += moves;
    if (fbfi_holds_speed(s, log, a / 8))
        t->holding += (double)(s->core_last - s->core_first);
    if (fbfi_holds_speed(s, log, a / 2))
        t->steady += moves;
    else if (place < all->count && (kinked || !fbfi_is_steady(s)))
        t->listed += moves;
    else
        t->stray += moves;
    t->unlisted += curved && place == all->count;
    t->contrary += curved && place == all->count ? moves : 0;
    t->flights += curved && place == 0;
    t->first += curved && place == 0 ? moves : 0;
    t->kinked += curved && place == 0 && kinked ? moves : 0;
}

/* Where the acceleration keeps changing, the stretches have hardly any cores.
 */
static fbf_doubt fbfi_why_nothing(fbfi_tally t, const fbf_stretch *s,
                                  size_t count, const fbf_log *log) {
    double straight = 0;
    bool still = true;
    for (size_t n = 1; n < log->count; n++)
        still &= log->samples[n].position == log->samples->position;
    for (; count-- > 0; s++)
        if (fbfi_is_steady(s))
            straight += fbfi_moves(log, s->core_first, s->core_last);
    if (log->count < FBFI_SHORT_LOG)
        return FBF_DOUBT_SHORT;
    if (still)
        return FBF_DOUBT_STILL;
    if (2 * t.in_stretches <= t.moving)
        return FBF_DOUBT_ROUGH;
    return 2 * straight < t.moving ? FBF_DOUBT_CHANGING : FBF_DOUBT_STRAIGHT;
}

static fbf_doubt fbfi_doubt_jump(fbfi_tally t, const fbf_log *log) {
    bool jumps = t.flights > (log->spread > 0) && 2 * t.kinked > t.first;
    double forgiving = log->spread > 0 ? 0.3 : 0.1;
    double enough = jumps ? forgiving : 0.5;
    if (t.listed + t.steady < enough * t.moving)
        return t.stray > t.listed && 2 * t.in_stretches > t.moving
                   ? FBF_DOUBT_CHANGING
                   : FBF_DOUBT_ROUGH;
    if (!jumps && 3 * t.contrary > t.listed)
        return FBF_DOUBT_WAVY;
    bool soft = 2 * t.kinked < t.first;
    return soft && 3 * (t.moving - t.listed - t.steady) > t.listed
               ? FBF_DOUBT_COARSE
               : FBF_DOUBT_NONE;
}

/* Whether a run with no accelerations is mostly at one speed, and sometimes
 * stands. Those steps are then the ones explained. */
static bool fbfi_runs_at_once(fbfi_tally *t, const fbf_findings *tops) {
    t->steady = 0;
    t->listed = tops->count ? fmin((double)tops->found->steps, t->moving) : 0;
    return t->holding > 0 && t->listed > 0.75 * t->moving;
}

/* A run has no kinks to go by, but it does stand still or hold its speed. */
static fbf_doubt fbfi_doubt_run(fbfi_tally t, const fbf_log *log) {
    if (t.listed + t.steady < (log->spread == 0 ? 0.25 : 0.5) * t.moving)
        return t.stray > t.listed ? FBF_DOUBT_CHANGING : FBF_DOUBT_ROUGH;
    if (log->spread == 0)
        return FBF_DOUBT_NONE;
    if (t.stray > t.listed / 2 || 5 * t.first < t.listed)
        return t.steady > 4 * t.stray ? FBF_DOUBT_STRAIGHT : FBF_DOUBT_CHANGING;
    return 20 * t.holding < t.moving && t.flights > 1 ? FBF_DOUBT_WAVY
                                                      : FBF_DOUBT_NONE;
}

void fbfi_judge(fbf_fit *fit, const fbf_stretch *stretches, const fbf_log *log,
                fbf_fit_motion motion) {
    bool run = motion == FBF_FIT_RUN;
    const fbf_findings *all = run ? &fit->accelerations : &fit->gravities;
    fbfi_tally t;
    memset(&t, 0, sizeof t);
    t.moving = log->count ? fbfi_moves(log, 0, log->count - 1) : 0;
    for (const fbf_stretch *s = stretches; s < stretches + fit->stretches; s++)
        fbfi_add_to_tally(&t, s, log, all, run ? fbfi_heading(s, log) : 1);
    fit->unlisted = t.unlisted;
    if (all->count > 0)
        fit->doubt = (run ? fbfi_doubt_run : fbfi_doubt_jump)(t, log);
    else if (run && fbfi_runs_at_once(&t, &fit->top_speeds))
        fit->doubt = FBF_DOUBT_NONE;
    else
        fit->doubt = fbfi_why_nothing(t, stretches, fit->stretches, log);
    if (fit->doubt != FBF_DOUBT_NONE)
        return;
    fit->coverage = t.moving > 0 ? (t.listed + t.steady) / t.moving : 0;
    fit->trust = log->spread == 0 ? FBF_TRUST_EXACT
                 : log->rounded   ? FBF_TRUST_ESTIMATED
                                  : FBF_TRUST_BOUNDED;
}

static bool fbfi_is_shaky(const fbf_fit *fit) {
    fbf_estimate g = fit->gravities.found->estimate;
    double vague = fabs(g.value) / (fit->drag.value > 0 ? 5 : 8);
    return fit->coverage < 0.7 || g.error > vague ||
           fit->gravities.count > (fit->launches.count ? 2U : 1U);
}

void fbfi_heed_survey(fbf_fit *fit, fbfi_survey survey, const fbf_log *log) {
    fbf_estimate *g = &fit->gravities.found->estimate;
    bool blind =
        survey.frames == 0 && fit->noise > 0 && log->count >= FBFI_SHORT_LOG;
    bool changes = fbfi_is_no_gravity(survey);
    bool unsure = fit->doubt == FBF_DOUBT_CHANGING && survey.frames > 0;
    if (fit->doubt == FBF_DOUBT_NONE && blind)
        fit->doubt = FBF_DOUBT_STRAIGHT;
    if (fit->doubt != FBF_DOUBT_WAVY && (changes || unsure))
        fit->doubt = survey.margin < -4 ? FBF_DOUBT_CHANGING : FBF_DOUBT_COARSE;
    if (fit->doubt != FBF_DOUBT_WAVY &&
        (survey.plunges || (survey.hovers && survey.unproven)))
        fit->doubt = FBF_DOUBT_ENDING;
    if (g->error > 0) {
        g->error = hypot(g->error, survey.change * g->value / FBFI_CUBIC);
        fbfi_cover_errors(g, 4);
    }
    fit->unproven = survey.unproven || 12 * g->error > fabs(g->value);
    if (fit->doubt == FBF_DOUBT_NONE && fit->gravities.count > 0 &&
        fit->unproven && (survey.narrow || fbfi_is_shaky(fit)))
        fit->doubt = FBF_DOUBT_COARSE;
    fit->trust = fit->doubt == FBF_DOUBT_NONE ? fit->trust : FBF_TRUST_NONE;
    fit->coverage = fit->doubt == FBF_DOUBT_NONE ? fit->coverage : 0;
}
