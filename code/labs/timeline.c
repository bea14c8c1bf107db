/* Tangled from chapters/labs/timeline.nw (edit it there; checksum 776300592) */
#include "fbf/timeline.h"
#include "lab/lab.h"

/* The naive way: a timer that starts again from 0 at the end of each play. */
typedef struct timer {
    double time, plays;
} timer;

static float tick(timer *t, const fbf_timeline_clip *clip, double dt) {
    t->time += dt;
    if (t->time >= clip->duration && t->plays < clip->repeats) {
        t->time = 0;
        t->plays++;
    }
    float share = (float)(fmin(t->time, clip->duration) / clip->duration);
    if (clip->yoyo && fmod(t->plays, 2) == 1)
        share = 1 - share;
    return fbf_lerp(clip->from, clip->to, fbf_curve_at(share, clip->curve));
}

static void run(lab_run *lab) {
    fbf_timeline_clip clip = {0};
    clip.to = (float)lab_between(lab, "to", -1e9, 1e9);
    clip.delay = lab_between(lab, "delay", 0, 1e9);
    clip.duration = lab_between(lab, "duration", 1e-6, 1e9);
    clip.repeats = (double)lab_count(lab, "repeats", 0, 1000000);
    clip.yoyo = lab_given(lab, "yoyo");
    if (fbf_curve_find(&clip.curve, lab_text(lab, "curve")) != FBF_OK)
        lab_usage_error(lab, "--curve takes the name of an easing curve, such as quad-out");
    fbf_timeline timeline = {&clip, 1, 0, false};
    double frame = lab_between(lab, "dt", 1e-6, 1e9);
    double length = fbf_timeline_duration(&timeline), frames = ceil(length / frame);
    if (frames >= LAB_MAX_ROWS) {
        lab_usage_error(lab, "the timeline lasts over %d frames; raise --dt", LAB_MAX_ROWS - 1);
        return;
    }

    timer naive = {-clip.delay, 0};
    lab_column(lab, "time", "ms");
    lab_column(lab, "value", NULL);
    lab_column(lab, "timer", NULL);
    for (double n = 0; n <= frames; n++)
        lab_row(lab, n * frame, fbf_timeline_at(&timeline, n * frame).value, tick(&naive, &clip, n > 0 ? frame : 0));
    lab_summary(lab, "total_duration", length);
    lab_summary(lab, "value", fbf_timeline_at(&timeline, length).value);
    lab_summary(lab, "timer_plays_begun", naive.plays + 1);
    lab_panel(lab, "value", LAB_LINEAR);
    lab_series(lab, "time", "value", LAB_DOTS);
    lab_series(lab, "time", "timer", LAB_LINE);
}

static const lab_option options[] = {
    {"to", "number", "100", "the value at the end of a play, which starts at 0"},
    {"delay", "ms", "0", "the wait before the first play"},
    {"duration", "ms", "100", "the length of one play"},
    {"repeats", "count", "3", "plays after the first"},
    {"yoyo", NULL, NULL, "run every second play backwards"},
    {"curve", "name", "linear", "the easing curve"},
    {"dt", "ms", "16", "the length of a frame"},
    {0}};

const lab_info timeline_lab = {
    .name = "timeline",
    .purpose = "Repeat a tween by a timeline, and by a timer that is reset",
    .example = "--duration 250 --repeats 5 --yoyo --curve quad-out",
    .options = options,
    .run = run};
