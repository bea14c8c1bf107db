/* Counting ticks and spotting spikes, on steps that are added up by hand. */
#include "fbf/retime_steps.h"
#include "support/check.h"

static double ticks_on(double *speed, double gravity, int ticks) {
    double step = 0;
    for (int n = 0; n < ticks; n++)
        step += *speed += gravity;
    return step;
}

static void each_count_of_ticks_is_found(void **state) {
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < 1200; i++) {
        int ticks = i % 6, following = 1 + i / 6 % 2;
        double way = i / 12 % 2 ? 1 : -1, v = way * random_real(&seed, 5, 9);
        double g = i / 24 % 5 ? random_real(&seed, -0.2, 0.2) : 0;
        fbfi_paces d = {
            .previous = v, .before = v, .gravity = g, .clear = 0.01};
        d.own = ticks_on(&v, g, ticks);
        d.next = ticks_on(&v, g, following);
        int shown = fbfi_ticks_shown(d);
        assert_true(
            shown == ticks ||
            (shown == -1 && (ticks > 4 || (ticks > 1 && following > 1))));
    }
}

static void a_count_needs_a_clear_lead(void **state) {
    (void)state;
    for (int doubt = 0; doubt <= 1; doubt++) {
        double more = doubt ? 0.01 : -0.01;
        int wanted = doubt ? -1 : 2;
        /* Two ticks miss by 1, and one tick by 5. */
        assert_int_equal(
            fbfi_ticks_shown((fbfi_paces){6, 11 - more, 6, 6, 6, 0, 0}),
            wanted);
        assert_int_equal(
            fbfi_ticks_shown((fbfi_paces){6, 12, 6, 6, 6, 0, 6 + more}),
            wanted);
        /* The row before was as long, so this one is in line with it. */
        assert_int_equal(
            fbfi_ticks_shown((fbfi_paces){16 + more, 12, 6, 6, 6, 0, 1}),
            wanted);
        /* A change of 4 with no gravity counts as a miss of 2. */
        assert_int_equal(fbfi_ticks_shown((fbfi_paces){10, 16, 6 - more, 6,
                                                       10 + more, 0, 0}),
                         wanted);
        /* Nor need the speed change, as at a cap. */
        assert_int_equal(
            fbfi_ticks_shown((fbfi_paces){6, 12, 6, 6, 6, 4, 6 + more}),
            wanted);
    }
    assert_int_equal(fbfi_ticks_shown((fbfi_paces){6, 0.01, 6, 6, 6, 0, 0}),
                     -1);
    assert_int_equal(fbfi_ticks_shown((fbfi_paces){6, 12, 6, 6, 6, 0, 6}), -1);
    assert_int_equal(fbfi_ticks_shown((fbfi_paces){16, 12, 6, 6, 6, 0, 1}), -1);
}

static void a_next_row_of_two_ticks_is_halved(void **state) {
    (void)state;
    /* Steps of 7 and 8, and then 9 and 10 in one row. */
    assert_int_equal(fbfi_ticks_shown((fbfi_paces){7, 8, 19, 11, 7, 1, 0}), 1);
    /* The step due is 1. Half of 5/3 misses it by a quarter as much. */
    for (int far = 0; far <= 1; far++) {
        fbfi_paces d = {1, 1, 1.7, 1, 1, 0, 0};
        d.next = 5 / 3.0 + (far ? -0.01 : 0.01);
        assert_int_equal(fbfi_ticks_shown(d), far ? -1 : 1);
    }
}

static bool is_spike(double own, double next, double last, double clear) {
    bool up = fbfi_is_spike((fbfi_paces){0, own, next, last, 3, 0, clear});
    assert_int_equal(
        fbfi_is_spike((fbfi_paces){0, -own, -next, -last, -3, 0, clear}), up);
    return up;
}

static void a_spike_goes_out_and_comes_back(void **state) {
    (void)state;
    for (int fault = 0; fault <= 1; fault++) {
        double less = fault ? 0 : 0.125;
        assert_int_equal(is_spike(13, -7, 3, 10 - less), !fault);
        assert_int_equal(is_spike(13, -17 + less, 3, 1), !fault);
        assert_int_equal(is_spike(23 - less, -7, 3, 1), !fault);
        assert_int_equal(is_spike(13, -4, 8 - less, 1), !fault);
    }
    assert_false(is_spike(13, 13, 13, 1)); /* a launch */
    assert_false(is_spike(13, 3, 3, 1));   /* a teleport */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_count_of_ticks_is_found),
        cmocka_unit_test(a_count_needs_a_clear_lead),
        cmocka_unit_test(a_next_row_of_two_ticks_is_halved),
        cmocka_unit_test(a_spike_goes_out_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
