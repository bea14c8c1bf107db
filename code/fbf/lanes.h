/* Tangled from chapters/B-speed.nw (edit it there; checksum 2914086009) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Vectors of floats, for the array functions. It is internal.
 *
 * With gcc 9 or later, or clang, a vector has four lanes on SSE2, 64-bit NEON
 * and WebAssembly's SIMD, and eight where the processor turns out to have AVX2.
 * Anywhere else it is one plain float. Define FBF_NO_AVX2 for four lanes at
 * most, or FBF_NO_SIMD for one. */

/* Only the library's own code pays for the intrinsics' header. */
#if !defined(FBF_LANES_H) && \
    (defined(FBFI_USES_LANES) || defined(FBF_IMPLEMENTATION))
#define FBF_LANES_H

#include "strict.h"

#include <stddef.h>
#include <string.h>

#if (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 9)) && \
    (defined(__SSE2_MATH__) || defined(__wasm_simd128__) ||         \
     (defined(__aarch64__) && defined(__ARM_NEON))) &&              \
    !defined(FBF_NO_SIMD)
#define FBFI_BASE_LANES 4
#else
#define FBFI_BASE_LANES 1
#endif

/* MinGW's gcc does not align the stack for eight lanes. */
#if FBFI_BASE_LANES == 4 && defined(__x86_64__) && !defined(FBF_NO_AVX2) && \
    (defined(__clang__) || !defined(_WIN32))
#define FBFI_AVX2
#endif

#if FBFI_BASE_LANES == 4 && defined(__SSE2_MATH__)
#define FBFI_SSE2
#include <immintrin.h>
#endif

/* Code for vectors is compiled once for each value of FBFI_LANES, which is
 * joined to each of its names. */
#define FBFI_LANES FBFI_BASE_LANES
#define FBFI_PASTE(name, lanes) name##lanes
#define FBFI_PASTE_VALUE(name, lanes) FBFI_PASTE(name, lanes)
#define FBFI_OF_WIDTH(name) FBFI_PASTE_VALUE(name, FBFI_LANES)

#define fbfi_floats FBFI_OF_WIDTH(fbfi_floats)
#define fbfi_mask FBFI_OF_WIDTH(fbfi_mask)
#define fbfi_vall FBFI_OF_WIDTH(fbfi_vall)       /* x in every lane */
#define fbfi_vload FBFI_OF_WIDTH(fbfi_vload)     /* at any alignment */
#define fbfi_vstore FBFI_OF_WIDTH(fbfi_vstore)   /* likewise */
#define fbfi_vhold FBFI_OF_WIDTH(fbfi_vhold)     /* loads, for several uses */
#define fbfi_vget FBFI_OF_WIDTH(fbfi_vget)       /* loads the first few lanes */
#define fbfi_vput FBFI_OF_WIDTH(fbfi_vput)       /* stores them */
#define fbfi_vpick FBFI_OF_WIDTH(fbfi_vpick)     /* which ? yes : no */
#define fbfi_vmax FBFI_OF_WIDTH(fbfi_vmax)       /* a > b ? a : b */
#define fbfi_vmin FBFI_OF_WIDTH(fbfi_vmin)       /* a < b ? a : b */
#define fbfi_vfma FBFI_OF_WIDTH(fbfi_vfma)       /* a * b + c, perhaps fused */
#define fbfi_vshift FBFI_OF_WIDTH(fbfi_vshift)   /* low bits to the exponent */
#define fbfi_vstored FBFI_OF_WIDTH(fbfi_vstored) /* fbfi_stored_float */

/* x, but 0 in the lanes where p and q have the same bits. */
#define fbfi_vzero_where FBFI_OF_WIDTH(fbfi_vzero_where)

/* A plain kernel is not given FMA, so that it rounds as a single call does. */
#define FBFI_KERNEL FBFI_OF_WIDTH(FBFI_KERNEL)
#define FBFI_KERNEL1 static inline
#define FBFI_KERNEL4 static inline
#define FBFI_KERNEL8 __attribute__((target("avx2"))) static inline
#define FBFI_FUSED_KERNEL FBFI_OF_WIDTH(FBFI_FUSED_KERNEL)
#define FBFI_FUSED_KERNEL1 static inline
#define FBFI_FUSED_KERNEL4 static inline
#define FBFI_FUSED_KERNEL8 __attribute__((target("avx2,fma"))) static inline

#if FBFI_BASE_LANES == 4 && !defined(__clang__)
#define FBFI_UNROLL _Pragma("GCC unroll 4")
#else
#define FBFI_UNROLL
#endif

