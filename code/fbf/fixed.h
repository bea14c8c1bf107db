/* Tangled from chapters/05-fixed-point.nw (edit it there; checksum 2923801208) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* 8.8 and 16.16 arithmetic. Freestanding: no C library, no floating point at
 * run time, and the same results whether int has 16 bits or more. */
#ifndef FBF_FIXED_H
#define FBF_FIXED_H

#include "status.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A count of 256ths, from -128 to 127.99609375. */
typedef int16_t fbf_q8_8;
/* A count of 65536ths, from -32768 to just under 32768. */
typedef int32_t fbf_q16_16;

/* The raw words of 1, and of the least and greatest 8.8 numbers. */
#define FBF_Q8_8_ONE 256
#define FBF_Q8_8_MIN INT16_MIN
#define FBF_Q8_8_MAX INT16_MAX

/* The raw words of 1, and of the least and greatest 16.16 numbers. */
#define FBF_Q16_16_ONE INT32_C(65536)
#define FBF_Q16_16_MIN INT32_MIN
#define FBF_Q16_16_MAX INT32_MAX

/* A count of 256ths with 16 whole bits: the position that goes with an 8.8
 * speed. It runs from -32768 to just under 32768. */
typedef int32_t fbf_q16_8;

/* Which neighbour replaces a value that lies between two. Any other number
 * given as a rule acts as FBF_FLOOR. */
typedef enum fbf_rounding {
    FBF_FLOOR,    /* the lower, as an arithmetic shift chooses */
    FBF_TRUNCATE, /* the one towards zero, as C's division chooses */
    FBF_NEAREST   /* the nearer; a tie goes away from zero */
} fbf_rounding;

#define FBFI_NEAREST(x, least, most)   \
    ((x) <= (double)(least)  ? (least) \
     : (x) >= (double)(most) ? (most)  \
                             : ((int64_t)(2 * (x)) + ((x) < 0 ? -1 : 1)) / 2)

/* The 8.8 number nearest to the constant x, for a static initialiser. One out
 * of range stops at the nearer end. x is evaluated more than once. */
#define FBF_Q8_8(x) ((fbf_q8_8)FBFI_NEAREST(256.0 * (x), INT16_MIN, INT16_MAX))

/* FBF_Q8_8 for 16.16. Where double has only 32 bits, as on the AVR, the
 * compiler keeps just the first 24 significant bits of x. */
#define FBF_Q16_16(x) \
    ((fbf_q16_16)FBFI_NEAREST(65536.0 * (x), INT32_MIN, INT32_MAX))

/* n / 2^bits, for bits <= 30 and an n with room for the bias. */
static inline int32_t fbfi_shift32(int32_t n, unsigned bits,
                                   fbf_rounding rule) {
    int32_t d = INT32_C(1) << bits;
    if (rule == FBF_TRUNCATE && n < 0)
        n += d - 1;
    else if (rule == FBF_NEAREST)
        n += (d - (n < 0)) / 2;
    return n < 0 ? -1 - ((-1 - n) >> bits) : n >> bits;
}

/* n / 2^bits, for bits <= 62 and an n with room for the bias. */
static inline int64_t fbfi_shift64(int64_t n, unsigned bits,
                                   fbf_rounding rule) {
    int64_t d = INT64_C(1) << bits;
    if (rule == FBF_TRUNCATE && n < 0)
        n += d - 1;
    else if (rule == FBF_NEAREST)
        n += (d - (n < 0)) / 2;
    return n < 0 ? -1 - ((-1 - n) >> bits) : n >> bits;
}

/* n / d, for d != 0 and an n with room for the bias. */
int64_t fbfi_divide64(int64_t n, int64_t d, fbf_rounding rule);

/* Each stores raw if it fits, and otherwise reports FBF_OUT_OF_RANGE. */
fbf_status fbfi_q8_8_store(fbf_q8_8 *word, int64_t raw);
fbf_status fbfi_q16_16_store(fbf_q16_16 *word, int64_t raw);

/* The number whose two's complement word is bits: 0xFF00 is -1. */
static inline fbf_q8_8 fbf_q8_8_from_bits(uint16_t bits) {
    return (fbf_q8_8)(bits <= INT16_MAX ? bits : bits - INT32_C(65536));
}

/* a + b, wrapping by 256 if it is out of range. */
static inline fbf_q8_8 fbf_q8_8_add(fbf_q8_8 a, fbf_q8_8 b) {
    return fbf_q8_8_from_bits((uint16_t)((int32_t)a + b));
}

