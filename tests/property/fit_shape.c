/* The study of an arc, against the same rules worked out by brute force: each
 * law is fitted afresh, by elimination, with its shapes as they are defined. */
#include "fbf/fit_shape.h"
#include "fbf/region.h"
#include "support/filming.h"

enum {
    ROOM = 300,
    SKIPPED = 3, /* samples before the core */
    MOST_SHAPES = 7
};

static fbf_sample samples[ROOM], y[ROOM];
static size_t count, stride;
static double noise;

typedef struct model {
    int shapes;
    double at[MOST_SHAPES][ROOM], amounts[MOST_SHAPES];
} model;

/* Sets the amounts, and returns the sum of the squared residuals. */
static double solve(model *m) {
    double e[MOST_SHAPES][MOST_SHAPES + 1] = {{0}}, left = 0;
    int k = m->shapes;
    for (size_t n = 0; n < count; n++)
        for (int i = 0; i < k; i++)
            for (int j = 0; j <= k; j++)
                e[i][j] += m->at[i][n] * (j < k ? m->at[j][n] : y[n].position);
    for (int p = 0; p < k; p++)
        for (int i = 0; i < k; i++)
            for (int j = k; j >= p && i != p; j--)
                e[i][j] -= e[p][j] * e[i][p] / e[p][p];
    for (int i = 0; i < k; i++)
        m->amounts[i] = e[i][k] / e[i][i];
    for (size_t n = 0; n < count; n++) {
        double r = y[n].position;
        for (int i = 0; i < k; i++)
            r -= m->amounts[i] * m->at[i][n];
        left += r * r;
    }
    return left;
}

static double half_span(void) {
    return (y[count - 1].frame - y->frame) / 2;
}

static void begin_with_powers(model *m, int shapes) {
    m->shapes = shapes;
    for (size_t n = 0; n < count; n++)
        for (int p = 0; p < shapes; p++)
            m->at[p][n] = p ? m->at[p - 1][n] *
                                  ((y[n].frame - y->frame) / half_span() - 1)
                            : 1;
}

static void add_hinge(model *m, size_t knot) {
    for (size_t n = 0; n < count; n++) {
        double past = n > knot ? y[n].frame - y[knot].frame : 0;
        m->at[m->shapes][n] = past * (past + 1) / 2;
    }
    m->shapes++;
}

static double cost_of(double left) {
    return ((double)count - 7) * log(left + noise * noise * (double)count / 20);
}

static void offer(fbfi_study *s, double cost, size_t was, size_t at) {
    if (cost < s->cost[FBFI_STEPPED]) {
        s->cost[FBFI_STEPPED] = cost;
        s->knot_count = was == at ? 1 : 2;
        s->knots[0] = SKIPPED + was * stride;
        s->knots[1] = SKIPPED + at * stride;
    }
}

static void try_knots(fbfi_study *s, double a) {
    static model m;
    size_t edge = (size_t)fmax(floor((double)count / 6), 4), top = 0;
    size_t apart = (size_t)ceil((double)(count - edge - 3) / 32);
    for (size_t n = 0; n < count; n++)
        top = (y[n].position - y[top].position) * a < 0 ? n : top;
    for (size_t at = edge; at <= count - 4; at += apart) {
        bool late = at >= count - edge;
        for (size_t was = edge; was <= at; was += apart) {
            if (was < at && (at - was <= edge || s->change < 0.1))
                continue;
            begin_with_powers(&m, 3);
            if (was < at)
                add_hinge(&m, was);
            add_hinge(&m, at);
            double cost = cost_of(solve(&m));
            double first = m.amounts[3] / a, last = m.amounts[m.shapes - 1] / a;
            bool cap = last < -0.7 && at > top && (was == at || first > 0);
            bool heavier = last > 0 && 16 * fabs((double)at - (double)top) <=
                                           16 + (double)count;
            bool hang = first < 0 && last > 0 && was < top && top < at &&
                        (double)(5 * (at - was)) / (double)count < 3;
            if (was == at && (cap || (!late && s->change >= 0.1)))
                offer(s, cost + (cap || heavier ? 4 : 8), at, at);
            else if (was < at && (cap || !late))
                offer(s, cost + (hang ? 6 : cap ? 12 : 18), was, at);
        }
    }
}

static size_t pieces_of(const fbf_log *log, size_t last) {
    size_t pieces = 0;
    for (size_t n = SKIPPED; last - n >= 4; pieces++)
        n = fbf_region_reach(log->samples, n, last, log->spread);
    size_t first = fbf_region_reach(log->samples, SKIPPED, last, log->spread);
    return pieces > 1 && first - SKIPPED <= 6 ? 5 : pieces;
}

