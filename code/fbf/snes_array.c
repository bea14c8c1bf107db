/* Tangled from chapters/B-speed.nw (edit it there; checksum 4032718630) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "snes_array.h"

#if __STDC_HOSTED__
#define FBFI_USES_LANES
#include "lanes.h"
#define fbfi_jumps FBFI_OF_WIDTH(fbfi_jumps)
#define FBFI_WIDEST_JUMPS(...) FBFI_WIDEST(fbfi_jumps, __VA_ARGS__)
#else
#define FBFI_LOOP static
#define FBFI_APART
#define FBFI_WIDEST_JUMPS fbfi_jumps
#endif

static inline fbf_q8_8 fbfi_speed_up(fbf_q8_8 speed, fbf_q8_8 gravity,
                                     fbf_q8_8 cap) {
    speed = fbf_q8_8_add(speed, gravity);
    return (fbf_q8_8)(speed < cap ? speed : cap);
}

static inline void fbfi_move_one(int16_t *pixel, uint8_t *subpixel,
                                 fbf_q8_8 speed) {
    int16_t before = *subpixel;
    int16_t after = (int16_t)((*subpixel + (uint16_t)speed) & 0xFF);
    int moved = fbf_q8_8_to_int(speed, FBF_FLOOR) + (after < before);
    *pixel = fbf_q8_8_add(*pixel, (fbf_q8_8)moved);
    *subpixel = (uint8_t)after;
}

FBFI_LOOP void fbfi_jumps(int16_t *FBFI_APART pixels,
                          uint8_t *FBFI_APART subpixels,
                          fbf_q8_8 *FBFI_APART speeds, size_t count,
                          bool moves_first, fbf_q8_8 gravity, fbf_q8_8 cap) {
    if (moves_first)
        for (size_t n = 0; n < count; n++) {
            fbfi_move_one(pixels + n, subpixels + n, speeds[n]);
            speeds[n] = fbfi_speed_up(speeds[n], gravity, cap);
        }
    else
        for (size_t n = 0; n < count; n++) {
            speeds[n] = fbfi_speed_up(speeds[n], gravity, cap);
            fbfi_move_one(pixels + n, subpixels + n, speeds[n]);
        }
}

#ifdef FBFI_AVX2
#undef FBFI_LANES
#define FBFI_LANES 8

FBFI_LOOP void fbfi_jumps(int16_t *FBFI_APART pixels,
                          uint8_t *FBFI_APART subpixels,
                          fbf_q8_8 *FBFI_APART speeds, size_t count,
                          bool moves_first, fbf_q8_8 gravity, fbf_q8_8 cap) {
    if (moves_first)
        for (size_t n = 0; n < count; n++) {
            fbfi_move_one(pixels + n, subpixels + n, speeds[n]);
            speeds[n] = fbfi_speed_up(speeds[n], gravity, cap);
        }
    else
        for (size_t n = 0; n < count; n++) {
            speeds[n] = fbfi_speed_up(speeds[n], gravity, cap);
            fbfi_move_one(pixels + n, subpixels + n, speeds[n]);
        }
}

#undef FBFI_LANES
#define FBFI_LANES FBFI_BASE_LANES
#endif

fbf_status fbf_snes_array_jump(int16_t *pixels, uint8_t *subpixels,
                               fbf_q8_8 *speeds, size_t count,
                               fbf_method method, fbf_q8_8 gravity,
                               fbf_q8_8 cap) {
    if (method != FBF_EULER && method != FBF_SEMI_IMPLICIT)
        return FBF_BAD_ARGUMENT;
    FBFI_WIDEST_JUMPS(pixels, subpixels, speeds, count, method == FBF_EULER,
                      gravity, cap);
    return FBF_OK;
}
