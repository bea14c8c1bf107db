/* Tangled from chapters/checks/13-running.nw (edit it there; checksum 1182803566) */
#include "fbf/fixed_run.h"
#include "fbf/grace.h"
#include "support/check.h"
#include "support/flights.h"

#include <stdlib.h>

/* Inexact constants, with the hold, the release and the cap in any order. */
static fbf_leap any_leap(uint64_t *seed) {
    fbf_leap leap = {fbf_jump_make((fbf_method)random_int(seed, 0, 4), 1, 1), 0, 0};
    leap.jump.speed = random_real(seed, 0.01, 7);
    leap.jump.gravity = random_real(seed, 0.1, 0.9);
    leap.jump.terminal_velocity = exp(random_real(seed, -3, 3));
    leap.jump.release_frame = random_int(seed, 0, 60);
    leap.jump.release_speed = random_real(seed, 0, 6);
    leap.jump.release_gravity = random_real(seed, 0.1, 0.9);
    leap.hold = fmax(0, random_int(seed, -8, 15));
    leap.fall_gravity = fmax(0, random_int(seed, -3, 12) / 7.3);
    return leap;
}

static fbf_drag any_drag(uint64_t *seed) {
    fbf_drag drag = {(fbf_method)random_int(seed, 0, 4), 0, 1};
    drag.gravity = random_real(seed, -0.1, 0.6);
    drag.keep = 1 - pow(10, random_real(seed, -17, -0.01));
    return drag;
}

static fbf_aim_target any_target(uint64_t *seed) {
    fbf_aim_target at = {.x = random_real(seed, -150, 150)};
    at.y = random_real(seed, -80, 80);
    at.vx = random_real(seed, -2, 2);
    at.vy = random_real(seed, -2, 2);
    return at;
}

/* A frame past the top he is falling at half his gravity a frame. That alone
 * lands him in the square of his rising time, so no fall can be longer. */
static int longest_fall(double rising) {
    return (int)fmin(50, rising * rising - 1);
}

/* The step on which he jumps, or -1. Fails if he jumps twice. */
static int jump_step(fbf_grace grace, int leave, int land, int press) {
    int jumped = -1;
    for (int step = 0; step < 60; step++) {
        if (step == press)
            fbf_grace_press(&grace);
        if (fbf_grace_step(&grace, step <= leave || step >= land)) {
            assert_int_equal(jumped, -1);
            jumped = step;
        }
    }
    return jumped;
}

#include "support/claim.h"

static void claim_run_ramp(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 3000; i++) {
        fbf_method method = (fbf_method)(i % 5);
        double from = random_real(&seed, -7, 7), to = random_real(&seed, -7, 7);
        double rate = exp(random_real(&seed, -4, 3));
        fbf_run_ramp ramp, loop = played_ramp(method, from, to, rate);
        assert_false(fbf_run_measure(&ramp, method, from, to, rate));
        assert_exact(ramp.frames, loop.frames);
        assert_near(ramp.distance, loop.distance, 1e-9);
    }
    /* Counted in hundredths the loop is exact, and so settles the ties. */
    for (int top = 1; top <= 300; top++)
        for (int rate = 1; rate <= 30; rate++) {
            fbf_run_ramp ramp, loop = played_ramp(FBF_TRAPEZOID, 0, top, rate);
            fbf_run_measure(&ramp, FBF_TRAPEZOID, 0, top / 100.0, rate / 100.0);
            assert_exact(ramp.frames, loop.frames);
            assert_near(ramp.distance, loop.distance / 100, 1e-10);
        }
}

static void claim_run_braking(void **state) {
    (void)state;
    for (fbf_method method = FBF_EULER; method <= FBF_RK4; method++)
        for (double d = 4.4, b = 0; d < 900; d *= 1.03) {
            assert_false(fbf_run_braking_for_distance(&b, method, 4.3, d));
            assert_true(played_ramp(method, 4.3, 0, b).distance <= d);
            assert_true(played_ramp(method, 4.3, 0, b * (1 - 1e-9)).distance > d);
        }
}

static void claim_run_mirror(void **state) {
    (void)state;
    fbf_q8_8_run words = {12, 1531, 13, 129};
    fbf_run real = {FBF_EULER, 12 / 256.0, 1531 / 256.0, 13 / 256.0, 129 / 256.0};
    for (int32_t raw = -32767; raw <= 32767; raw++)
        for (int way = -1; way <= 1; way++) {
            fbf_q8_8 next = fbf_q8_8_run_step(&words, (fbf_q8_8)raw, way);
            fbf_motion m = {0, raw / 256.0};
            assert_exact(fbf_q8_8_run_step(&words, (fbf_q8_8)-raw, -way), -next);
            assert_exact(next / 256.0, fbf_run_step(&real, m, way).velocity);
        }
}

