/* Events, and the launches and caps that rest on them, in scripted logs. Each
 * threshold is tried from both sides. Up is positive, and gravity is 1/4. */
#include "fbf/event.h"
#include "fbf/fit.h"
#include "support/check.h"

#include <string.h>

#define G 0.25

/* So many steps, from a first step, after one odd step if `odd` is not 0. */
typedef struct move {
    int steps;
    double first, acceleration, odd;
} move;

#define SCRIPT(...) ((const move[]){__VA_ARGS__, {0}})
/* clang-format off */
#define STAND {10, 0, 0, 0}
#define FALL {21, 0, -G, 0} /* its last step is -5 */
#define RISE {13, 8, -G, 0} /* and this one's is 5 */
/* clang-format on */

static fbf_sample samples[600];
static fbf_stretch stretches[FBF_STRETCH_ROOM(600)];

/* Each script is played both ways up, which must make no difference. */
static fbf_fit fitted(const move *script, double spread) {
    fbf_fit fits[2];
    fbf_event last[2];
    for (int flipped = 1; flipped >= 0; flipped--) {
        size_t count = 1;
        samples[0] = (fbf_sample){100, 1000};
        for (const move *m = script; m->steps; m++)
            for (int n = m->odd != 0 ? -1 : 0; n < m->steps; n++, count++) {
                double step = n < 0 ? m->odd : m->first + n * m->acceleration;
                samples[count] = (fbf_sample){100 + (double)count,
                                              samples[count - 1].position +
                                                  (flipped ? -step : step)};
            }
        fbf_log log = {samples, count, spread, false, 0};
        memset(stretches, 0x11, sizeof stretches);
        assert_int_equal(fbf_fit_log(fits + flipped, stretches,
                                     FBF_STRETCH_ROOM(count), &log),
                         FBF_OK);
        /* An exact log needs no scratch room, so the next one is untouched. */
        const fbf_stretch *next = stretches + fits[flipped].stretches;
        assert_true(spread > 0 || (next->ballot == 0x11111111 &&
                                   next->event == next[1].event));
        last[flipped] = stretches[fits[flipped].stretches - 1].event;
    }
    assert_int_equal(last[0], last[1]);
    assert_int_equal(fits[0].caps.count, fits[1].caps.count);
    assert_int_equal(fits[0].launches.count, fits[1].launches.count);
    assert_int_equal(stretches[0].event, FBF_EVENT_START);
    return fits[0];
}

#define assert_ends_with(name, ...)                                            \
    assert_string_equal(                                                       \
        fbf_event_name(                                                        \
            stretches[fitted(SCRIPT(__VA_ARGS__), 0).stretches - 1].event),    \
        name)

static void flights_begin(void **state) {
    (void)state;
    assert_ends_with("launch", STAND, {20, 0.875, -G, 0});
    assert_ends_with("fall", STAND, {20, 0.75, -G, 0});
    assert_ends_with("launch", {10, 2, 0, 0}, {20, 2.875, -G, 0});
    assert_ends_with("fall", {10, 2, 0, 0}, {20, 2.75, -G, 0});
    assert_ends_with("fall", {10, -3, 0, 0}, {20, 0.75, -G, 0});
    assert_ends_with("launch", FALL, {20, 4, -G, 0});
    assert_ends_with("cut", RISE, {20, 4.125, -G, 0});
    assert_ends_with("other", RISE, {20, 4.25, -G, 0});
    assert_ends_with("cut", {13, 3.5, -G, 0}, {20, -2, -G, 0});
    assert_ends_with("other", {13, 3, -G, 0}, {20, -2, -G, 0});
    assert_ends_with("cut", STAND, {20, 4, -G, 4.875});
    assert_ends_with("launch", STAND, {20, 4, -G, 4.75});
    assert_ends_with("fall", STAND, {20, 0.75, -G, 4});
    assert_ends_with("gravity", RISE, {10, 4.5, -2 * G, 0});
    assert_ends_with("gravity", RISE, {10, 4.875, -G / 2, 0});
}

static void flights_end(void **state) {
    (void)state;
    assert_ends_with("landing", FALL, STAND);
    assert_ends_with("landing", FALL, {10, -4.125, 0, 0});
    assert_ends_with("other", FALL, {10, -4.25, 0, 0});
    assert_ends_with("cap", FALL, {10, -4.375, 0, 0});
    assert_ends_with("cap", FALL, {10, -5.625, 0, 0});
    assert_ends_with("other", FALL, {10, -5.75, 0, 0});
    assert_ends_with("other", FALL, {10, -5, G, 0});
    assert_ends_with("other", {21, 4.25, -G, 0}, {10, -0.75, 0, 0});
    assert_ends_with("cap", {21, 4.25, -G, 0}, {10, -0.875, 0, 0});
    assert_ends_with("landing", FALL, {10, -5, 0, 0}, STAND);
    assert_ends_with("other", FALL, STAND, {10, 2, 0, 0});
    assert_ends_with("other", FALL, STAND, {10, -2, 0, 0}, {10, -2.25, 0, 0});
}

