/* Tangled from chapters/05-fixed-point.nw (edit it there; checksum 2533784117) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "fixed_jump.h"

#include <stdbool.h>

typedef struct fbfi_jump_limits {
    int32_t word, height;
} fbfi_jump_limits;
static const fbfi_jump_limits fbfi_q8_8_limits = {INT16_MAX, 0x7FFFFF};
static const fbfi_jump_limits fbfi_q16_16_limits = {INT32_MAX, INT32_MAX};

static bool fbfi_is_raw_jump(int32_t speed_or_height, int32_t gravity,
                             fbf_method method) {
    return speed_or_height >= 0 && gravity > 0 && fbfi_is_method(method);
}

static int64_t fbfi_raw_apex(int32_t speed, int32_t gravity,
                             fbf_method method) {
    int64_t first = speed;
    if (method != FBF_EULER)
        first -= method == FBF_SEMI_IMPLICIT ? gravity : gravity / 2;
    int64_t rises = first > 0 ? (first + gravity - 1) / gravity : 0;
    return rises * first - gravity * (rises * (rises - 1) / 2);
}

static fbf_status fbfi_checked_apex(int32_t *apex, int32_t speed,
                                    int32_t gravity, fbf_method method,
                                    const fbfi_jump_limits *limits) {
    if (!fbfi_is_raw_jump(speed, gravity, method))
        return FBF_BAD_ARGUMENT;
    int64_t top = fbfi_raw_apex(speed, gravity, method);
    if (top > limits->height)
        return FBF_OUT_OF_RANGE;
    *apex = (int32_t)top;
    return FBF_OK;
}

static fbf_status fbfi_least_speed(int32_t *speed, int32_t height,
                                   int32_t gravity, fbf_method method,
                                   const fbfi_jump_limits *limits) {
    if (!fbfi_is_raw_jump(height, gravity, method))
        return FBF_BAD_ARGUMENT;
    int32_t low = 0, high = limits->word;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (fbfi_raw_apex(middle, gravity, method) >= height)
            high = middle;
        else
            low = middle + 1;
    }
    int64_t top = fbfi_raw_apex(low, gravity, method);
    if (top < height || top > limits->height)
        return FBF_OUT_OF_RANGE;
    *speed = low;
    return FBF_OK;
}

static fbf_status fbfi_retune(int32_t *speed, int32_t *gravity,
                              fbf_method method, uint16_t old_rate,
                              uint16_t new_rate,
                              const fbfi_jump_limits *limits) {
    if (old_rate == 0 || new_rate == 0)
        return FBF_BAD_ARGUMENT;
    int32_t apex;
    fbf_status status =
        fbfi_checked_apex(&apex, *speed, *gravity, method, limits);
    if (status != FBF_OK)
        return status;
    int64_t scaled = fbfi_divide64((int64_t)*gravity * old_rate * old_rate,
                                   (int64_t)new_rate * new_rate, FBF_NEAREST);
    if (scaled == 0 || scaled > limits->word)
        return FBF_OUT_OF_RANGE;
    status = fbfi_least_speed(speed, apex, (int32_t)scaled, method, limits);
    if (status == FBF_OK)
        *gravity = (int32_t)scaled;
    return status;
}

fbf_status fbf_q8_8_jump_apex(fbf_q16_8 *apex, fbf_method method,
                              fbf_q8_8 speed, fbf_q8_8 gravity) {
    return fbfi_checked_apex(apex, speed, gravity, method, &fbfi_q8_8_limits);
}

fbf_status fbf_q8_8_jump_speed_for_height(fbf_q8_8 *speed, fbf_method method,
                                          fbf_q16_8 height, fbf_q8_8 gravity) {
    int32_t least;
    fbf_status status =
        fbfi_least_speed(&least, height, gravity, method, &fbfi_q8_8_limits);
    if (status == FBF_OK)
        *speed = (fbf_q8_8)least;
    return status;
}

fbf_status fbf_q8_8_jump_retune(fbf_q8_8 *speed, fbf_q8_8 *gravity,
                                fbf_method method, uint16_t old_rate,
                                uint16_t new_rate) {
    int32_t v = *speed, g = *gravity;
    fbf_status status =
        fbfi_retune(&v, &g, method, old_rate, new_rate, &fbfi_q8_8_limits);
    *speed = (fbf_q8_8)v;
    *gravity = (fbf_q8_8)g;
    return status;
}

fbf_status fbf_q16_16_jump_apex(fbf_q16_16 *apex, fbf_method method,
                                fbf_q16_16 speed, fbf_q16_16 gravity) {
    return fbfi_checked_apex(apex, speed, gravity, method, &fbfi_q16_16_limits);
}

fbf_status fbf_q16_16_jump_speed_for_height(fbf_q16_16 *speed,
                                            fbf_method method,
                                            fbf_q16_16 height,
                                            fbf_q16_16 gravity) {
    return fbfi_least_speed(speed, height, gravity, method,
                            &fbfi_q16_16_limits);
}

fbf_status fbf_q16_16_jump_retune(fbf_q16_16 *speed, fbf_q16_16 *gravity,
                                  fbf_method method, uint16_t old_rate,
                                  uint16_t new_rate) {
    return fbfi_retune(speed, gravity, method, old_rate, new_rate,
                       &fbfi_q16_16_limits);
}
