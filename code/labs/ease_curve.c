/* Tangled from chapters/labs/ease_curve.nw (edit it there; checksum 2424362394) */
/* The curve that fbf ease is asked for, by name. */
#include "labs/ease.h"

#include <string.h>
#include <tgmath.h>

enum {
    SMOOTHSTEP,
    SMOOTHERSTEP,
    SINE_IN,
    CUBIC_OUT,
    EXPO_OUT
};

static float naive_in_float(float t, const void *which) {
    const float pi = (float)FBFI_PI;
    int formula = *(const int *)which;
    switch (formula) {
    case SMOOTHSTEP:
        return t * t * (3 - 2 * t);
    case SMOOTHERSTEP:
        return t * t * t * (t * (t * 6 - 15) + 10);
    case SINE_IN:
        return 1 - cos(t * pi / 2);
    case CUBIC_OUT:
        return 1 - (1 - t) * (1 - t) * (1 - t);
    default: /* EXPO_OUT */
        return t == 1 ? 1 : 1 - exp2(-10 * t);
    }
}

long double ease_naive_in_long_double(long double t, int formula) {
    const long double pi = acos(-1.0L);
    switch (formula) {
    case SMOOTHSTEP:
        return t * t * (3 - 2 * t);
    case SMOOTHERSTEP:
        return t * t * t * (t * (t * 6 - 15) + 10);
    case SINE_IN:
        return 1 - cos(t * pi / 2);
    case CUBIC_OUT:
        return 1 - (1 - t) * (1 - t) * (1 - t);
    default: /* EXPO_OUT */
        return t == 1 ? 1 : 1 - exp2(-10 * t);
    }
}

int ease_naive_formula(lab_run *lab, const char *name, const char *asked_by) {
    static const char *const names[] = {"smoothstep", "smootherstep", "sine-in",
                                        "cubic-out", "expo-out"};
    for (int formula = SMOOTHSTEP; formula <= EXPO_OUT; formula++)
        if (strcmp(name, names[formula]) == 0)
            return formula;
    lab_usage_error(lab, "%s needs --curve smoothstep, smootherstep, sine-in, "
                         "cubic-out or expo-out",
                    asked_by);
    return SMOOTHSTEP;
}

fbf_curve ease_curve_called(lab_run *lab, ease_tuning *tuning, const char *name) {
    if (lab_given(lab, "typed")) {
        tuning->formula = ease_naive_formula(lab, name, "--typed");
        return fbf_curve_tuned(naive_in_float, &tuning->formula);
    }
    tuning->handles.x1 = (float)lab_between(lab, "x1", 0, 1);
    tuning->handles.y1 = (float)lab_between(lab, "y1", -100, 100);
    tuning->handles.x2 = (float)lab_between(lab, "x2", 0, 1);
    tuning->handles.y2 = (float)lab_between(lab, "y2", -100, 100);
    tuning->sigmoid = fbf_ease_sigmoid_prepare((float)lab_between(lab, "steepness", 0, 1e9));
    if (strcmp(name, "bezier") == 0)
        return fbf_curve_bezier(&tuning->handles);
    if (strcmp(name, "sigmoid") == 0)
        return fbf_curve_sigmoid(&tuning->sigmoid);
    if (strcmp(name, "sigmoid-smooth") == 0)
        return fbf_curve_sigmoid_smooth(&tuning->sigmoid);
    fbf_curve curve = fbf_curve_bezier(&tuning->handles); /* if refused */
    if (fbf_curve_find(&curve, name) != FBF_OK)
        lab_usage_error(lab, "no curve is called '%s'; for the names, try "
                             "fbf ease --curve all --json",
                        name);
    return curve;
}
