/* Tangled from chapters/12-logs.nw (edit it there; checksum 1332030131) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fit_arc.h"

#include <math.h>
#include <string.h>

FBFI_REFUSE_FAST_MATH

double fbfi_bend(const fbfi_walk *walk, long n) {
    long span = walk->span;
    n = n < walk->from + span ? walk->from + span : n;
    n = n > walk->to - span ? walk->to - span : n;
    const fbf_sample *s = walk->log->samples + n;
    const fbf_sample three[] = {s[-span], s[0], s[span]};
    double error = walk->noise * sqrt(6) / (double)(span * span);
    return fbf_parabola_through(three).acceleration / error;
}

static int fbfi_sure_way(const fbfi_walk *walk, long n) {
    int sum = 0;
    if (n - 2 * walk->span < walk->from || n + 2 * walk->span > walk->to)
        return 0;
    for (long k = -1; k <= 1; k++) {
        double bend = fbfi_bend(walk, n + k * walk->span);
        sum += (bend > 3) - (bend < -3);
    }
    return sum / 3;
}

fbfi_walk fbfi_plan_walk(const fbf_log *log, double noise) {
    fbfi_walk walk = {log, noise, 1, 0, 0, (long)log->count - 1, 0};
    fbfi_walk best = walk;
    for (long most = 0; 4 * walk.span <= walk.to;
         walk.span += 1 + walk.span / 4) {
        long ways[3] = {0, 0, 0};
        for (long n = 0; n <= walk.to; n++)
            ways[1 + fbfi_sure_way(&walk, n)]++;
        if (4 * (ways[0] + ways[2]) > 5 * most) {
            best = walk;
            best.way = ways[0] < ways[2] ? 1 : -1;
            most = ways[0] + ways[2];
        } else if (200 * most > walk.to) {
            break;
        }
    }
    best.to = -1; /* no run has been entered yet */
    return best;
}

static bool fbfi_curves_on(const fbfi_walk *walk, long n, int way) {
    double bend = way * fbfi_bend(walk, n);
    double around = fmax(way * fbfi_bend(walk, n - walk->span - 1),
                         way * fbfi_bend(walk, n + walk->span + 1));
    const fbf_sample *s = walk->log->samples;
    long back = n - walk->span < walk->from ? walk->from : n - walk->span;
    bool falling = walk->way * (s[n].position - s[back].position) > 0;
    return bend > 1 && (falling || bend < 2 * around + 4);
}

static long fbfi_arc_end(const fbfi_walk *walk, long n, long limit, int way) {
    long step = limit < n ? -1 : 1;
    while (n != limit && fbfi_curves_on(walk, n + step, way))
        n += step;
    double usual = fbfi_bend(walk, n - step * walk->span);
    double sharpest = fabs(usual) + 4;
    long end = n == limit ? n : n - step * (walk->span / 2);
    for (long left = walk->span; left > 0 && n != limit; left--) {
        n += step;
        double change = fabs(fbfi_bend(walk, n) - usual);
        end = change > sharpest ? n : end;
        sharpest = fmax(sharpest, change);
    }
    return end;
}

bool fbfi_next_arc(fbf_stretch *arc, fbfi_walk *walk) {
    for (long n = walk->next; n < (long)walk->log->count; n++) {
        if (n > walk->to) {
            walk->from = walk->next = n;
            walk->to = (long)fbfi_unbroken_to(walk->log, (size_t)n);
        }
        int way = fbfi_sure_way(walk, n);
        if (way == 0 || way == -walk->way || !fbfi_curves_on(walk, n, way))
            continue;
        long first = fbfi_arc_end(walk, n, walk->next, way);
        long last = fbfi_arc_end(walk, n, walk->to, way);
        long lead = 1 + walk->span / 6, trim = 1 + walk->span / 4;
        memset(arc, 0, sizeof *arc);
        arc->first = (size_t)first;
        arc->core_first = (size_t)(first > walk->from ? first + lead : first);
        arc->core_last = (size_t)(last < walk->to ? last - trim : last);
        arc->last = (size_t)last;
        if (last > first + trim && arc->core_last >= arc->core_first + 7) {
            walk->next = last;
            return true;
        }
    }
    return false;
}