static void claim_leap_legs(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 1000; i++) {
        fbf_leap leap = any_leap(&seed);
        fbf_motion loop = {0, leap.jump.speed};
        for (int n = 0; n < 120; n++) {
            assert_near(fbf_leap_at(&leap, n).position, loop.position, 1e-9);
            assert_near(fbf_leap_at(&leap, n).velocity, loop.velocity, 1e-11);
            loop = leap_frame(&leap, loop, n);
        }
    }
}

static void claim_leap_landing(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 10000; i++) {
        fbf_leap leap = any_leap(&seed);
        double apex = played_leap(leap, 0).apex;
        double ledge = apex - exp(random_real(&seed, -5, 5));
        fbf_jump_shape shape, loop = played_leap(leap, ledge);
        assert_false(fbf_leap_measure(&shape, &leap, ledge));
        assert_near(shape.apex, loop.apex, 1e-10);
        assert_exact(shape.apex_frame, loop.apex_frame);
        assert_exact(shape.landing_frame, loop.landing_frame);
        assert_int_equal(fbf_leap_measure(&shape, &leap, apex + 1e-9),
                         FBF_OUT_OF_RANGE);
    }
}

static void claim_leap_design(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        double hold = i % 2 ? 0 : random_int(&seed, 1, 14), speed = 0;
        double top = hold + random_int(&seed, 2, 40),
               gap = random_int(&seed, 1, 200);
        double height = random_int(&seed, 1, 200),
               landing = top + random_int(&seed, 2, longest_fall(top - hold));
        double ledge = i % 3 ? random_real(&seed, -30, 0) : 0;
        fbf_leap leap;
        assert_false(fbf_leap_for_height_and_time(&leap, (fbf_method)(i % 5), hold,
                                                  height, top));
        assert_false(fbf_leap_fall_gravity_for_landing(&leap.fall_gravity, &leap,
                                                       ledge, landing));
        assert_false(fbf_leap_run_speed_for_gap(&speed, &leap, ledge, gap));
        fbf_jump_shape loop = played_leap(leap, ledge);
        assert_true(loop.apex >= height && loop.apex < height * (1 + 1e-11));
        assert_exact(loop.apex_frame, top);
        assert_exact(loop.landing_frame, landing);
        assert_true(played_distance(speed, landing) >= gap);
        assert_near(speed * landing, gap, 1e-9);
    }
}

static void claim_grace_window(void **state) {
    (void)state;
    for (uint16_t window = 0; window < 8; window++)
        for (int wait = 0; wait < 12; wait++) {
            fbf_grace coyote = {window, 3, 0, 0}, buffer = {3, window, 0, 0};
            assert_int_equal(jump_step(coyote, 5, 50, 5 + wait),
                             wait <= window ? 5 + wait : -1);
            assert_int_equal(jump_step(buffer, 0, 20 + wait, 20),
                             wait <= window ? 20 + wait : -1);
        }
}

static void claim_engine_jump(void **state) {
    (void)state;
    fbf_engine engine = {FBF_SEMI_IMPLICIT, 60, 4096};
    fbf_engine_jump jump;
    float run_speed;
    if (fbf_engine_jump_for_times(&jump, &engine, 48, 0.35f, 0.25f) != FBF_OK ||
        fbf_engine_run_speed_for_gap(&run_speed, &engine, &jump, 0, 100) != FBF_OK)
        abort();
    for (float start = -4096; start <= 4096; start += 7.3f) {
        volatile float x = start, y = start, vy = jump.velocity, top = y;
        float delta = 1.0f / 60;
        int steps = 0;
        do {
            vy += (vy >= 0 ? jump.fall_gravity : jump.gravity) * delta;
            x += run_speed * delta;
            y += vy * delta;
            top = fminf(top, y);
            steps++;
        } while (y < start);
        assert_true((double)start - top >= 48 && (double)x - start >= 100);
        assert_int_equal(steps, 21 + 15);
    }
    uint64_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        engine.method = (fbf_method)(i % 5);
        engine.steps_per_second = (float)random_int(&seed, 30, 144);
        engine.farthest_start = i % 2 ? 0 : 5000;
        float start = (float)random_real(&seed, -engine.farthest_start,
                                         engine.farthest_start);
        float height = (float)random_real(&seed, 16, 200);
        int up = random_int(&seed, 2, 50),
            down = random_int(&seed, 2, longest_fall(up));
        assert_false(fbf_engine_jump_for_times(
            &jump, &engine, height, (float)up / engine.steps_per_second,
            (float)down / engine.steps_per_second));
        assert_false(
            fbf_engine_run_speed_for_gap(&run_speed, &engine, &jump, 0, 77.7f));
        fbf_jump_shape loop = played_engine_jump(engine, jump, start, 0);
        assert_true(loop.apex >= height && loop.apex < height + 0.1);
        assert_exact(loop.apex_frame, up);
        assert_exact(loop.landing_frame, up + down);
        assert_true(played_engine_distance(engine, start, run_speed, up + down) >=
                    77.7f);
        assert_false(fbf_engine_jump_for_height(&jump, &engine, height, 980));
        loop = played_engine_jump(engine, jump, start, 0);
        assert_true(loop.apex >= height && loop.apex < height + 0.15);
    }
    /* Far out, a slow rise ends in moves too small for a float to show. */
    for (float far = 100; far < 1e6f; far *= 1.1f) {
        fbf_engine coarse = {FBF_EULER, 60, far};
        if (fbf_engine_jump_for_times(&jump, &coarse, 9.3f, 2, 0.05f) == FBF_OK)
            assert_exact(played_engine_jump(coarse, jump, far, 0).apex_frame, 120);
    }
}

