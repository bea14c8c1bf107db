/* Tangled from chapters/08-lerp.nw (edit it there; checksum 2857686505) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Keeps the float modules right under any compiler options. It is internal.
 *
 * A game built with -ffast-math, -Ofast or /fp:fast may include every header.
 * The float modules' .c files refuse those options: add -fno-fast-math (or
 * /fp:precise) for those files alone, or for the one that defines
 * FBF_IMPLEMENTATION. The fixed-point modules take any options. Linking with
 * -ffast-math also makes the processor treat subnormal numbers as 0. */
#ifndef FBF_STRICT_H
#define FBF_STRICT_H

#include <float.h>
#include <stdint.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST) ||                 \
    defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
    (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#define FBFI_FAST_MATH
#endif

/* clang defines no macro for -funsafe-math-optimizations, so it gets its
 * pragmas always, on the processor where every recent release has them. */
#if defined(__clang__) && __clang_major__ >= 13 && defined(__x86_64__)
#define FBFI_CLANG_PRAGMAS
#endif

/* Between these two, arithmetic is done as it is written. They do not reach
 * isnan, isinf, isfinite, fmin, fmax or a comparison with a NaN. */
/* clang-format off */
#if defined(FBFI_CLANG_PRAGMAS) || \
    (defined(__clang__) && defined(FBFI_FAST_MATH))
#define FBFI_BEGIN_STRICT \
    _Pragma("float_control(precise, on, push)") _Pragma("clang fp contract(off)")
#define FBFI_END_STRICT _Pragma("float_control(pop)")
#elif defined(FBFI_FAST_MATH) && defined(_MSC_VER)
#define FBFI_BEGIN_STRICT __pragma(float_control(precise, on, push))
#define FBFI_END_STRICT __pragma(float_control(pop))
#elif defined(FBFI_FAST_MATH)
#define FBFI_BEGIN_STRICT _Pragma("GCC push_options") \
    _Pragma("GCC optimize(\"no-fast-math,no-finite-math-only,signed-zeros,\
no-unsafe-math-optimizations,no-associative-math,no-reciprocal-math,\
fp-contract=off\")")
#define FBFI_END_STRICT _Pragma("GCC pop_options")
#else
#define FBFI_BEGIN_STRICT
#define FBFI_END_STRICT
#endif

/* Stops the compiler if it has been allowed to change the answers. */
#if defined(FBFI_FAST_MATH) && defined(_MSC_VER) && !defined(__clang__)
#define FBFI_REFUSE_FAST_MATH \
    typedef char fbfi_compile_this_file_with_fp_precise_not_fp_fast[-1];
#elif defined(FBFI_FAST_MATH)
#define FBFI_REFUSE_FAST_MATH \
    _Pragma("GCC error \"this file of fbf does not support -ffast-math. Add \
-fno-fast-math for it alone; the rest of your game may keep the option\"")
#elif defined(FBFI_CLANG_PRAGMAS)
#define FBFI_REFUSE_FAST_MATH \
    _Pragma("float_control(except, on, push) /* add -fno-fast-math */") \
    _Pragma("float_control(pop)")
#else
#define FBFI_REFUSE_FAST_MATH
#endif
/* clang-format on */

#define FBFI_PI 3.14159265358979323846

/* The condition, with a hint that it is seldom true. */
#ifdef __GNUC__
#define FBFI_RARELY(condition) __builtin_expect(condition, 0)
#else
#define FBFI_RARELY(condition) (condition)
#endif

/* x87 arithmetic keeps extra digits, even through a cast, until a value is
 * stored in memory. */
#if FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#define FBFI_IN_MEMORY volatile
#else
#define FBFI_IN_MEMORY
#endif

FBFI_BEGIN_STRICT

/* x with no more digits or range than a float has. */
static inline float fbfi_stored_float(float x) {
    FBFI_IN_MEMORY float stored = x;
    return stored;
}

/* The float nearest to x, for code that goes on to use it as a double. After a
 * mere cast, gcc 12's vectorizer can drop both conversions of a pair. */
static inline float fbfi_narrow(double x) {
    volatile float stored = (float)x;
    return stored;
}

/* x with no more digits or range than a double has. */
static inline double fbfi_stored_double(double x) {
    FBFI_IN_MEMORY double stored = x;
    return stored;
}

static inline uint32_t fbfi_float_bits(float x) {
    union {
        float value;
        uint32_t bits;
    } as = {x};
    return as.bits;
}

/* Whether 0 <= t < 1, and t is not -0. */
static inline int fbfi_is_fraction(float t) {
    return fbfi_float_bits(t) < fbfi_float_bits(1);
}

/* isnan. Under -ffast-math no comparison can be trusted with a NaN. */
static inline int fbfi_is_nan(double x) {
#ifdef FBFI_FAST_MATH
    if (sizeof x == sizeof(uint64_t)) {
        union {
            double value;
            uint64_t bits;
        } as = {x};
        return (as.bits & UINT64_MAX / 2) > UINT64_C(0x7FF0000000000000);
    }
    /* The AVR's double is a float. */
    return (fbfi_float_bits((float)x) & UINT32_MAX / 2) > UINT32_C(0x7F800000);
#else
    return x != x;
#endif
}

FBFI_END_STRICT

#endif
