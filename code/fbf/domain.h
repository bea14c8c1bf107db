/* Tangled from chapters/04-jump.nw (edit it there; checksum 1018516314) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* The tests that the float modules make of their arguments. NaN and infinity
 * fail them all. It is internal. */
#ifndef FBF_DOMAIN_H
#define FBF_DOMAIN_H

#include "strict.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

FBFI_BEGIN_STRICT

static inline bool fbfi_is_positive(double x) {
    return x > 0 && x <= DBL_MAX;
}

static inline bool fbfi_is_size(double x) {
    return x >= 0 && x <= DBL_MAX;
}

static inline bool fbfi_is_count(double x) {
    return x >= 0 && fmod(x, 1) == 0;
}

FBFI_END_STRICT

#endif
