/* Tangled from chapters/12-logs.nw (edit it there; checksum 1982666421) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "retime.h"

#include "fit_noise.h"
#include "retime_steps.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

/* Rows, their times, and how long a frame usually takes. */
typedef struct fbfi_rows {
    const fbf_sample *samples;
    const double *times;
    size_t count;
    double wait, spread;
    double blur;  /* of the time of a tick, in frames */
    double clear; /* of noise, for a change in a step */
} fbfi_rows;

static double fbfi_time_of(const fbfi_rows *rows, size_t n) {
    return rows->times ? rows->times[n] : rows->samples[n].frame;
}

/* Rows that are printed in bunches have tiny waits after each long one. This is
 * a wait that parts the two kinds, or 0 if the rows are not like that. */
static double fbfi_bunch_wait(const fbfi_rows *rows) {
    double sum = 0, count = 0;
    for (size_t n = 2; n < rows->count; n++) {
        double wait = fbfi_time_of(rows, n - 1) - fbfi_time_of(rows, n - 2);
        double next = fbfi_time_of(rows, n) - fbfi_time_of(rows, n - 1);
        if (next > 0 && wait > 8 * next) {
            sum += log(wait * next) / 2;
            count++;
        }
    }
    return 12 * (count - 4) > (double)rows->count ? exp(sum / count) : 0;
}

/* The mean wait between rows, or between changes of position, leaving out those
 * that are far longer than most. One that is longer by `tick` still counts. */
static double fbfi_usual_wait(const fbfi_rows *rows, bool changes,
                              double tick) {
    double usual = INFINITY, least = rows->times ? fbfi_bunch_wait(rows) : 0;
    if (changes && least > 0)
        return 0; /* such times cannot tell a repeat from standing */
    for (int pass = 0; pass < 5; pass++) {
        double sum = 0, count = 0, since = fbfi_time_of(rows, 0);
        for (size_t n = 1; n < rows->count; n++) {
            const fbf_sample *s = rows->samples + n;
            double wait = fbfi_time_of(rows, n) - since;
            if (changes && s->position == s[-1].position)
                continue;
            since += wait;
            if (wait <= least || wait > fmax(1.6 * usual, usual + 1.1 * tick))
                continue;
            sum += pass ? wait : log(wait);
            count++;
        }
        if (count == 0)
            return 0;
        usual = pass ? sum / count : exp(sum / count);
    }
    return usual;
}

/* A least-squares line of time against frame, with one slope for many runs. */
typedef struct fbfi_clock_line {
    double count, frame, time; /* of this run; the last two are means */
    double spare, ff, ft, tt, jumps;
} fbfi_clock_line;

static void fbfi_note_time(fbfi_clock_line *line, double frame, double time,
                           double late) {
    double df = frame - line->frame, dt = time - line->time;
    double share = line->count / (line->count + 1);
    line->spare += line->count > 0;
    line->jumps += line->count > 0 ? late * late : 0;
    line->count++;
    line->frame += df / line->count;
    line->time += dt / line->count;
    line->ff += share * df * df;
    line->ft += share * df * dt;
    line->tt += share * dt * dt;
}

/* A whole number is preferred, if the times allow one and only one. */
static fbf_estimate fbfi_rate_of(const fbfi_clock_line *line, double blur,
                                 double recounted) {
    fbf_estimate rate = {0, 0, {0, 0}};
    if (!(line->ft > 0))
        return rate;
    double left = fmax(line->tt - line->ft * line->ft / line->ff, 0);
    rate.value = line->ff / line->ft;
    double smooth = line->jumps > 0 ? 2 * left / line->jumps : 1;
    double scatter = left / fmax(line->spare - 1, 1) / line->ff;
    /* At worst the clock keeps every error, and the times wander at random. */
    double wander = 1.2 * line->jumps / (line->spare * line->spare);
    double drift = fmin(60 * (smooth - 1.5) * scatter, wander);
    rate.error = rate.value * rate.value * sqrt(fmax(scatter, drift));
    double run = sqrt(12 * line->ff / line->spare);
    double ends = blur * (1 / sqrt(run * line->spare) + 8 / (run * run));
    rate.error = fmax(rate.error, rate.value * (ends + 2 * recounted * recounted));
    double doubt = 3 * rate.error + 1e-6 * rate.value;
    rate.bounds.least = rate.value - doubt;
    rate.bounds.most = rate.value + doubt;
    if (rate.value > 2 && doubt < 0.5 &&
        fbf_range_contains(rate.bounds, round(rate.value)))
        rate.value = round(rate.value);
    return rate;
}