/* a - b, wrapping by 256 if it is out of range. */
static inline fbf_q8_8 fbf_q8_8_sub(fbf_q8_8 a, fbf_q8_8 b) {
    return fbf_q8_8_from_bits((uint16_t)((int32_t)a - b));
}

/* The 8.8 number nearest to a count of 256ths that may be out of range. */
static inline fbf_q8_8 fbf_q8_8_saturate(int32_t raw) {
    raw = raw < FBF_Q8_8_MIN ? FBF_Q8_8_MIN : raw;
    return (fbf_q8_8)(raw > FBF_Q8_8_MAX ? FBF_Q8_8_MAX : raw);
}

/* a + b, stopping at the nearer end of the range. */
static inline fbf_q8_8 fbf_q8_8_add_sat(fbf_q8_8 a, fbf_q8_8 b) {
    return fbf_q8_8_saturate((int32_t)a + b);
}

/* a - b, stopping at the nearer end of the range. */
static inline fbf_q8_8 fbf_q8_8_sub_sat(fbf_q8_8 a, fbf_q8_8 b) {
    return fbf_q8_8_saturate((int32_t)a - b);
}

/* x / 2^bits, for any number of bits. FBF_FLOOR is the arithmetic shift; the
 * other two rules are symmetric about zero. */
static inline fbf_q8_8 fbf_q8_8_shift_right(fbf_q8_8 x, unsigned bits,
                                            fbf_rounding rule) {
    return (fbf_q8_8)fbfi_shift32(x, bits < 30 ? bits : 30, rule);
}

/* x * 2^bits, for any number of bits. A result out of range wraps. */
static inline fbf_q8_8 fbf_q8_8_shift_left(fbf_q8_8 x, unsigned bits) {
    return fbf_q8_8_from_bits((uint16_t)(bits < 16 ? (uint32_t)x << bits : 0));
}

/* a * b, rounded once by the rule, and wrapping if it is out of range. */
static inline fbf_q8_8 fbf_q8_8_mul(fbf_q8_8 a, fbf_q8_8 b, fbf_rounding rule) {
    return fbf_q8_8_from_bits((uint16_t)fbfi_shift32((int32_t)a * b, 8, rule));
}

/* a * b, rounded once by the rule, and stopping at the range's nearer end. */
static inline fbf_q8_8 fbf_q8_8_mul_sat(fbf_q8_8 a, fbf_q8_8 b,
                                        fbf_rounding rule) {
    return fbf_q8_8_saturate(fbfi_shift32((int32_t)a * b, 8, rule));
}

/* a / b, rounded once by the rule. The scales cancel, so a and b may as well
 * be whole numbers: 1 and 10 give a tenth. FBF_DIVIDE_BY_ZERO if b is 0, and
 * FBF_OUT_OF_RANGE if the rounded quotient does not fit. */
fbf_status fbf_q8_8_div(fbf_q8_8 *quotient, fbf_q8_8 a, fbf_q8_8 b,
                        fbf_rounding rule);

/* a + (b - a) t, with the step from a rounded to nearest: exactly a at t = 0
 * and b at t = 1. t is not clamped, and a result out of range wraps. */
static inline fbf_q8_8 fbf_q8_8_lerp(fbf_q8_8 a, fbf_q8_8 b, fbf_q8_8 t) {
    int32_t step = fbfi_shift32(((int32_t)b - a) * t, 8, FBF_NEAREST);
    return fbf_q8_8_from_bits((uint16_t)(a + step));
}

/* x as a whole number, from -128 to 128. */
static inline int16_t fbf_q8_8_to_int(fbf_q8_8 x, fbf_rounding rule) {
    return fbf_q8_8_shift_right(x, 8, rule);
}

/* The whole number n. One out of range stops at the nearer end. */
static inline fbf_q8_8 fbf_q8_8_from_int(int32_t n) {
    return fbf_q8_8_saturate(fbf_q8_8_saturate(n) * INT32_C(256));
}

/* The number whose two's complement word is bits: 0xFFFF0000 is -1. */
static inline fbf_q16_16 fbf_q16_16_from_bits(uint32_t bits) {
    return (fbf_q16_16)(bits <= INT32_MAX ? bits : bits - INT64_C(0x100000000));
}