/* Drag's cost is taken as given, and has a test of its own. */
static fbfi_study by_brute_force(const fbf_log *log, size_t last, double drag) {
    static model m;
    fbfi_study s = {.cost = {0, 4, 4}};
    double left[MOST_SHAPES + 1], amounts[MOST_SHAPES];
    for (int k = 2; k <= MOST_SHAPES; k++) {
        begin_with_powers(&m, k);
        left[k] = solve(&m);
        amounts[k - 1] = m.amounts[k - 1];
    }
    double bowl = sqrt(left[2] - left[3]), a = amounts[2];
    if (y[count - 1].frame != floor(y[count - 1].frame))
        noise = fmax(noise, bowl / sqrt((double)count) / 100);
    s.sharpness = bowl / noise / 3.4;
    size_t pieces = pieces_of(log, last);
    bool noisy = log->spread / noise > 4;
    if (pieces == 1 && !noisy)
        return s;
    s.change = 3.4 * sqrt(left[3] - left[7]) / bowl;
    double smooth = cost_of(left[7]) + 2;
    for (int p = 3; p < 7; p++)
        smooth += fmin(
            cost_of(left[7] + left[p] - left[p + 1]) - cost_of(left[7]), 4);
    for (int p = 3; p < 5; p++)
        s.lean[p - 3] =
            copysign(sqrt(left[p] - left[p + 1]), amounts[p] * a) / noise;
    s.cost[FBFI_STEPPED] = cost_of(left[3]);
    if (smooth - 2 < cost_of(left[3]) - 1e-9)
        try_knots(&s, 2 * a / pow(half_span(), 2));
    s.frayed = pieces - 1 > s.knot_count &&
               s.cost[FBFI_STEPPED] - 2 < fmin(smooth, drag);
    double bare = cost_of(2 * noise * noise * (double)count);
    if (pieces == 2 || pieces == 3 || (pieces == 4 && !noisy))
        s.cost[FBFI_STEPPED] =
            fmin(s.cost[FBFI_STEPPED], bare + 16 * (double)pieces);
    s.cost[FBFI_SMOOTH] = fmin(smooth, bare + 80);
    return s;
}

/* Up to three knots, of the kinds that games have and of others. */
static size_t any_arc(uint64_t *seed, int trial) {
    const double factors[] = {1, 0, 0.3, 0.5, 0.9, 1.1, 2, 2};
    size_t steps = (size_t)random_int(seed, 9, trial % 16 ? 45 : 140);
    double down = trial % 2 ? 1 : -1, g = 0.25, t = 7, position = 3;
    double v = -g * (double)steps * random_real(seed, 0.2, 0.7);
    double wave = trial % 5 ? 0 : random_real(seed, 0, 0.3);
    double hang = -v * random_real(seed, 0.2, 0.6);
    noise = exp2(random_real(seed, -8, 0));
    for (size_t n = 0; n <= SKIPPED + steps; n++) {
        bool even = trial % 7 || n < SKIPPED + (trial % 2 ? 0 : steps - 1);
        double dt = even ? 1 : random_real(seed, 0.9, 1.1);
        samples[n] =
            (fbf_sample){t, down * position + noise * random_normal(seed)};
        if (random_real(seed, 0, (double)steps) < 1.2 ||
            (trial % 3 == 0 && v * (v + g) < 0))
            g = 0.25 * factors[random_int(seed, 0, 7)];
        if (trial % 4 == 1)
            g = fabs(v) < hang ? 0.125 : 0.25;
        t += dt;
        v += (g + wave * sin((double)n / 4)) * dt;
        position += v * dt;
    }
    stride = steps < 128 ? 1 : 2;
    for (count = 0; count * stride <= steps; count++)
        y[count] = samples[SKIPPED + count * stride];
    return SKIPPED + steps;
}

static void each_cost_and_knot_is_the_best_there_is(void **state) {
    uint64_t seed = 1;
    int knotted[3] = {0}, frayed = 0;
    (void)state;
    for (int trial = 0; trial < 700; trial++) {
        size_t last = any_arc(&seed, trial);
        double band = noise * random_real(&seed, 3, 6);
        fbf_log log = {samples, last + 1, band, true, 0};
        fbfi_walk walk = {.log = &log, .noise = noise};
        fbf_stretch arc = {.core_first = SKIPPED, .core_last = last};
        fbfi_study got = fbfi_study_arc(&arc, &walk);
        fbfi_study want = by_brute_force(&log, last, got.cost[FBFI_DRAGGED]);
        assert_near(got.cost[FBFI_STEPPED], want.cost[FBFI_STEPPED], 1e-3);
        assert_near(got.cost[FBFI_SMOOTH], want.cost[FBFI_SMOOTH], 1e-3);
        assert_true(want.change > 0 || got.cost[FBFI_DRAGGED] == 4);
        assert_near(got.change, want.change, 1e-5 * want.change);
        assert_near(got.sharpness, want.sharpness, 1e-5 * want.sharpness);
        assert_int_equal(got.knot_count, want.knot_count);
        assert_int_equal(got.frayed, want.frayed);
        for (int n = 0; n < 2; n++) {
            assert_near(got.lean[n], want.lean[n], 1e-3);
            assert_int_equal(got.knots[n], want.knots[n]);
        }
        knotted[got.knot_count]++;
        frayed += got.frayed;
    }
    assert_true(knotted[1] > 100 && knotted[2] > 50 && frayed > 20);
}

static void drag_leaves_nothing_of_a_dragged_arc(void **state) {
    double position = 0, v = 6;
    (void)state;
    for (count = 0; count < 40; count++, position += v, v = 0.97 * v - 0.25)
        samples[count] = (fbf_sample){(double)count, position};
    noise = 0.01;
    fbf_log log = {samples, count, 0.08, true, 0};
    fbfi_study s = fbfi_study_arc(&(fbf_stretch){.core_last = 39},
                                  &(fbfi_walk){.log = &log, .noise = noise});
    assert_near(s.cost[FBFI_DRAGGED], cost_of(0) + 2, 1e-3);
    assert_true(s.cost[FBFI_SMOOTH] > s.cost[FBFI_DRAGGED] + 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cost_and_knot_is_the_best_there_is),
        cmocka_unit_test(drag_leaves_nothing_of_a_dragged_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
