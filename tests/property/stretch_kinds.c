/* Which stretches count as curved, and which are followed by a brief stay at a
 * cap. Gravity is 1/4, and up is positive. */
#include "fbf/stretch.h"
#include "support/stretches.h"

#define G 0.25

static script s;

static void a_curve_must_be_clear_and_leave_its_chord(void **state) {
    (void)state;
    for (int cause = 0; cause < 3; cause++) {
        /* Over 16 frames it leaves its chord by 8. */
        script_start(&s, cause == 1 ? 8 : 7.99, true);
        fbf_stretch *fall = script_stretch(&s, 16, 0, -G);
        fall->acceleration.error = cause == 2 ? G / 8 : G / 8.01;
        assert_int_equal(fbfi_is_curved(fall, &s.log), cause == 0);
        fall->acceleration = give_or_take(-G, cause ? G / 4 : G / 5);
        assert_int_equal(fbfi_is_curved(fall, &s.log), cause == 0);
    }
}

/* A fall whose last step is -4, and then some steps at `speed`. */
static void fall_then(int steps, double speed) {
    script_stretch(&s, 9, -2, -G);
    script_steps(&s, steps, speed, 0);
}

static size_t added(void) {
    return fbfi_add_brief_stays(s.stretches, s.count, &s.log) - s.count;
}

static void a_stay_is_measured_over_its_equal_steps(void **state) {
    (void)state;
    for (int rounded = 0; rounded <= 1; rounded++) {
        script_start(&s, 1 / 64.0, rounded);
        fall_then(3, -4.125);
        fall_then(1, -4.125);
        fall_then(2, -4.1875);
        assert_int_equal(added(), 2);
        const fbf_stretch *stay = s.stretches + 1;
        assert_true(stay->first == 9 && stay->last == 12);
        assert_true(stay->core_first == 9 && stay->core_last == 12);
        assert_exact(stay->velocity.value, -4.125);
        assert_near(stay->velocity.bounds.least, -4.125 - 1 / 192.0, 1e-12);
        assert_near(stay->velocity.bounds.most, -4.125 + 1 / 192.0, 1e-12);
        assert_near(stay->velocity.error, rounded / sqrt(6) / 192, 1e-12);
        assert_true(stay->acceleration.value == 0 && stay->drag.value == 0);
        assert_true(stay[1].first == 12 && stay[2].first == 22);
        assert_true(stay[3].first == 31 && stay[3].last == 33);
    }
}

static size_t stay_at(double spread, double speed, double next) {
    script_start(&s, spread, false);
    fall_then(1, speed);
    script_steps(&s, 1, next, 0);
    s.samples[s.log.count] = s.samples[s.log.count - 1];
    s.samples[s.log.count].frame++;
    s.samples[s.log.count].position += next;
    size_t stays = added();
    assert_true(stays == 0 || s.stretches[1].last == 11);
    return stays;
}

static void a_stay_carries_on_from_its_fall(void **state) {
    const double spread = 1 / 64.0, tiny = 1 / 1024.0;
    (void)state;
    for (int over = 0; over <= 1; over++) {
        double slow = -4 + 2 * spread + over * tiny,
               fast = -4 - G - over * tiny;
        assert_int_equal(stay_at(spread, slow, slow), !over);
        assert_int_equal(stay_at(spread, fast, fast), !over);
        assert_int_equal(stay_at(spread, -4, slow), !over);
        assert_int_equal(stay_at(G / 8 + over * tiny, -4, -4), !over);
        /* It must be falling by a frame's gravity at least. */
        script_start(&s, spread, false);
        script_stretch(&s, 9, 2, -G);
        script_steps(&s, 2, -G + over * tiny, 0);
        assert_int_equal(added(), !over);
    }
}

static void a_stay_needs_a_clear_fall_and_unbroken_frames(void **state) {
    (void)state;
    for (int cause = 0; cause < 4; cause++) {
        script_start(&s, 1 / 64.0, false);
        fall_then(2, -4);
        s.stretches->acceleration = give_or_take(-G, cause == 1 ? G : 0);
        s.samples[11].frame += cause == 2 ? 16 : 0;
        s.samples[11].position -= cause == 2 ? 64 : 0;
        if (cause == 3)
            s.stretches[s.count++] = (fbf_stretch){.first = 10, .last = 11};
        assert_int_equal(added(), cause == 0);
    }
}

static void a_step_may_be_as_short_as_a_sixteenth(void **state) {
    const fbf_sample samples[] = {{0, 0}, {0.0625, 0}, {0.12, 0}};
    (void)state;
    assert_true(fbfi_runs_on(samples) && !fbfi_runs_on(samples + 1));
}

static void a_split_clears_the_noise_and_the_drag(void **state) {
    (void)state;
    script_start(&s, 0, false);
    script_stretch(&s, 9, 2, -G)->noise = 5;
    s.stretches->drag.value = 5;
    assert_int_equal(fbf_stretch_split(s.stretches, &s.log), 1);
    assert_true(s.stretches->noise == 0 && s.stretches->drag.value == 0);
}

static void a_kink_is_seen_at_either_end_of_a_log(void **state) {
    (void)state;
    script_start(&s, 0, false);
    script_steps(&s, 2, 0, 0);
    script_steps(&s, 2, 5, 0);
    assert_true(fbfi_has_kink(&s.log, 0, G) && fbfi_has_kink(&s.log, 4, G));
    s.log.count--;
    assert_false(fbfi_has_kink(&s.log, 0, G));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_curve_must_be_clear_and_leave_its_chord),
        cmocka_unit_test(a_stay_is_measured_over_its_equal_steps),
        cmocka_unit_test(a_stay_carries_on_from_its_fall),
        cmocka_unit_test(a_stay_needs_a_clear_fall_and_unbroken_frames),
        cmocka_unit_test(a_step_may_be_as_short_as_a_sixteenth),
        cmocka_unit_test(a_split_clears_the_noise_and_the_drag),
        cmocka_unit_test(a_kink_is_seen_at_either_end_of_a_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
