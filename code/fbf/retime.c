/* Tangled from chapters/12-logs.nw (edit it there; checksum 4022856100) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "retime.h"

#include "fit_noise.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

/* Rows, their times, and how long a frame usually takes. */
typedef struct fbfi_rows {
    const fbf_sample *samples;
    const double *times;
    size_t count;
    double wait;
} fbfi_rows;

static double fbfi_time_of(const fbfi_rows *rows, size_t n) {
    return rows->times ? rows->times[n] : rows->samples[n].frame;
}

/* The mean wait between rows, or between changes of position, leaving out those
 * that are far longer than most. One that is longer by `tick` still counts. */
static double fbfi_usual_wait(const fbfi_rows *rows, bool changes,
                              double tick) {
    double usual = INFINITY;
    for (int pass = 0; pass < 5; pass++) {
        double sum = 0, count = 0, since = fbfi_time_of(rows, 0);
        for (size_t n = 1; n < rows->count; n++) {
            const fbf_sample *s = rows->samples + n;
            double wait = fbfi_time_of(rows, n) - since;
            if (changes && s->position == s[-1].position)
                continue;
            since += wait;
            if (wait <= 0 || wait > fmax(1.6 * usual, usual + 1.1 * tick))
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
    double spare, ff, ft, tt;
} fbfi_clock_line;

static void fbfi_note_time(fbfi_clock_line *line, double frame, double time) {
    double df = frame - line->frame, dt = time - line->time;
    double share = line->count / (line->count + 1);
    line->spare += line->count > 0;
    line->count++;
    line->frame += df / line->count;
    line->time += dt / line->count;
    line->ff += share * df * df;
    line->ft += share * df * dt;
    line->tt += share * dt * dt;
}

/* A whole number is preferred, if the times allow one. */
static fbf_estimate fbfi_rate_of(const fbfi_clock_line *line) {
    fbf_estimate rate = {0, 0, {0, 0}};
    if (!(line->ft > 0))
        return rate;
    double left = fmax(line->tt - line->ft * line->ft / line->ff, 0);
    rate.value = line->ff / line->ft;
    rate.error = rate.value * rate.value *
                 sqrt(left / fmax(line->spare - 1, 1) / line->ff);
    double doubt = 3 * rate.error + 1e-6 * rate.value;
    rate.bounds.least = rate.value - doubt;
    rate.bounds.most = rate.value + doubt;
    if (rate.value > 2 && fbf_range_contains(rate.bounds, round(rate.value)))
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

/* An apex of two equal positions looks like one. The step then turns round, and
 * changes by twice as much as it did before. */
static bool fbfi_hides_a_step(const fbf_sample s[3], double next) {
    double in = fbfi_step(s + 1), out = next - s[2].position;
    double gravity = in - fbfi_step(s);
    return in * out < 0 && fabs(out - in - 2 * gravity) < fabs(gravity) / 4;
}

static fbf_retiming fbfi_apply_rule(fbf_sample *out, const fbfi_rows *rows,
                                    fbf_retime_rule rule) {
    const fbf_sample *s = rows->samples;
    fbfi_clock_line line = {0, 0, 0, 0, 0, 0, 0};
    size_t count = 1;
    out[0] = s[0];
    for (size_t n = 1, from = 0; n < rows->count; n++) {
        bool changes = rule == FBF_RETIME_CHANGES;
        if (changes && s[n].position == s[from].position)
            continue;
        double frames = fbfi_frames_between(rows, rule, from, n);
        if (changes && frames == 1 && n > from + 1 && count > 2)
            frames += fbfi_hides_a_step(out + count - 3, s[n].position);
        double frame = out[count - 1].frame + frames;
        double wait = fbfi_time_of(rows, n) - fbfi_time_of(rows, from);
        for (size_t k = 1; changes && (double)k < frames && from + k < n; k++) {
            out[count] = out[count - 1];
            out[count++].frame++;
        }
        out[count].frame = rule == FBF_RETIME_AS_GIVEN ? s[n].frame : frame;
        out[count++].position = s[n].position;
        if (frames <= 0 || wait < 0 || (changes && frames > 1) ||
            wait > (fmin(frames, FBF_STRETCH_LONGEST_GAP) + 2) * rows->wait)
            line.count = 0;
        fbfi_note_time(&line, frame, fbfi_time_of(rows, n));
        from = n;
    }
    fbf_retiming made = {rule, count, fbfi_rate_of(&line)};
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

fbf_status fbf_retime(fbf_retiming *retiming, fbf_sample *out,
                      const fbf_log *log, const double *times) {
    fbf_retiming none = {FBF_RETIME_AS_GIVEN, 0, {0, 0, {0, 0}}};
    if (!fbfi_can_retime(log, times))
        return FBF_BAD_ARGUMENT;
    *retiming = none;
    if (log->count == 0)
        return FBF_OK;
    fbf_log part = fbfi_busiest_part(log);
    fbfi_rows all = {log->samples, times, log->count, 0};
    fbfi_rows trial = {part.samples,
                       times ? times + (part.samples - log->samples) : NULL,
                       part.count, 0};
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
    all.wait = waits[retiming->rule];
    *retiming = fbfi_apply_rule(out, &all, retiming->rule);
    return FBF_OK;
}
