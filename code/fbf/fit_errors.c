/* Tangled from chapters/12-logs.nw (edit it there; checksum 2051762094) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_errors.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

#define FBFI_MOST_AVERAGED 32
#define FBFI_MOST_COMPARED 256 /* samples of a pair of stretches */

double fbfi_residual(const fbfi_curve *curve, const fbf_sample *s) {
    fbf_parabola p = {curve->velocity.value, curve->acceleration.value};
    return fbfi_miss(p, curve->origin, s) - curve->start;
}

fbfi_curve fbfi_curve_through(const fbf_sample *s, size_t count,
                              double origin) {
    fbfi_curve c;
    memset(&c, 0, sizeof c);
    c.origin = origin;
    c.start = s->position;
    double sum = 0;
    fbf_parabola_least_squares(&c.velocity, &c.acceleration, s, count, origin,
                               1);
    for (size_t n = 0; n < count; n++)
        sum += fbfi_residual(&c, s + n);
    c.start += sum / (double)count;
    return c;
}

void fbfi_add_residual(fbfi_scatter *scatter, double residual) {
    double jump = scatter->count > 0 ? residual - scatter->last : 0;
    scatter->count++;
    scatter->squares += residual * residual;
    scatter->jumps += jump * jump;
    scatter->last = residual;
}

/* A game that takes uneven steps strays from its parabola, a little more with
 * each. This is the noise that would mislead a fit as much. */
static double fbfi_wander(const fbf_stretch *s, const fbf_log *log) {
    double squares = 0, steps = (double)(s->core_last - s->core_first);
    for (size_t n = s->core_first; n < s->core_last; n++) {
        double wait = log->samples[n + 1].frame - log->samples[n].frame;
        squares += wait == floor(wait) ? 0 : (wait - 1) * (wait - 1);
    }
    return fabs(s->acceleration.value) * sqrt(squares * steps) / 12;
}

double fbfi_sigma(fbf_stretch *s, fbfi_scatter scatter, int unknowns,
                  const fbf_log *log) {
    double spare = fmax(scatter.count - unknowns, 1);
    double few = 1 + 1.2 / spare + 2 / (spare * spare);
    double smooth = scatter.jumps > 0 ? 2 * scatter.squares / scatter.jumps : 1;
    s->noise = fmax(sqrt(scatter.squares / spare), log->spread / 16);
    double alike = fmin(fmax(3 * smooth - 2, 1), sqrt(scatter.count));
    double sigma = s->noise * few * alike;
    return fmax(sigma, fbfi_wander(s, log));
}

void fbfi_cover_errors(fbf_estimate *e, double errors) {
    e->bounds.least = fmin(e->bounds.least, e->value - errors * e->error);
    e->bounds.most = fmax(e->bounds.most, e->value + errors * e->error);
}

fbf_estimate fbfi_give_or_take(double value, double error) {
    fbf_estimate e = {value, error, {value - 4 * error, value + 4 * error}};
    return e;
}

void fbfi_allow_for_start(fbf_stretch *s) {
    size_t unsure = s->core_first > s->first ? s->core_first - s->first - 1 : 0;
    s->velocity.error =
        hypot(s->velocity.error, s->acceleration.value * (double)unsure / 2);
    fbfi_cover_errors(&s->velocity, 4);
}

/* A jump that comes down through the very positions that it went up by makes
 * each rounding error twice. */
static bool fbfi_retraces(const fbfi_curve *c, const fbf_sample *s,
                          size_t count) {
    double apex = c->origin + 0.5 - c->velocity.value / c->acceleration.value;
    double ends = round(2 * (apex - s->frame)), same = 0;
    for (size_t n = 0; n < count; n++) {
        double twin = ends - (double)n;
        if (twin >= 0 && twin < (double)count)
            same += s[(size_t)twin].position == s[n].position ? 1 : -4;
    }
    return 2 * same > (double)count;
}

void fbfi_measure_errors(fbf_stretch *s, const fbf_log *log) {
    const fbf_sample *core = log->samples + s->core_first;
    size_t count = s->core_last - s->core_first + 1;
    fbfi_curve c =
        fbfi_curve_through(core, count, log->samples[s->first].frame);
    fbfi_scatter scatter = {0, 0, 0, 0};
    for (size_t n = 0; n < count; n++)
        fbfi_add_residual(&scatter, fbfi_residual(&c, core + n));
    double sigma = fbfi_sigma(s, scatter, 3, log);
    sigma *= fbfi_retraces(&c, core, count) ? sqrt(2) : 1;
    s->velocity.value = c.velocity.value;
    s->velocity.error = sigma * c.velocity.error;
    s->acceleration.value = c.acceleration.value;
    s->acceleration.error = sigma * c.acceleration.error;
    fbfi_allow_for_start(s);
    fbfi_cover_errors(&s->acceleration, 4);
}