static void odd_steps_join_or_part_stretches(void **state) {
    (void)state;
    assert_ends_with("teleport", FALL, {10, 1, 0, 37.25});
    assert_ends_with("landing", FALL, {10, 1, 0, 37});
    assert_ends_with("teleport", FALL, {10, 1, 0, -37.25});
    assert_ends_with("landing", FALL, {1, 9, 0, -9}, {1, 7, 0, -8}, STAND);
    assert_ends_with("other", FALL, {1, 9, 0, -9}, {1, 7, 0, -8},
                     {10, 0, 0, -9});
    assert_string_equal(fbf_event_name(FBF_EVENT_START), "start");
    assert_string_equal(fbf_event_name((fbf_event)9), "unknown");
}

static void a_cap_must_not_be_overtaken(void **state) {
    const move cap = {10, -5, 0, 0}, near = {25, 0, -G, 0},
               past = {25, -0.125, -G, 0};
    (void)state;
    assert_exact(fitted(SCRIPT(FALL, cap), 0).caps.found[0].estimate.value, -5);
    assert_int_equal(fitted(SCRIPT(FALL, cap, near, near), 0).caps.count, 1);
    assert_int_equal(fitted(SCRIPT(FALL, cap, past), 0).caps.count, 1);
    assert_int_equal(fitted(SCRIPT(FALL, cap, past, past), 0).caps.count, 0);
    assert_int_equal(
        fitted(SCRIPT(FALL, cap, STAND, {9, -9, 0, 0}, {9, -8, 0, 0}), 0)
            .caps.count,
        1);
}

static void a_log_may_open_in_a_launch(void **state) {
    (void)state;
    assert_exact(
        fitted(SCRIPT({20, 0.5, -G, 0}), 0).launches.found[0].estimate.value,
        0.5);
    assert_exact(fitted(SCRIPT(RISE, STAND, {20, 3, -G, 0}), 0)
                     .launches.found[0]
                     .estimate.value,
                 3);
    assert_int_equal(fitted(SCRIPT(FALL), 0).launches.count, 0);
    assert_int_equal(fitted(SCRIPT({10, 3, 0, 0}, FALL), 0).launches.count, 0);
}

static void inexact_logs_allow_for_their_spread(void **state) {
    const move flight = {48, 6, -G, 0}, other = {9, 3, -4 * G, 0};
    (void)state;
    fbf_fit fit =
        fitted(SCRIPT(flight, STAND, {6, 3, -G, 0}, {20, -9, 0, 0}), 1);
    assert_int_equal(stretches[2].event, FBF_EVENT_LAUNCH);
    /* That one is too short to measure, so the log's opening stands in. */
    assert_exact(fit.launches.found[0].estimate.value, 6);
    assert_int_equal(fitted(SCRIPT(flight, STAND, other), 0.01).gravities.count,
                     2);
    assert_int_equal(fitted(SCRIPT(flight, {24, 6, -G, 0}, STAND, other), 0.01)
                         .gravities.count,
                     2);
    assert_int_equal(fitted(SCRIPT(flight, {26, 6, -G, 0}, STAND, other), 0.01)
                         .gravities.count,
                     1);
    assert_int_equal(
        fitted(SCRIPT(flight, flight, STAND, other), 0).gravities.count, 2);
}

static fbf_event last_event(const move *script, double spread) {
    return stretches[fitted(script, spread).stretches - 1].event;
}

static void the_spread_widens_each_threshold(void **state) {
    (void)state;
    assert_int_equal(last_event(SCRIPT(STAND, {20, 0.756, -G, 0}), 0.01),
                     FBF_EVENT_LAUNCH);
    assert_int_equal(last_event(SCRIPT(STAND, {20, 0.754, -G, 0}), 0.01),
                     FBF_EVENT_FALL);
    assert_int_equal(last_event(SCRIPT(STAND, {20, 4, -G, 4.761}), 0.01),
                     FBF_EVENT_CUT);
    assert_int_equal(last_event(SCRIPT(STAND, {20, 4, -G, 4.759}), 0.01),
                     FBF_EVENT_LAUNCH);
    const double g =
        15 / 64.0; /* so that a rise of 2 lasts between 8 and 9 frames */
    assert_int_equal(last_event(SCRIPT({48, 6, -g, 0}, {6, 2.5, -g, 0}), 1),
                     FBF_EVENT_LAUNCH);
    /* A few steady frames could be in flight, but nothing says that they are.
     */
    assert_int_equal(last_event(SCRIPT({48, 6, -G, 0}, {6, 0, 0, 0}), 1),
                     FBF_EVENT_LANDING);
}

static void steps_across_a_gap_in_the_frames_are_averaged(void **state) {
    fbf_fit fit = fitted(SCRIPT(FALL, {10, 1, 0, 60}), 0);
    fbf_log log = {samples, 33, 0, false, 0};
    (void)state;
    for (size_t n = 22; n < log.count; n++)
        samples[n].frame++;
    fbf_event_name_all(stretches, fit.stretches, &log, &fit.gravities);
    assert_int_equal(stretches[1].event, FBF_EVENT_LANDING);
}