/* a + b, wrapping by 65536 if it is out of range. */
static inline fbf_q16_16 fbf_q16_16_add(fbf_q16_16 a, fbf_q16_16 b) {
    return fbf_q16_16_from_bits((uint32_t)a + (uint32_t)b);
}

/* a - b, wrapping by 65536 if it is out of range. */
static inline fbf_q16_16 fbf_q16_16_sub(fbf_q16_16 a, fbf_q16_16 b) {
    return fbf_q16_16_from_bits((uint32_t)a - (uint32_t)b);
}

/* The 16.16 number nearest to a count of 65536ths that may be out of range. */
static inline fbf_q16_16 fbf_q16_16_saturate(int64_t raw) {
    raw = raw < FBF_Q16_16_MIN ? FBF_Q16_16_MIN : raw;
    return (fbf_q16_16)(raw > FBF_Q16_16_MAX ? FBF_Q16_16_MAX : raw);
}

/* a + b, stopping at the nearer end of the range. */
static inline fbf_q16_16 fbf_q16_16_add_sat(fbf_q16_16 a, fbf_q16_16 b) {
    return fbf_q16_16_saturate((int64_t)a + b);
}

/* a - b, stopping at the nearer end of the range. */
static inline fbf_q16_16 fbf_q16_16_sub_sat(fbf_q16_16 a, fbf_q16_16 b) {
    return fbf_q16_16_saturate((int64_t)a - b);
}

/* x / 2^bits, as fbf_q8_8_shift_right. */
static inline fbf_q16_16 fbf_q16_16_shift_right(fbf_q16_16 x, unsigned bits,
                                                fbf_rounding rule) {
    return (fbf_q16_16)fbfi_shift64(x, bits < 62 ? bits : 62, rule);
}

/* x * 2^bits, for any number of bits. A result out of range wraps. */
static inline fbf_q16_16 fbf_q16_16_shift_left(fbf_q16_16 x, unsigned bits) {
    uint32_t scale = bits < 32 ? UINT32_C(1) << bits : 0;
    return fbf_q16_16_from_bits((uint32_t)x * scale);
}

/* a * b, rounded once by the rule, and wrapping if it is out of range. */
static inline fbf_q16_16 fbf_q16_16_mul(fbf_q16_16 a, fbf_q16_16 b,
                                        fbf_rounding rule) {
    int64_t product = fbfi_shift64((int64_t)a * b, 16, rule);
    return fbf_q16_16_from_bits((uint32_t)product);
}

/* a * b, rounded once by the rule, and stopping at the range's nearer end. */
static inline fbf_q16_16 fbf_q16_16_mul_sat(fbf_q16_16 a, fbf_q16_16 b,
                                            fbf_rounding rule) {
    return fbf_q16_16_saturate(fbfi_shift64((int64_t)a * b, 16, rule));
}

/* a / b, with the rounding and the failures of fbf_q8_8_div. */
fbf_status fbf_q16_16_div(fbf_q16_16 *quotient, fbf_q16_16 a, fbf_q16_16 b,
                          fbf_rounding rule);

/* a + (b - a) t, as fbf_q8_8_lerp. */
static inline fbf_q16_16 fbf_q16_16_lerp(fbf_q16_16 a, fbf_q16_16 b,
                                         fbf_q16_16 t) {
    int64_t step = fbfi_shift64(((int64_t)b - a) * t, 16, FBF_NEAREST);
    return fbf_q16_16_from_bits((uint32_t)(a + step));
}

/* x as a whole number, from -32768 to 32768. */
static inline int32_t fbf_q16_16_to_int(fbf_q16_16 x, fbf_rounding rule) {
    return fbf_q16_16_shift_right(x, 16, rule);
}

/* The whole number n. One out of range stops at the nearer end. */
static inline fbf_q16_16 fbf_q16_16_from_int(int32_t n) {
    return fbf_q16_16_saturate(n * INT64_C(65536));
}

/* Exactly x. */
static inline fbf_q16_16 fbf_q16_16_from_q8_8(fbf_q8_8 x) {
    return x * INT32_C(256);
}

/* x rounded by the rule. One out of range stops at the nearer end. */
static inline fbf_q8_8 fbf_q8_8_from_q16_16(fbf_q16_16 x, fbf_rounding rule) {
    return fbf_q8_8_saturate(fbf_q16_16_shift_right(x, 8, rule));
}

#ifdef __cplusplus
}
#endif

#endif