static double fbfi_frames_between(const fbfi_rows *rows, fbf_retime_rule rule,
                                  size_t from, size_t n) {
    double wait = fbfi_time_of(rows, n) - fbfi_time_of(rows, from);
    double row = fbfi_time_of(rows, n) - fbfi_time_of(rows, n - 1);
    if (rule == FBF_RETIME_AS_GIVEN)
        return rows->samples[n].frame - rows->samples[from].frame;
    if (rule == FBF_RETIME_UNEVEN)
        return wait / rows->wait;
    if (wait < 0)
        return round(wait / rows->wait) - 1; /* the clock was restarted */
    if (rule == FBF_RETIME_CHANGES && wait - row < 0.95 * rows->wait)
        return 1;
    return fmax(1, round(wait / rows->wait));
}

static size_t fbfi_next_row(const fbfi_rows *rows, size_t n, bool changes) {
    size_t next = n + 1;
    while (changes && next < rows->count &&
           rows->samples[next].position == rows->samples[n].position)
        next++;
    return next;
}

/* From the last three of `count` samples, by way of row n. Nothing is clear
 * without room for them all, or if rows are known to be missing just ahead. */
static fbfi_paces fbfi_steps_around(const fbf_sample *out, size_t count,
                                    const fbfi_rows *rows, size_t n,
                                    fbf_retime_rule rule) {
    const fbf_sample *s = rows->samples;
    bool changes = rule == FBF_RETIME_CHANGES;
    fbfi_paces d = {0, 0, 0, 0, 0, 0, INFINITY};
    size_t next = fbfi_next_row(rows, n, changes);
    size_t last = next < rows->count ? fbfi_next_row(rows, next, changes) : next;
    if (count < 3 || last >= rows->count ||
        (!changes && fbfi_frames_between(rows, rule, n, last) > 2))
        return d;
    const fbf_sample *three = out + count - 3;
    if (!fbfi_runs_on(three) || !fbfi_runs_on(three + 1))
        return d;
    fbf_parabola p = fbf_parabola_through(three);
    d.gravity = p.acceleration;
    d.before = p.velocity + p.acceleration * (three[2].frame - three->frame - 1);
    d.previous = three[2].position - three[1].position;
    d.own = s[n].position - three[2].position;
    d.next = s[next].position - s[n].position;
    d.last = s[last].position - s[next].position;
    /* Even a hero with subpixels may follow a slope by whole ones. */
    d.clear = fmax(rows->clear, d.own == floor(d.own) && d.next == floor(d.next) ? 3.5 : 0);
    return d;
}

static fbf_retiming fbfi_apply_rule(fbf_sample *out, const fbfi_rows *rows,
                                    fbf_retime_rule rule) {
    const fbf_sample *s = rows->samples;
    fbf_retiming made = {rule, 1, {0, 0, {0, 0}}, 0, 0};
    fbfi_clock_line lines[2];
    bool changes = rule == FBF_RETIME_CHANGES;
    memset(lines, 0, sizeof lines);
    out[0] = s[0];
    for (size_t n = 1, from = 0; n < rows->count; n++) {
        if (changes && s[n].position == s[from].position)
            continue;
        double frames = fbfi_frames_between(rows, rule, from, n);
        fbfi_paces d = fbfi_steps_around(out, made.count, rows, n, rule);
        if (fbfi_is_spike(d)) {
            made.spikes++;
            continue;
        }
        bool agreed = !changes && frames > 1 && fbfi_tick_miss(d, frames) <= d.clear;
        bool counts = (rows->times || changes) && frames >= 1 && frames <= 4;
        double ticks = counts && !agreed ? fbfi_ticks_shown(d) : -1;
        made.recounted += ticks >= 0 && ticks != frames;
        frames = ticks >= 0 ? ticks : frames;
        if (ticks == 0) {
            from = n;
            continue;
        }
        fbf_sample last = out[made.count - 1];
        bool held = changes && ticks < 0;
        for (size_t k = 1; held && (double)k < frames && from + k < n; k++) {
            out[made.count] = last;
            out[made.count++].frame += (double)k;
        }
        bool own = rule == FBF_RETIME_AS_GIVEN && made.recounted == 0;
        double frame = out[made.count].frame = own ? s[n].frame : last.frame + frames;
        out[made.count++].position = s[n].position;
        /* A count of 0 begins a new run. The second line keeps only the rows whose
         * ticks the motion can count. */
        double wait = fbfi_time_of(rows, n) - fbfi_time_of(rows, from);
        double longest = fmin(frames, FBF_STRETCH_LONGEST_GAP) + (ticks < 0 ? 2 : 1.2);
        if (frames <= 0 || wait < 0 || (held && frames > 1) ||
            wait > longest * rows->wait)
            lines[0].count = lines[1].count = 0;
        if (fmin(fabs(d.before), fabs(d.own)) <= 2 * rows->spread ||
            (ticks < 0 && fabs(d.own) > 3 * d.clear))
            lines[1].count = 0;
        for (int k = 0; k < 2; k++)
            fbfi_note_time(lines + k, frame, fbfi_time_of(rows, n),
                           wait - frames * rows->wait);
        from = n;
    }
    bool by_motion = (changes || made.recounted > 0) && lines[1].ft > 0;
    made.rate = fbfi_rate_of(lines + by_motion, by_motion ? rows->blur : 0,
                             (double)made.recounted / (double)made.count);
    return made;
}