static double velocity_width(size_t which) {
    return stretches[which].velocity.bounds.most -
           stretches[which].velocity.bounds.least;
}

static void what_is_shared_narrows_each_stretch(void **state) {
    const move *script =
        SCRIPT({82, 17, -G, 0}, {20, 4, -G, 0}, {61, 27, -2 * G, 0},
               {14, 4, -2 * G, 0}, {22, -3, 0, 0}, {12, 9, -4 * G, 0});
    (void)state;
    fbf_fit fit = fitted(script, 0.5);
    assert_true(fit.stretches == 6 && fit.gravities.count == 2 &&
                fit.caps.count == 1);
    /* With its acceleration known, a step is known to the spread over its core.
     */
    assert_near(velocity_width(1), 2 * 0.5 / 18, 0.025);
    assert_near(velocity_width(3), 2 * 0.5 / 12, 0.04);
    assert_near(velocity_width(4),
                2 * 0.5 /
                    (double)(stretches[4].core_last - stretches[4].core_first),
                1e-6);
    assert_true(velocity_width(5) > 0.4);
}

static void the_last_step_follows_the_drag(void **state) {
    const fbf_sample ends[] = {{100, 0}, {120, 0}};
    const double drags[] = {0, 0.03, 0.6, 1, 1.5};
    fbf_log log = {ends, 2, 0, false, 0};
    (void)state;
    for (int n = 0; n < 5; n++) {
        fbf_stretch s = {.last = 1,
                         .velocity.bounds = {4, 6},
                         .acceleration.bounds = {-G, -G},
                         .drag.value = drags[n]};
        /* A drag of 1 or more is no drag that a fit can have found. */
        double step = 5, k = drags[n] < 1 ? drags[n] : 0;
        for (int frame = 100; frame < 119; frame++)
            step += -G - k * step;
        assert_near(fbfi_last_step(&s, &log), step, 1e-12);
    }
}

static void an_engines_tap_needs_two_fast_steps(void **state) {
    (void)state;
    for (int steps = 1; steps <= 2; steps++) {
        fbf_fit fit =
            fitted(SCRIPT(STAND, {steps, 6, -G, 0}, {20, 2, -G, 0}), 0);
        fbf_log log = {samples, 31 + (size_t)steps, 0, true, 0};
        assert_int_equal(stretches[1].event, FBF_EVENT_CUT);
        fbf_event_name_all(stretches, fit.stretches, &log, &fit.gravities);
        assert_int_equal(stretches[1].event,
                         steps == 2 ? FBF_EVENT_CUT : FBF_EVENT_OTHER);
    }
}

/* Four frames pass between the stretches, which gravity turns into 1. */
static void gravity_acts_across_a_gap(void **state) {
    (void)state;
    for (int sudden = 0; sudden <= 1; sudden++) {
        double more = sudden * 0.125;
        const move *scripts[] = {SCRIPT(STAND, {20, 4, -G, 4 * (5 + more)}),
                                 SCRIPT(RISE, {20, 3.25 - more, -G, 16})};
        for (int k = 0; k < 2; k++) {
            fbf_fit fit = fitted(scripts[k], 0);
            fbf_log log = {samples, stretches[1].last + 1, 0, false, 0};
            for (size_t n = stretches[1].first; n < log.count; n++)
                samples[n].frame += 3;
            fbf_event_name_all(stretches, fit.stretches, &log, &fit.gravities);
            assert_int_equal(stretches[1].event == FBF_EVENT_CUT, sudden);
        }
    }
}

static void a_launch_in_mid_rise_needs_a_clear_rise_before_it(void **state) {
    (void)state;
    for (int i = 0; i < 4; i++) {
        int vague = i % 2, rising = i / 2;
        fbf_fit fit =
            fitted(SCRIPT({13, rising ? 3.125 : 3, -G, 0}, {20, 9, -G, 0}), 0);
        fbf_log log = {samples, 34, 0, false, 0};
        double margin = vague ? G / 2 : G / 8;
        stretches->acceleration.bounds = (fbf_range){-G - margin, -G + margin};
        fbf_event_name_all(stretches, fit.stretches, &log, &fit.gravities);
        assert_int_equal(stretches[1].event,
                         vague && rising ? FBF_EVENT_OTHER : FBF_EVENT_LAUNCH);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flights_begin),
        cmocka_unit_test(flights_end),
        cmocka_unit_test(the_last_step_follows_the_drag),
        cmocka_unit_test(odd_steps_join_or_part_stretches),
        cmocka_unit_test(a_cap_must_not_be_overtaken),
        cmocka_unit_test(a_log_may_open_in_a_launch),
        cmocka_unit_test(inexact_logs_allow_for_their_spread),
        cmocka_unit_test(the_spread_widens_each_threshold),
        cmocka_unit_test(steps_across_a_gap_in_the_frames_are_averaged),
        cmocka_unit_test(what_is_shared_narrows_each_stretch),
        cmocka_unit_test(an_engines_tap_needs_two_fast_steps),
        cmocka_unit_test(gravity_acts_across_a_gap),
        cmocka_unit_test(a_launch_in_mid_rise_needs_a_clear_rise_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
