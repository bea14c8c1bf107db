/* Tangled from chapters/results/13-running.nw (edit it there; checksum 758653238) */
#include "fbf/aim.h"
#include "fbf/engine.h"
#include "fbf/fixed.h"
#include "fbf/leap.h"
#include "fbf/run.h"
#include "fbf/timestep.h"
#include "quote/result.h"

#include <math.h>
#include <stdlib.h>

static fbf_run_ramp ramp(fbf_method method, double from, double to, double rate) {
    fbf_run_ramp measured;
    if (fbf_run_measure(&measured, method, from, to, rate) != FBF_OK)
        abort();
    return measured;
}

static fbf_jump_shape shape(fbf_leap leap, double land_at) {
    fbf_jump_shape measured;
    if (fbf_leap_measure(&measured, &leap, land_at) != FBF_OK)
        abort();
    return measured;
}

static double flown(double gravity, double keep, double speed, double frames) {
    fbf_drag drag = {FBF_SEMI_IMPLICIT, gravity, keep};
    fbf_motion launch = {0, speed};
    return fbf_drag_after(&drag, launch, frames).position;
}

static void quote_runs(void) {
    const char *const names[] = {"Euler", "Semi-implicit", "Trapezoid"};
    for (fbf_method method = FBF_EULER; method <= FBF_TRAPEZOID; method++) {
        fbf_run_ramp up = ramp(method, 0, 6, 12.0 / 256), down = ramp(method, 6, 0, 0.5);
        result_row("sonic", "%s|%g|%g|%g|%g", names[method], up.frames, up.distance, down.frames, down.distance);
    }
    fbf_run_ramp stop = ramp(FBF_SEMI_IMPLICIT, 6, 0, 0.5);
    fbf_run_ramp back = ramp(FBF_SEMI_IMPLICIT, 0, -6, 12.0 / 256);
    double book = 6 * 6 / (2 * 0.5);
    result("book-stop", book);
    result("stop-spare", book - stop.distance);
    double braking = 0;
    fbf_run_braking_for_distance(&braking, FBF_EULER, 6, book);
    result("cliff-braking", braking);
    result("cliff-frames", ceil(2 * book / 6 - 1));
    result("turn-frames", stop.frames + back.frames);
    result("turn-back", -(stop.distance + back.distance));
    result("ten-stop", ramp(FBF_EULER, 10, 0, 1).distance);
    result("drill-frames", ramp(FBF_EULER, 0, 3, 0.4).frames);
    result("drill-euler", ramp(FBF_EULER, 0, 3, 0.4).distance);
    result("drill-semi", ramp(FBF_SEMI_IMPLICIT, 0, 3, 0.4).distance);
}

static void quote_rounding(void) {
    volatile double up = 0, down = 1;
    for (int n = 0; n < 10; n++) {
        up += 0.1;
        down -= 0.1;
    }
    result("tenths-short", 1 - up);
    result("tenths-left", down);
    fbf_q8_8 v = FBF_Q8_8(6);
    for (int n = 0; n < 1000; n++)
        v = fbf_q8_8_sub(v, fbf_q8_8_shift_right(v, 4, FBF_FLOOR));
    result("shift-creep", v);
    result("float-spacing", nextafterf(10000, INFINITY) - 10000);
    result("float-frames", 0.35f * 60.0);
}

static void quote_leaps(void) {
    fbf_leap leap = {fbf_jump_make(FBF_SEMI_IMPLICIT, 5, 0.25), 0, 0.5};
    double height = fbf_leap_at(&leap, 20).position, d = height - 32;
    result("leg-height", height);
    result("leg-drop", d);
    result("leg-root", 2 * d / (sqrt(0.25 * 0.25 + 2 * 0.5 * d) + 0.25));
    result("land-up", shape(leap, 32).landing_frame);
    result("gap-up", 2.5 * shape(leap, 32).landing_frame);
    result("land-level", shape(leap, 0).landing_frame);
    result("land-down", shape(leap, -32).landing_frame);

    double drop = -flown(0.5, 1, 0, 4), landing = shape(leap, drop).landing_frame;
    result("coyote-drop", drop);
    result("coyote-landing", landing);
    result("coyote-gap", 2.5 * (4 + landing));
    result("plain-gap", 2.5 * shape(leap, 0).landing_frame);

    fbf_leap_for_height_and_time(&leap, FBF_SEMI_IMPLICIT, 12, 48, 12 + 8);
    result("held-gravity", leap.jump.gravity);

    fbf_timestep clock;
    int idle = 0;
    fbf_timestep_init(&clock, 4, 1.0 / 60);
    for (int frame = 0; frame < 14400; frame++)
        idle += fbf_timestep_advance(&clock, 1.0 / 144) == 0;
    result("presses-lost", idle / 144.0);
}

static void quote_engine(void) {
    fbf_engine engine = {FBF_SEMI_IMPLICIT, 60, 4096};
    fbf_engine_jump jump;
    float run_speed;
    if (fbf_engine_jump_for_times(&jump, &engine, 48, 0.35f, 0.25f) != FBF_OK ||
        fbf_engine_run_speed_for_gap(&run_speed, &engine, &jump, 0, 100) != FBF_OK)
        abort();
    result("design-velocity", jump.velocity);
    result("design-gravity", jump.gravity);
    result("design-fall", jump.fall_gravity);
    result("design-run", run_speed);
    fbf_engine_jump_for_height(&jump, &engine, 48, 900);
    result("engine-speed", -jump.velocity);

    double speed = 0;
    fbf_jump_speed_for_height(&speed, FBF_SEMI_IMPLICIT, 48, 900);
    fbf_leap wrong = {fbf_jump_make(FBF_SEMI_IMPLICIT, speed / 60, 0.25), 0, 0};
    result("unconverted-apex", shape(wrong, 0).apex);
}

/* With only the factor converted, a frame of this many tuned ones. */
static double slide(double length) {
    return flown(0, pow(0.9, length), 6 * length, 1e6);
}

static double least_speed_found(void) {
    fbf_drag drag = {FBF_TRAPEZOID, 0.25, 1};
    fbf_aim_target target = {120, 16, 0, 0};
    fbf_aim aim;
    double low = 1, high = 10;
    while (high - low > 1e-9) {
        double middle = (low + high) / 2;
        if (fbf_aim_for_speed(&aim, &drag, &target, middle, FBF_AIM_LOW, 200) == FBF_OK)
            high = middle;
        else
            low = middle;
    }
    return high;
}

static void quote_shots(void) {
    fbf_drag drag = {FBF_SEMI_IMPLICIT, 0.25, 0.98};
    result("terminal", fbf_drag_terminal_velocity(&drag));
    result("feather-keep", 0.5 / (0.5 + 0.25));
    result("dart-reach", flown(0, 0.98, 4, 1e6));
    result("slide-60", slide(1));
    result("slide-15", slide(4));
    result("slide-240", slide(0.25));

    double book = 16.0 / 40 + 0.25 * 40 / 2;
    result("book-aim", book);
    result("book-miss", 16 - flown(0.25, 1, book, 40));
    result("aim-b", -flown(1, 1, 0, 40));
    result("aim-drag-a", flown(0, 0.98, 1, 40));
    result("aim-drag-b", -flown(1, 0.98, 0, 40));
    result("least-speed", sqrt(0.25 * (16 + hypot(120, 16))));
    result("least-speed-found", least_speed_found());
}

int main(void) {
    quote_runs();
    quote_rounding();
    quote_leaps();
    quote_engine();
    quote_shots();
    return 0;
}
