/* Tangled from chapters/06-snes.nw (edit it there; checksum 1835499818) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* The arithmetic of the Super Nintendo, bit for bit. Freestanding.
 *
 * Each instruction takes any operand, and in 8-bit mode uses its low byte.
 * Not modelled: memory, X and Y, interrupts, decimal mode, the helpers' delays
 * and shared registers, and the PPU's use of its multiplier in Mode 7. */
#ifndef FBF_SNES_H
#define FBF_SNES_H

#include "fixed.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The part of a 65816 that does arithmetic. Start it as FBF_SNES_CPU_START. */
typedef struct fbf_snes_cpu {
    uint16_t a;
    bool m; /* 8-bit mode: a's high byte is kept, and takes no part */
    bool n; /* negative: the top bit of the result */
    bool v; /* overflow: the result is wrong as a signed number */
    bool z; /* zero */
    bool c; /* carry: the bit that fell off the end */
} fbf_snes_cpu;

/* clang-format off */
/* Sixteen bits wide, and all clear. */
#define FBF_SNES_CPU_START \
    {0, false, false, false, false, false}
/* clang-format on */

static inline uint16_t fbfi_snes_top(const fbf_snes_cpu *cpu) {
    return cpu->m ? 0x80 : 0x8000;
}

/* A = operand. Sets N and Z. */
static inline void fbf_snes_lda(fbf_snes_cpu *cpu, uint16_t operand) {
    uint16_t mask = cpu->m ? 0xFF : 0xFFFF;
    cpu->a = (uint16_t)((cpu->a & (mask ^ 0xFFFFU)) | (operand & mask));
    cpu->n = (operand & fbfi_snes_top(cpu)) != 0;
    cpu->z = (operand & mask) == 0;
}

/* A += operand + C. Sets N, V, Z and C. */
static inline void fbf_snes_adc(fbf_snes_cpu *cpu, uint16_t operand) {
    uint32_t top = fbfi_snes_top(cpu), mask = 2 * top - 1;
    uint32_t a = cpu->a & mask, b = operand & mask, sum = a + b + cpu->c;
    cpu->c = sum > mask;
    cpu->v = ((a ^ sum) & (b ^ sum) & top) != 0;
    fbf_snes_lda(cpu, (uint16_t)sum);
}

/* A -= operand + (1 - C). Sets N, V, Z and C. */
static inline void fbf_snes_sbc(fbf_snes_cpu *cpu, uint16_t operand) {
    fbf_snes_adc(cpu, (uint16_t)(operand ^ 0xFFFFU));
}

/* Sets N, Z and C by A - operand. */
static inline void fbf_snes_cmp(fbf_snes_cpu *cpu, uint16_t operand) {
    fbf_snes_cpu before = *cpu;
    cpu->c = true;
    fbf_snes_sbc(cpu, operand);
    cpu->a = before.a;
    cpu->v = before.v;
}

/* Left by one place. Sets N, Z and C. */
static inline void fbf_snes_rol(fbf_snes_cpu *cpu) {
    bool out = (cpu->a & fbfi_snes_top(cpu)) != 0;
    fbf_snes_lda(cpu, (uint16_t)(2U * cpu->a + cpu->c));
    cpu->c = out;
}

/* Right by one place. Sets N, Z and C. */
static inline void fbf_snes_ror(fbf_snes_cpu *cpu) {
    uint32_t top = fbfi_snes_top(cpu), a = cpu->a & (2 * top - 1);
    fbf_snes_lda(cpu, (uint16_t)(a / 2 + (cpu->c ? top : 0)));
    cpu->c = a % 2 != 0;
}

/* Left by one place, filling with 0. Sets N, Z and C. */
static inline void fbf_snes_asl(fbf_snes_cpu *cpu) {
    cpu->c = false;
    fbf_snes_rol(cpu);
}

/* Right by one place, filling with 0. Sets N, Z and C. */
static inline void fbf_snes_lsr(fbf_snes_cpu *cpu) {
    cpu->c = false;
    fbf_snes_ror(cpu);
}

/* The idiom CMP #$8000, ROR; in 8-bit mode, CMP #$80, ROR. It floors. */
static inline void fbf_snes_asr(fbf_snes_cpu *cpu) {
    fbf_snes_cmp(cpu, fbfi_snes_top(cpu));
    fbf_snes_ror(cpu);
}

/* Unsigned, 8 bits by 8. */
static inline uint16_t fbf_snes_cpu_multiply(uint8_t a, uint8_t b) {
    return (uint16_t)((unsigned)a * b);
}

/* Unsigned, 16 bits by 8. A divisor of 0 gives the quotient $FFFF, and the
 * dividend as remainder. */
static inline uint16_t fbf_snes_cpu_divide(uint16_t *remainder,
                                           uint16_t dividend, uint8_t divisor) {
    *remainder = (uint16_t)(divisor ? dividend % divisor : dividend);
    return (uint16_t)(divisor ? dividend / divisor : 0xFFFF);
}

/* Signed, 16 bits by 8. */
static inline int32_t fbf_snes_ppu_multiply(int16_t a, int8_t b) {
    return (int32_t)a * b;
}

/* a * b in 8.8, floored and wrapped, by way of each multiplier. */
fbf_q8_8 fbf_snes_mul_cpu(fbf_q8_8 a, fbf_q8_8 b);
fbf_q8_8 fbf_snes_mul_ppu(fbf_q8_8 a, fbf_q8_8 b);

#ifdef __cplusplus
}
#endif

#endif
