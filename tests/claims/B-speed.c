/* Tangled from chapters/checks/B-speed.nw (edit it there; checksum 4230357950) */
#include "fbf/array.h"
#include "fbf/ease.h"
#include "support/check.h"

#include "support/claim.h"

static void claim_lerp_array(void **state) {
    (void)state;
    enum {
        COUNT = 203 /* whole blocks, and some over */
    };
    const float times[] = {0, 1e-9F, 0.1F, 0.100001F, 0.7F, 0.99999994F, 1, 1.0000001F};
    uint64_t seed = 1;
    for (int trial = 0; trial < 400; trial++) {
        float a[COUNT], b[COUNT], t[COUNT], y[COUNT], last[COUNT];
        for (int n = 0; n < COUNT; n++) {
            a[n] = (float)random_real(&seed, -1000, 1000);
            b[n] = (float)(n % 3 ? random_real(&seed, -1, 1) : a[n] * (1 + n % 4 * 1e-7));
        }
        a[trial / 2] = 3e38F;
        b[trial / 2] = -4e37F;
        for (size_t k = 0; k < sizeof times / sizeof *times; k++) {
            for (int n = 0; n < COUNT; n++)
                t[n] = times[k];
            if (trial % 2)
                fbf_array_lerp_each(y, a, b, t, COUNT);
            else
                fbf_array_lerp(y, a, b, COUNT, times[k]);
            for (int n = 0; n < COUNT; n++) {
                assert_true(isfinite(y[n]));
                if (k == 0 || a[n] == b[n])
                    assert_exact(y[n], a[n]);
                else
                    assert_true(a[n] < b[n] ? y[n] >= last[n] : y[n] <= last[n]);
                assert_true(t[n] > 1 || (y[n] >= fminf(a[n], b[n]) && y[n] <= fmaxf(a[n], b[n])));
                assert_true(t[n] != 1 || y[n] == b[n]);
                last[n] = y[n];
            }
        }
    }
}

static void claim_sigmoid_array(void **state) {
    (void)state;
    uint64_t seed = 1;
    float t[1003], y[1003];
    for (float a = 1e-7F; a < 1e9F; a *= 1.1F) {
        /* Half of the times are on the steep part, however narrow that is. */
        for (int n = 0; n < 1003; n++)
            t[n] = (float)(0.5 + random_real(&seed, -0.5, 0.5) /
                                     (n % 2 ? 1 : fmax(1, a / 20)));
        t[0] = t[1001] = 0;
        t[1] = t[1002] = 1;
        fbf_ease_sigmoid_array(y, t, 1003, a);
        assert_true(y[0] == 0 && y[1001] == 0 && y[1] == 1 && y[1002] == 1);
        for (int n = 0; n < 1003; n++)
            assert_near(y[n], 0.5 + tanh(a * (t[n] - 0.5)) / 2 / tanh(a / 2), 2e-7);
    }
    /* The hardest places, where x is just past a half and the scale is large. */
    for (float a = 0.3466F; a < 0.5F; a += 1e-4F) {
        for (int n = 0; n < 1003; n++)
            t[n] = (float)fabs(n % 2 - random_real(&seed, 0, 0.01));
        fbf_ease_sigmoid_array(y, t, 1003, a);
        for (int n = 0; n < 1003; n++)
            assert_near(y[n], 0.5 + tanh(a * (t[n] - 0.5)) / 2 / tanh(a / 2.0), 2e-7);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        claim_test("Claim B.1 (lerp-array)", claim_lerp_array),
        claim_test("Claim B.2 (sigmoid-array)", claim_sigmoid_array),
    };
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
