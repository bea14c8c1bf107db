/* Tangled from chapters/12-logs.nw (edit it there; checksum 3983492138) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "retime_steps.h"

#include "strict.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

double fbfi_tick_miss(fbfi_paces d, double ticks) {
    return fabs(d.own - ticks * (d.before + d.next) / 2);
}

int fbfi_ticks_shown(fbfi_paces d) {
    bool in_line = fabs(d.own - (d.previous + d.next) / 2) <= d.clear;
    double due = d.before + 2 * d.gravity, half = (d.next - d.gravity) / 2;
    d.next = 4 * fabs(half - due) < fabs(d.next - due) ? half : d.next;
    double change = d.next - d.before, least = INFINITY, second = INFINITY;
    int best = 0;
    for (int k = d.own == 0 ? 0 : 1; k <= 4; k++) {
        double off = fmin(fabs(change), fabs(change - (k + 1) * d.gravity));
        double miss = fbfi_tick_miss(d, k) + off / 2;
        second = fmin(second, fmax(miss, least));
        best = miss < least ? k : best;
        least = fmin(least, miss);
    }
    bool sure = second > fmax(5 * least, d.clear) && (best == 1 || !in_line);
    return sure ? best : -1;
}

bool fbfi_is_spike(fbfi_paces d) {
    double out = d.own - d.before, back = d.last - d.next;
    double size = fmin(fabs(out), fabs(back));
    return size > d.clear && fabs(out - back) < size &&
           2 * fabs(d.last - d.before) < size;
}
