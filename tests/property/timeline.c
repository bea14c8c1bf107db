/* Timelines against a list of their ticks, written out one by one. */
#include "fbf/timeline.h"
#include "support/check.h"

enum {
    MOST_TICKS = 200
};

static float at(const fbf_timeline_clip *clip, double now) {
    fbf_timeline timeline = {clip, 1, 0, false};
    return fbf_timeline_at(&timeline, now).value;
}

/* Lists what is shown in the middle of each tick of one pass. */
static int write_out(fbf_timeline_place *ticks, const fbf_timeline *timeline) {
    int count = 0;
    for (size_t i = 0; i < timeline->count; i++) {
        fbf_timeline_clip c = timeline->clips[i];
        for (int n = 0; n < c.delay; n++)
            ticks[count++] = (fbf_timeline_place){c.from, i};
        for (int play = 0; play <= c.repeats; play++)
            for (int n = 0; n < c.duration; n++) {
                double t = (n + 0.5) / c.duration;
                t = c.yoyo && play % 2 ? 1 - t : t;
                ticks[count++] = (fbf_timeline_place){
                    (float)(c.from + t * t * (c.to - c.from)), i};
            }
    }
    return count;
}

static fbf_timeline_clip random_clip(uint64_t *seed) {
    fbf_timeline_clip clip = {.curve = fbf_curve_plain(fbf_ease_quad_in)};
    clip.from = (float)random_real(seed, -9, 9);
    clip.to = (float)random_real(seed, -9, 9);
    clip.delay = random_int(seed, 0, 3);
    clip.duration = random_int(seed, 0, 7);
    clip.repeats = random_int(seed, 0, 3);
    clip.yoyo = random_int(seed, 0, 1);
    return clip;
}

static void sequences_match_their_ticks_and_end_exactly(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 2000; trial++) {
        fbf_timeline_clip clips[4];
        fbf_timeline_place ticks[MOST_TICKS];
        for (int i = 0; i < 4; i++)
            clips[i] = random_clip(&seed);
        int repeats = random_int(&seed, 0, 3);
        fbf_timeline timeline = {clips, (size_t)random_int(&seed, 1, 4),
                                 repeats, trial % 2};
        int count = write_out(ticks, &timeline);
        for (int i = 0; i < 4; i++) { /* a tick is not exact in binary */
            clips[i].delay *= 0.1;
            clips[i].duration *= 0.1;
        }
        for (int n = count * (repeats + 1) - 1; n >= 0; n--) {
            bool back = timeline.yoyo && n / count % 2;
            fbf_timeline_place tick =
                ticks[back ? count - 1 - n % count : n % count];
            fbf_timeline_place place =
                fbf_timeline_at(&timeline, (n + 0.5) / 10);
            assert_near(place.value, tick.value, 1e-5);
            assert_int_equal(place.clip, tick.clip);
        }
        fbf_timeline_clip last = clips[timeline.count - 1];
        float end = last.yoyo && (int)last.repeats % 2 ? last.from : last.to;
        end = timeline.yoyo && repeats % 2 ? clips[0].from : end;
        volatile double length = fbf_timeline_duration(&timeline);
        assert_near(length, count * (repeats + 1) * 0.1, 1e-12);
        assert_exact(fbf_timeline_at(&timeline, length).value, end);
        assert_exact(fbf_timeline_at(&timeline, INFINITY).value, end);
        assert_exact(fbf_timeline_at(&timeline, -1e-9).value, clips[0].from);
        assert_exact(fbf_timeline_at(&timeline, NAN).value, clips[0].from);
    }
}

static void a_yoyo_turns_on_time(void **state) {
    (void)state;
    fbf_timeline_clip clip = {
        .to = 100, .duration = 100, .repeats = INFINITY, .yoyo = true};
    assert_exact(at(&clip, 100), 100);
    assert_exact(at(&clip, 120), 80);
    assert_exact(at(&clip, 200), 0);
    assert_exact(at(&clip, 1e8 + 120), 80);
    clip.yoyo = false;
    assert_exact(at(&clip, 100), 0);
}

static float half(float t) {
    return 0.5F + t / 2;
}

static void a_clip_begins_at_the_moment_that_the_last_ends(void **state) {
    (void)state;
    fbf_timeline_clip clips[] = {{.to = 1, .duration = 2},
                                 {.from = 4,
                                  .to = 8,
                                  .delay = 1,
                                  .duration = 1,
                                  .curve = fbf_curve_plain(half)}};
    fbf_timeline timeline = {clips, 2, INFINITY, false};
    assert_exact(fbf_timeline_at(&timeline, 2).value, 4);
    assert_exact(fbf_timeline_at(&timeline, 3).value, 6);
    assert_exact(fbf_timeline_duration(&timeline), INFINITY);
    clips[0].repeats = INFINITY;
    assert_exact(fbf_timeline_at(&timeline, 1001).value, 0.5);
}

static void nonsense_counts_as_zero(void **state) {
    (void)state;
    const double nonsense[] = {0, -1, NAN, -INFINITY};
    fbf_timeline empty = {NULL, 0, INFINITY, true};
    assert_exact(fbf_timeline_duration(&empty), 0);
    assert_exact(fbf_timeline_at(&empty, 1).value, 0);
    assert_int_equal(fbf_timeline_at(&empty, 1).clip, 0);
    for (int i = 0; i < 4; i++) {
        fbf_timeline_clip clip = {1, 5, nonsense[i], 4, {0}, nonsense[i], true};
        fbf_timeline timeline = {&clip, 1, nonsense[i], true};
        assert_exact(fbf_timeline_duration(&timeline), 4);
        assert_exact(fbf_timeline_at(&timeline, 1).value, 2);
        assert_exact(fbf_timeline_at(&timeline, 5).value, 5);
        clip.repeats = 1.9;
        assert_exact(fbf_timeline_duration(&timeline), 8);
        assert_exact(at(&clip, 9), 1);
        clip.duration = nonsense[i];
        clip.repeats = INFINITY;
        assert_exact(fbf_timeline_duration(&timeline), 0);
        assert_exact(at(&clip, 0), 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sequences_match_their_ticks_and_end_exactly),
        cmocka_unit_test(a_yoyo_turns_on_time),
        cmocka_unit_test(a_clip_begins_at_the_moment_that_the_last_ends),
        cmocka_unit_test(nonsense_counts_as_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