/* clang writes out a short loop of fixed length unasked. */
#if defined(__GNUC__) && __GNUC__ >= 9 && !defined(__clang__)
#define FBFI_UNROLL_BLOCK _Pragma("GCC unroll 16")
#else
#define FBFI_UNROLL_BLOCK
#endif

/* clang would vectorise across the blocks, and shuffle, not within each. */
#ifdef __clang__
#define FBFI_EACH_BLOCK _Pragma("clang loop vectorize(disable)")
#else
#define FBFI_EACH_BLOCK
#endif

/* A kernel that the compiler is to vectorise, as clang does unasked. */
#if defined(__GNUC__) && __GNUC__ >= 9 && !defined(__clang__)
#define FBFI_LOOP __attribute__((optimize("tree-vectorize"))) FBFI_KERNEL
#else
#define FBFI_LOOP FBFI_KERNEL
#endif

/* C's restrict, for C++ too. */
#if defined(__GNUC__) || defined(_MSC_VER)
#define FBFI_APART __restrict
#else
#define FBFI_APART
#endif

/* Left to itself, gcc loads a vector again for each use. */
#if defined(FBFI_SSE2) && !defined(__clang__)
/* clang-format off */
#define FBFI_LOAD_ONCE(v) __asm__("" : "+x"(v))
/* clang-format on */
#else
#define FBFI_LOAD_ONCE(v) (void)(v)
#endif