static void claim_drag_term(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 3000; i++) {
        fbf_drag drag = any_drag(&seed);
        fbf_motion start = {3.3, random_real(&seed, -9, 9)};
        double n = random_int(&seed, 0, 200);
        fbf_motion m = fbf_drag_after(&drag, start, n),
                   loop = played_drag(drag, start, n);
        assert_near(m.position, loop.position, 1e-9);
        assert_near(m.velocity, loop.velocity, 1e-11);
    }
}

static void claim_drag_any_rate(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 500; i++) {
        fbf_drag drag = any_drag(&seed);
        fbf_motion start = {0, random_real(&seed, -9, 9)}, m = start;
        for (double left = 60; left > 0;) {
            double length = fmin(left, exp(random_real(&seed, -4, 2)));
            m = fbf_drag_after(&drag, m, length);
            left -= length;
        }
        assert_near(m.position, played_drag(drag, start, 60).position, 1e-9);
        assert_near(m.velocity, played_drag(drag, start, 60).velocity, 1e-11);
    }
}

static void claim_aim_time(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 3000; i++) {
        fbf_drag drag = any_drag(&seed);
        fbf_aim_target at = any_target(&seed);
        double frames =
            i % 2 ? random_int(&seed, 1, 200) : random_real(&seed, 0.1, 9);
        fbf_aim aim;
        assert_false(fbf_aim_for_time(&aim, &drag, &at, frames));
        assert_exact(aim.frames, frames);
        assert_near(played_miss(drag, at, aim), 0, 1e-9);
    }
}

static void claim_aim_speed(void **state) {
    (void)state;
    /* The rival finds the least speed by trying every sixteenth of a frame. Just
     * above it, the circle is over the target for less than one frame. */
    uint64_t seed = 1;
    for (int i = 0; i < 150; i++) {
        fbf_drag drag = any_drag(&seed), level = {drag.method, 0, drag.keep};
        fbf_aim_target at = any_target(&seed);
        fbf_motion rest = {0, 0}, unit = {0, 1};
        double least = INFINITY;
        for (double n = 0.0625; n <= 60; n += 0.0625) {
            double y = at.y + n * at.vy - played_drag(drag, rest, n).position;
            least = fmin(least, hypot(at.x + n * at.vx, y) /
                                    played_drag(level, unit, n).position);
        }
        fbf_aim aim;
        for (double more = 1e-9; more < 2; more *= 10) {
            double speed = least * (1 + more);
            assert_false(
                fbf_aim_for_speed(&aim, &drag, &at, speed, FBF_AIM_LOW, 60));
            assert_near(hypot(aim.vx, aim.vy), speed, 1e-10 * speed);
            assert_near(played_miss(drag, at, aim), 0, 1e-9);
            double low = aim.frames;
            if (fbf_aim_for_speed(&aim, &drag, &at, speed, FBF_AIM_HIGH, 60) ==
                FBF_OK) {
                assert_true(aim.frames > low);
                assert_near(hypot(aim.vx, aim.vy), speed, 1e-10 * speed);
                assert_near(played_miss(drag, at, aim), 0, 1e-9);
            }
        }
        assert_int_equal(
            fbf_aim_for_speed(&aim, &drag, &at, least * 0.99, FBF_AIM_LOW, 60),
            FBF_OUT_OF_RANGE);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        claim_test("Claim 13.1 (run-ramp)", claim_run_ramp),
        claim_test("Claim 13.2 (run-braking)", claim_run_braking),
        claim_test("Claim 13.3 (run-mirror)", claim_run_mirror),
        claim_test("Claim 13.4 (leap-legs)", claim_leap_legs),
        claim_test("Claim 13.5 (leap-landing)", claim_leap_landing),
        claim_test("Claim 13.6 (leap-design)", claim_leap_design),
        claim_test("Claim 13.7 (grace-window)", claim_grace_window),
        claim_test("Claim 13.8 (engine-jump)", claim_engine_jump),
        claim_test("Claim 13.9 (drag-term)", claim_drag_term),
        claim_test("Claim 13.10 (drag-any-rate)", claim_drag_any_rate),
        claim_test("Claim 13.11 (aim-time)", claim_aim_time),
        claim_test("Claim 13.12 (aim-speed)", claim_aim_speed),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
