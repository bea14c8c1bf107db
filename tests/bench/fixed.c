/* The 16.16 functions, one call at a time, against libfixmath's. Errors are in
 * raw units. */
#define _POSIX_C_SOURCE 200809L
#include "fbf/fixed.h"
#include "fbf/fixed_angle.h"
#include "fbf/fixed_length.h"
#include "race.h"

#include <libfixmath/fix16.h>

#define ONE 65536.0
#define TURN 6.283185307179586

/* Not static, so that the compiler must keep every store. */
int32_t p[ITEMS], q[ITEMS], x[ITEMS], share[ITEMS], radians[ITEMS], word[ITEMS];

/* Our angles have 65536 to a turn, and libfixmath's are radians in 16.16. */
bool in_turns;

SINGLY(sum, word[n] = fbf_q16_16_add_sat(p[n], q[n]))
SINGLY(fix_sum, word[n] = fix16_sadd(p[n], q[n]))
SINGLY(product, word[n] = fbf_q16_16_mul_sat(p[n], q[n], FBF_NEAREST))
SINGLY(fix_product, word[n] = fix16_smul(p[n], q[n]))
SINGLY(quotient, fbf_q16_16_div(word + n, p[n], q[n], FBF_NEAREST))
SINGLY(fix_quotient, word[n] = fix16_div(p[n], q[n]))
SINGLY(lerp, word[n] = fbf_q16_16_lerp(p[n], q[n], share[n]))
SINGLY(fix_lerp, word[n] = fix16_lerp16(p[n], q[n], (uint16_t)share[n]))
SINGLY(sines, word[n] = fbf_q16_16_sin((uint16_t)share[n]))
SINGLY(fix_sines, word[n] = fix16_sin(radians[n]))
SINGLY(angles, word[n] = fbf_q16_16_atan2(p[n], x[n]))
SINGLY(fix_angles, word[n] = fix16_atan2(p[n], x[n]))
SINGLY(root, word[n] = fbf_q16_16_sqrt(q[n]))
SINGLY(fix_root, word[n] = fix16_sqrt(q[n]))
SINGLY(double_root, word[n] = (int32_t)(sqrt(q[n] * ONE) + 0.5))

#define IN_UNITS(name, routine, turns)                                         \
    static void name(void) {                                                   \
        in_turns = turns;                                                      \
        routine();                                                             \
    }

IN_UNITS(sine, sines, true)
IN_UNITS(fix_sine, fix_sines, false)
IN_UNITS(angle, angles, true)
IN_UNITS(fix_angle, fix_angles, false)

static double sum_error(size_t n) {
    return word[n] - p[n] - q[n];
}

static double product_error(size_t n) {
    return word[n] - p[n] / ONE * q[n];
}

static double quotient_error(size_t n) {
    return word[n] - p[n] * ONE / q[n];
}

static double lerp_error(size_t n) {
    return word[n] - p[n] - share[n] / ONE * (q[n] - p[n]);
}

static double sine_error(size_t n) {
    return word[n] - ONE * sin((in_turns ? share[n] * TURN : radians[n]) / ONE);
}

/* In 65536ths of a turn, for both. */
static double angle_error(size_t n) {
    double ours = in_turns ? word[n] : word[n] / TURN;
    return remainder(ours - atan2(p[n], x[n]) / TURN * ONE, ONE);
}

static double root_error(size_t n) {
    return word[n] - sqrt(q[n] * ONE);
}

static void race_fix(const char *key, const char *name, void (*ours)(void),
                     void (*rival)(void), double (*error_of)(size_t)) {
    race(key, (runner){name, ours}, (runner){"libfixmath", rival}, error_of,
         ONE / 50);
}

int main(void) {
    uint64_t seed = 1;
    for (int n = 0; n < ITEMS; n++) {
        p[n] = random_int(&seed, -(1 << 22), 1 << 22);
        x[n] = random_int(&seed, -(1 << 22), 1 << 22);
        q[n] = random_int(&seed, 1 << 14, 1 << 22);
        share[n] = random_int(&seed, 0, 65535);
        radians[n] = (int32_t)(share[n] * TURN);
    }
    race_fix("add", "add", sum, fix_sum, sum_error);
    race_fix("multiply", "multiply", product, fix_product, product_error);
    race_fix("divide", "divide", quotient, fix_quotient, quotient_error);
    race_fix("lerp", "lerp", lerp, fix_lerp, lerp_error);
    race_fix("atan2", "atan2", angle, fix_angle, angle_error);
    race_fix("root", "square root", root, fix_root, root_error);
    race("double", (runner){"square root", root},
         (runner){"sqrt in double", double_root}, root_error, 1);
    race_fix("sine", "sine", sine, fix_sine, sine_error);
    return 0;
}