/* Calls the widest form of a kernel that this processor can run. */
#ifdef FBFI_AVX2
#define FBFI_HAS_AVX2 \
    (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
#define FBFI_WIDEST(name, ...) (FBFI_HAS_AVX2 ? name##8 : name##4)(__VA_ARGS__)
#else
#define FBFI_WIDEST(name, ...) name(__VA_ARGS__)
#endif

FBFI_BEGIN_STRICT

#if FBFI_BASE_LANES == 4
typedef float fbfi_floats __attribute__((vector_size(4 * FBFI_LANES)));
typedef int32_t fbfi_mask __attribute__((vector_size(4 * FBFI_LANES)));

FBFI_KERNEL fbfi_floats fbfi_vpick(fbfi_mask which, fbfi_floats yes,
                                   fbfi_floats no) {
    return (fbfi_floats)((which & (fbfi_mask)yes) | (~which & (fbfi_mask)no));
}

FBFI_KERNEL fbfi_floats fbfi_vshift(fbfi_floats x) {
    typedef uint32_t bits __attribute__((vector_size(4 * FBFI_LANES)));
    return (fbfi_floats)((bits)x << 23);
}

FBFI_KERNEL fbfi_floats fbfi_vzero_where(fbfi_floats x, fbfi_floats p,
                                         fbfi_floats q) {
    return (fbfi_floats)((fbfi_mask)x & ~((fbfi_mask)p == (fbfi_mask)q));
}

FBFI_KERNEL fbfi_floats fbfi_vstored(fbfi_floats x) {
    return x;
}
#else
typedef float fbfi_floats;

FBFI_KERNEL float fbfi_vshift(float x) {
    uint32_t bits = fbfi_float_bits(x) << 23;
    memcpy(&x, &bits, sizeof x);
    return x;
}

/* By a mask, since a branch would keep the compiler from vectorising. */
FBFI_KERNEL float fbfi_vzero_where(float x, float p, float q) {
    uint32_t differ = fbfi_float_bits(p) != fbfi_float_bits(q);
    uint32_t bits = fbfi_float_bits(x) & (0 - differ);
    memcpy(&x, &bits, sizeof x);
    return x;
}

FBFI_KERNEL float fbfi_vstored(float x) {
    return fbfi_stored_float(x);
}
#endif

FBFI_KERNEL fbfi_floats fbfi_vall(float x) {
    const fbfi_floats zero = {0};
    return x - zero;
}

FBFI_KERNEL fbfi_floats fbfi_vload(const float *from) {
    fbfi_floats x;
    memcpy(&x, from, sizeof x);
    return x;
}

FBFI_KERNEL fbfi_floats fbfi_vhold(const float *from) {
    fbfi_floats x = fbfi_vload(from);
    FBFI_LOAD_ONCE(x);
    return x;
}

FBFI_KERNEL void fbfi_vstore(float *to, fbfi_floats x) {
    memcpy(to, &x, sizeof x);
}

FBFI_KERNEL fbfi_floats fbfi_vget(const float *from, size_t count) {
    float padded[FBFI_LANES] = {0};
    memcpy(padded, from, count * sizeof *from);
    return fbfi_vload(padded);
}

FBFI_KERNEL void fbfi_vput(float *to, fbfi_floats x, size_t count) {
    memcpy(to, &x, count * sizeof *to);
}

FBFI_KERNEL fbfi_floats fbfi_vfma(fbfi_floats a, fbfi_floats b, fbfi_floats c) {
    return a * b + c;
}

#if FBFI_BASE_LANES == 4
/* For processors whose own maximum and minimum treat NaN in another way. */
FBFI_KERNEL fbfi_floats fbfi_vpick_max(fbfi_floats a, fbfi_floats b) {
    return fbfi_vpick(a > b, a, b);
}

FBFI_KERNEL fbfi_floats fbfi_vpick_min(fbfi_floats a, fbfi_floats b) {
    return fbfi_vpick(a < b, a, b);
}
#endif

FBFI_KERNEL fbfi_floats fbfi_vmax(fbfi_floats a, fbfi_floats b) {
#if FBFI_BASE_LANES == 1
    return FBFI_RARELY(!(a > b)) ? b : a;
#elif defined(FBFI_SSE2)
    return _mm_max_ps(a, b);
#else
    return fbfi_vpick_max(a, b);
#endif
}

FBFI_KERNEL fbfi_floats fbfi_vmin(fbfi_floats a, fbfi_floats b) {
#if FBFI_BASE_LANES == 1
    return FBFI_RARELY(!(a < b)) ? b : a;
#elif defined(FBFI_SSE2)
    return _mm_min_ps(a, b);
#else
    return fbfi_vpick_min(a, b);
#endif
}

#ifdef FBFI_AVX2
#undef FBFI_LANES
#define FBFI_LANES 8

typedef float fbfi_floats __attribute__((vector_size(4 * FBFI_LANES)));
typedef int32_t fbfi_mask __attribute__((vector_size(4 * FBFI_LANES)));

FBFI_KERNEL fbfi_floats fbfi_vpick(fbfi_mask which, fbfi_floats yes,
                                   fbfi_floats no) {
    return (fbfi_floats)((which & (fbfi_mask)yes) | (~which & (fbfi_mask)no));
}

FBFI_KERNEL fbfi_floats fbfi_vshift(fbfi_floats x) {
    typedef uint32_t bits __attribute__((vector_size(4 * FBFI_LANES)));
    return (fbfi_floats)((bits)x << 23);
}

FBFI_KERNEL fbfi_floats fbfi_vzero_where(fbfi_floats x, fbfi_floats p,
                                         fbfi_floats q) {
    return (fbfi_floats)((fbfi_mask)x & ~((fbfi_mask)p == (fbfi_mask)q));
}

FBFI_KERNEL fbfi_floats fbfi_vstored(fbfi_floats x) {
    return x;
}

FBFI_KERNEL fbfi_floats fbfi_vall(float x) {
    const fbfi_floats zero = {0};
    return x - zero;
}

FBFI_KERNEL fbfi_floats fbfi_vload(const float *from) {
    fbfi_floats x;
    memcpy(&x, from, sizeof x);
    return x;
}

FBFI_KERNEL fbfi_floats fbfi_vhold(const float *from) {
    fbfi_floats x = fbfi_vload(from);
    FBFI_LOAD_ONCE(x);
    return x;
}

FBFI_KERNEL void fbfi_vstore(float *to, fbfi_floats x) {
    memcpy(to, &x, sizeof x);
}

FBFI_KERNEL fbfi_floats fbfi_vget(const float *from, size_t count) {
    float padded[FBFI_LANES] = {0};
    memcpy(padded, from, count * sizeof *from);
    return fbfi_vload(padded);
}

FBFI_KERNEL void fbfi_vput(float *to, fbfi_floats x, size_t count) {
    memcpy(to, &x, count * sizeof *to);
}

FBFI_FUSED_KERNEL __m256 fbfi_vfma(__m256 a, __m256 b, __m256 c) {
    return _mm256_fmadd_ps(a, b, c);
}

FBFI_KERNEL __m256 fbfi_vmax(__m256 a, __m256 b) {
    return _mm256_max_ps(a, b);
}

FBFI_KERNEL __m256 fbfi_vmin(__m256 a, __m256 b) {
    return _mm256_min_ps(a, b);
}

#undef FBFI_LANES
#define FBFI_LANES FBFI_BASE_LANES
#endif

FBFI_END_STRICT

#endif
