/* Tangled from chapters/09-easing.nw (edit it there; checksum 440460178) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "bezier.h"

#include "ease.h"

FBFI_REFUSE_FAST_MATH

#define FBFI_GRID (1.0 / 65536)

static double fbfi_bezier_cubic(double p1, double p2, double s) {
    double u = 1 - s;
    return 3 * u * s * (u * p1 + s * p2) + s * s * s;
}

double fbfi_bezier_guess(double x1, double x2, double x) {
    double c = 3 * x1, b = 3 * x2 - 2 * c, a = 1 - b - c, s = x, move = 1;
    for (int tries = 0; tries < 5 && fabs(move) > 0.01; tries++) {
        double miss = (a * s + b) * (s * s) + (c * s - x);
        double slope = 3 * a * (s * s) + (2 * b * s + c), bend = 3 * a * s + b;
        move = miss * slope / (slope * slope - miss * bend);
        s -= move;
    }
    return s > 0 && s < 1 ? (int32_t)(s / FBFI_GRID) * FBFI_GRID : 0;
}

float fbf_bezier_at(float t, const fbf_bezier *handles) {
    if (t >= 1)
        return 1;
    double x = fbfi_ease_clamp(t);
    double x1 = fbfi_ease_clamp(handles->x1), y1 = handles->y1;
    double x2 = fbfi_ease_clamp(handles->x2), y2 = handles->y2;
    double s = fbfi_bezier_guess(x1, x2, x), width = FBFI_GRID;
    if (x < fbfi_bezier_cubic(x1, x2, s) ||
        x >= fbfi_bezier_cubic(x1, x2, s + width)) {
        s = 0;
        width = 1;
        for (int halving = 0; halving < 16; halving++) {
            width /= 2;
            if (fbfi_bezier_cubic(x1, x2, s + width) <= x)
                s += width;
        }
    }
    double left = fbfi_bezier_cubic(x1, x2, s);
    double right = fbfi_bezier_cubic(x1, x2, s + width);
    double low = fbfi_bezier_cubic(y1, y2, s);
    double high = fbfi_bezier_cubic(y1, y2, s + width);
    return (float)(low + (high - low) * ((x - left) / (right - left)));
}
