/* The thirty usual curves, one call at a time, against cglm's with a clamp. Its
 * exponential and elastic curves are not quite ours, so no error is taken. */
#define _POSIX_C_SOURCE 200809L
#include "fbf/ease.h"
#include "race.h"

#include <cglm/cglm.h>

/* Not static, so that the compiler must keep every store. */
ALIGNED float t[ITEMS], out[ITEMS];

/* Our name for a curve, and cglm's. */
#define SHAPE(X, ours, rival)                                                  \
    X(ours##_in, rival##_in)                                                   \
    X(ours##_out, rival##_out)                                                 \
    X(ours##_in_out, rival##_inout)

#define CURVES(X)                                                              \
    SHAPE(X, quad, quad)                                                       \
    SHAPE(X, cubic, cubic)                                                     \
    SHAPE(X, quart, quart)                                                     \
    SHAPE(X, quint, quint)                                                     \
    SHAPE(X, sine, sine)                                                       \
    SHAPE(X, circ, circ)                                                       \
    SHAPE(X, expo, exp)                                                        \
    SHAPE(X, back, back)                                                       \
    SHAPE(X, elastic, elast)                                                   \
    SHAPE(X, bounce, bounce)

#define DEFINE(ours, rival)                                                    \
    SINGLY(our_##ours, out[n] = fbf_ease_##ours(t[n]))                         \
    SINGLY(rival_##ours, out[n] = glm_ease_##rival(glm_clamp_zo(t[n])))

#define RACE(ours, rival)                                                      \
    race(#ours, (runner){#ours, our_##ours}, (runner){"cglm", rival_##ours},   \
         NULL, 0);

CURVES(DEFINE)

int main(void) {
    uint64_t seed = 1;
    for (int n = 0; n < ITEMS; n++)
        t[n] = (float)random_real(&seed, 0, 1);
    CURVES(RACE)
    return 0;
}
