/* Calls some functions and their rivals, and prints the address of each
 * instruction that runs, for run.sh to look up. */
#define _POSIX_C_SOURCE 200809L
#include "fbf/ease.h"
#include "fbf/lerp.h"
#include "instructions.h"

#include <cglm/cglm.h>
#include <stdio.h>

typedef float listed(float t, float a, float b);

#define LISTED(name, value)                                                    \
    static float name(float t, float a, float b) {                             \
        (void)a;                                                               \
        (void)b;                                                               \
        return value;                                                          \
    }

LISTED(lerp_ours, fbf_lerp(a, b, t))
LISTED(lerp_rival, glm_lerp(a, b, t))
LISTED(back_ours, fbf_ease_back_in(t))
LISTED(back_rival, glm_ease_back_in(glm_clamp_zo(t)))
LISTED(circ_ours, fbf_ease_circ_in(t))
LISTED(circ_rival, glm_ease_circ_in(glm_clamp_zo(t)))

static listed *volatile chosen;

static void call_chosen(void) {
    chosen(0.3F, 2, 7);
}

int main(void) {
    listed *const all[] = {lerp_ours,  lerp_rival, back_ours,
                           back_rival, circ_ours,  circ_rival};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        chosen = all[i];
        long count = instructions_in(call_chosen);
        for (long n = 0; n < count && n < TRACED; n++)
            printf("%p\n", trace[n]);
    }
    return 0;
}
