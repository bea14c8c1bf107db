/* Tangled from chapters/results/09-easing.nw (edit it there; checksum 602669592) */
#include "fbf/bake.h"
#include "quote/result.h"

#include <math.h>

static void compare_cosine_with_smoothstep(void) {
    double widest = 0, where = 0;
    for (int n = 0; n <= 50000; n++) {
        double t = n / 1e5;
        double gap = fabs(fbfi_ease_cosine(t) - fbfi_ease_smoothstep(t));
        if (gap > widest) {
            widest = gap;
            where = t;
        }
    }
    result("cosine-gap", ceil(widest * 1e6) / 1e6);
    result("cosine-gap-at", where);
}

static void count_backward_steps(void) {
    long steps = 0, cubic_backward = 0, quintic_backward = 0;
    float last_cubic = 0, last_quintic = 0, highest = 0;
    for (float t = 0.5F; t < 1; steps++) {
        t += 0x1p-24F;
        float cubic = t * t * (3 - 2 * t);
        float quintic = t * t * t * (t * (t * 6 - 15) + 10);
        cubic_backward += cubic < last_cubic;
        quintic_backward += quintic < last_quintic;
        highest = quintic > highest ? quintic : highest;
        last_cubic = cubic;
        last_quintic = quintic;
    }
    result("upper-floats", steps);
    result("smoothstep-backward", cubic_backward);
    result("quintic-backward", quintic_backward);
    result("quintic-highest", highest);
}

static void cancel_in_double(void) {
    double t = 1e-7F, truth = 2 * pow(sin(FBFI_PI * t / 4), 2);
    double error = (float)(1 - cos(FBFI_PI * t / 2)) - truth;
    result("sine-double-ulps", ldexp(fabs(error), 23 - ilogb(truth)));
    result("sine-double-zero", 1 - cos(FBFI_PI * 1e-9 / 2));
}

/* How far an in-out curve is from a half-size copy of its in curve. */
static double retuning(float (*in)(float), float (*in_out)(float)) {
    double widest = 0;
    for (float t = 0; t <= 0.5F; t += 0x1p-14F)
        widest = fmax(widest, fabsf(in(2 * t) / 2 - in_out(t)));
    return widest;
}

static void work_a_bezier(void) {
    double x[] = {0, 0, 0.4, 1};
    for (int left = 3; left > 0; left--) {
        for (int n = 0; n < left; n++)
            x[n] = (x[n] + x[n + 1]) / 2;
        if (left == 3)
            result_text("bezier-round-1", "%g, %g and %g", x[0], x[1], x[2]);
        if (left == 2)
            result_text("bezier-round-2", "%g and %g", x[0], x[1]);
    }
    result("bezier-round-3", x[0]);
    /* With x1 = 1/3 and x2 = 2/3, the curve's y is the cubic of its time. */
    fbf_bezier css_x = {1.0F / 3, 0.25F, 2.0F / 3, 0.25F};
    result_text("bezier-x-half", "%.4f", fbf_bezier_at(0.5F, &css_x));
    result("bezier-x-three-quarters", fbf_bezier_at(0.75F, &css_x));
}

static void work_the_exercises(void) {
    result("pan-smoothstep", ceil(300 * 1.5 / 8));
    result("pan-quintic", ceil(300 * 30.0 / 16 / 8));

    fbf_q8_8 table[61] = {0};
    fbf_bake_q8_8(table, 61, fbf_curve_plain(fbf_ease_quint_in), 0, 256);
    int still = 0;
    while (still < 60 && table[still + 1] == 0)
        still++;
    result("quint-wait", 60 / pow(512, 0.2));
    result("quint-still", still);

    int x = 0;
    for (int n = 0, v = 46, a = 84; n < 16; n++, v += a, a -= 12)
        x += v;
    result("differences-end", x);
    result("door-quarter", 0.5 - sin(asin(1 - 2 * 0.25) / 3));
}

int main(void) {
    compare_cosine_with_smoothstep();
    count_backward_steps();
    double sine_end = 1 - cos(FBFI_PI / 2), c = FBFI_EASE_PULL;
    result_text("sine-end", "%.16f", sine_end);
    result("sine-end-pixel", (int)(100 * sine_end));
    result("expo-naive", 1000 * (1 - exp2(-10 * 0.99)));
    result("expo-ours", 1000 * fbf_ease_expo_out(0.99F));
    result("back-depth", 4 * c * c * c / (27 * (c + 1) * (c + 1)));
    result("float-clock-ms", 1000 * (nextafterf(86400, INFINITY) - 86400));
    result("edges-reversed", fbf_ease_smoothstep_edges(4, 0, 1));
    result("staircase-slope", 6 * 0.95 * (1 - 0.95));
    result("back-unretuned", retuning(fbf_ease_back_in, fbf_ease_back_in_out));
    result("elastic-unretuned",
           retuning(fbf_ease_elastic_in, fbf_ease_elastic_in_out));
    double clock = 0;
    for (int frame = 0; frame < 15; frame++)
        clock += 1.0 / 60;
    result_text("fifteen-frames", "%.17f", clock);
    cancel_in_double();
    work_a_bezier();
    work_the_exercises();
    return 0;
}