static bool fbfi_is_worth_trying(const fbfi_rows *rows, fbf_retime_rule rule,
                                 double row) {
    if (rows->wait < 1e-100)
        return false;
    if (rule == FBF_RETIME_CHANGES)
        return rows->wait > 1.02 * row;
    return rows->times != NULL;
}

static bool fbfi_can_retime(const fbf_log *log, const double *times) {
    for (size_t n = 0; n < log->count; n++)
        if (!(fabs(log->samples[n].frame) <= 1e100 &&
              fabs(log->samples[n].position) <= 1e100 &&
              (!times || fabs(times[n]) <= 1e100)))
            return false;
    return log->spread > 0 && log->spread <= 1e100;
}

/* A log of whole frames and pixels is a game's own, and is left as it is. */
static double fbfi_clear_of_noise(fbf_sample *out, fbfi_rows trial,
                                  fbf_retime_rule rule, const fbf_log *log) {
    if (rule == FBF_RETIME_UNEVEN ||
        !(trial.times || rule == FBF_RETIME_CHANGES || log->rounded))
        return INFINITY;
    fbf_log part = {out, fbfi_apply_rule(out, &trial, rule).count, 0, false, 0};
    return (18 + 200 / (double)part.count) *
           fbfi_usual_roughness(&part, log->spread / 4, false);
}

fbf_status fbf_retime(fbf_retiming *retiming, fbf_sample *out,
                      const fbf_log *log, const double *times) {
    fbf_retiming none = {FBF_RETIME_AS_GIVEN, 0, {0, 0, {0, 0}}, 0, 0};
    if (!fbfi_can_retime(log, times))
        return FBF_BAD_ARGUMENT;
    *retiming = none;
    if (log->count == 0)
        return FBF_OK;
    fbf_log part = fbfi_busiest_part(log);
    fbfi_rows all = {log->samples, times, log->count, 0, log->spread, 0, INFINITY};
    fbfi_rows trial = {part.samples,
                       times ? times + (part.samples - log->samples) : NULL,
                       part.count, 0, log->spread, 0, INFINITY};
    double row = fbfi_usual_wait(&trial, false, 0);
    double waits[] = {row, row, fbfi_usual_wait(&trial, false, 2 * row),
                      fbfi_usual_wait(&trial, true, row)};
    bool mere_rows = part.samples[part.count - 1].frame - part.samples->frame ==
                     (double)part.count - 1;
    double handicaps[] = {1, mere_rows ? 0.99 : 1.25, 1.25, 1.25};
    double smoothest = INFINITY;
    for (int n = 0; n <= FBF_RETIME_CHANGES; n++) {
        trial.wait = waits[n];
        if (n > 0 && !fbfi_is_worth_trying(&trial, (fbf_retime_rule)n, row))
            continue;
        part.samples = out;
        part.count = fbfi_apply_rule(out, &trial, (fbf_retime_rule)n).count;
        double rough = fbfi_usual_roughness(&part, log->spread, false);
        if (rough > 0 && rough * handicaps[n] < smoothest) {
            smoothest = rough * handicaps[n];
            retiming->rule = (fbf_retime_rule)n;
        }
    }
    all.wait = trial.wait = waits[retiming->rule];
    all.blur = 0.4 * pow(row / all.wait, 2);
    all.clear = fbfi_clear_of_noise(out, trial, retiming->rule, log);
    *retiming = fbfi_apply_rule(out, &all, retiming->rule);
    return FBF_OK;
}
