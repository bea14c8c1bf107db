/* Tangled from chapters/B-speed.nw (edit it there; checksum 4039694827) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* The console's 8.8 jump step, for many bodies at once. Freestanding. It is
 * plain C that compilers vectorise, and a hosted build has a copy for AVX2. */
#ifndef FBF_SNES_ARRAY_H
#define FBF_SNES_ARRAY_H

#include "method.h"
#include "snes_motion.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* One frame for count bodies, in place, with the bits of fbf_snes_jump_euler or
 * fbf_snes_jump_semi_implicit. Any other method is FBF_BAD_ARGUMENT. The arrays
 * may have any alignment, and must not overlap. */
fbf_status fbf_snes_array_jump(int16_t *pixels, uint8_t *subpixels,
                               fbf_q8_8 *speeds, size_t count,
                               fbf_method method, fbf_q8_8 gravity,
                               fbf_q8_8 cap);

#ifdef __cplusplus
}
#endif

#endif
