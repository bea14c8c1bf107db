/* The tests of arguments, on both sides of each edge. */
#include "fbf/domain.h"
#include "support/check.h"

static void each_test_stops_at_its_own_edge(void **state) {
    static const struct {
        double x;
        bool positive, size, count;
    } cases[] = {{-INFINITY, false, false, false}, {-1, false, false, false},
                 {-DBL_MIN, false, false, false},  {-0.0, false, true, true},
                 {0, false, true, true},           {DBL_MIN, true, true, false},
                 {0.5, true, true, false},         {1, true, true, true},
                 {2.5, true, true, false},         {DBL_MAX, true, true, true},
                 {INFINITY, false, false, false},  {NAN, false, false, false}};
    (void)state;
    for (size_t n = 0; n < sizeof cases / sizeof *cases; n++) {
        assert_int_equal(fbfi_is_positive(cases[n].x), cases[n].positive);
        assert_int_equal(fbfi_is_size(cases[n].x), cases[n].size);
        assert_int_equal(fbfi_is_count(cases[n].x), cases[n].count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_test_stops_at_its_own_edge)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