static double fbfi_own_miss(const fbf_stretch *s, const fbf_log *log,
                            size_t n) {
    fbf_parabola p = {s->velocity.value, s->acceleration.value};
    const fbf_sample *first = log->samples + s->first;
    return fbfi_miss(p, first->frame, log->samples + n) - first->position;
}

static double fbfi_likeness(const fbf_stretch *a, const fbf_stretch *b,
                            const fbf_log *log) {
    const fbf_sample *s = log->samples;
    double later = s[b->first].frame - s[a->first].frame;
    double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    if (!fbfi_is_steady(a))
        later += round((a->velocity.value - b->velocity.value) /
                       a->acceleration.value);
    for (size_t i = a->core_first, j = b->core_first;
         i <= a->core_last && j <= b->core_last && n < FBFI_MOST_COMPARED;) {
        double ahead = s[i].frame + later - s[j].frame;
        if (ahead == 0) {
            double p = fbfi_own_miss(a, log, i), q = fbfi_own_miss(b, log, j);
            n++;
            x += p;
            y += q;
            xx += p * p;
            yy += q * q;
            xy += p * q;
        }
        i += ahead <= 0;
        j += ahead >= 0;
    }
    if (n < 3)
        return 0;
    /* Two paths with no residuals at all are alike, too. */
    double least = 1e-6 * n * a->noise * b->noise;
    double sizes = sqrt(fmax((xx - x * x / n) * (yy - y * y / n), 0));
    return sizes > least ? fmin((xy - x * y / n) / sizes, 1) : 1;
}

static size_t fbfi_core_steps(const fbf_stretch *s) {
    return s->core_last - s->core_first;
}

/* Keeps the longest stretches, in order of length, and returns their count. */
static size_t fbfi_keep_if_long(const fbf_stretch **kept, size_t count,
                                const fbf_stretch *s) {
    size_t n = count;
    for (; n > 0 && fbfi_core_steps(kept[n - 1]) < fbfi_core_steps(s); n--)
        kept[n] = kept[n - 1];
    kept[n] = s;
    return count + (count < FBFI_MOST_AVERAGED);
}

fbf_estimate fbfi_average(const fbf_stretch *stretches, size_t count,
                          int ballot, fbfi_part *part, const fbf_log *log) {
    const fbf_stretch *kept[FBFI_MOST_AVERAGED + 1];
    fbf_estimate mean = {0, 0, {0, 0}};
    size_t voters = 0;
    for (size_t n = 0; n < count; n++)
        if (stretches[n].ballot == ballot && part(stretches + n).error > 0)
            voters = fbfi_keep_if_long(kept, voters, stretches + n);
    if (voters == 0)
        return mean;
    double weights = 0, misfit = 0, shared = 0, spare = (double)voters - 1;
    for (size_t i = 0; i < voters; i++) {
        fbf_estimate e = part(kept[i]);
        double weight = 1 / (e.error * e.error), off = e.value - mean.value;
        misfit += off * off * weight * weights / (weights + weight);
        weights += weight;
        mean.value += off * weight / weights;
        for (size_t j = 0; j < i; j++)
            shared += 2 * fbfi_likeness(kept[i], kept[j], log) /
                      (e.error * part(kept[j]).error);
    }
    double excess = fmax(0, misfit - spare - 1.5 * sqrt(2 * spare));
    mean.error = sqrt((fmax(1 + shared / weights, 0.8) + excess) / weights);
    mean.bounds.least = mean.bounds.most = mean.value;
    fbfi_cover_errors(&mean, 4);
    return mean;
}

static fbf_estimate fbfi_velocity_of(const fbf_stretch *s) {
    return s->velocity;
}

static fbf_estimate fbfi_acceleration_of(const fbf_stretch *s) {
    return s->acceleration;
}

void fbfi_elect(fbf_findings *findings, fbf_stretch *stretches, size_t count,
                fbf_question question, const fbf_log *log) {
    fbfi_part *part =
        question == FBF_ASK_GRAVITY ? fbfi_acceleration_of : fbfi_velocity_of;
    fbf_findings_elect(findings, stretches, count, question);
    for (size_t n = 0; n < findings->count && log->rounded; n++) {
        fbf_estimate *e = &findings->found[n].estimate;
        fbf_estimate mean = fbfi_average(stretches, count, (int)n, part, log);
        if (mean.error == 0)
            continue;
        e->value = mean.value;
        e->error = mean.error;
        fbfi_cover_errors(e, 4);
    }
}
