/* Tangled from chapters/labs/homing.nw (edit it there; checksum 433236751) */
#include "fbf/fixed_angle.h"
#include "fbf/fixed_length.h"
#include "lab/lab.h"

#include <math.h>

static uint16_t turn_toward(uint16_t heading, uint16_t wanted, int32_t most) {
    int32_t gap = fbf_q8_8_from_bits((uint16_t)(wanted - heading));
    if (gap >= -most && gap <= most)
        return wanted;
    return (uint16_t)(heading + (gap > 0 ? most : -most));
}

typedef struct shot {
    fbf_q16_8 x, y;
    uint16_t heading;
} shot;

/* The target is dx and dy whole pixels away. */
static void steer(shot *s, int16_t dx, int16_t dy, fbf_q8_8 speed,
                  int32_t most_turn) {
    s->heading = turn_toward(s->heading, fbf_q8_8_atan2(dy, dx), most_turn);
    s->x += fbf_q8_8_mul(speed, fbf_q8_8_cos(s->heading), FBF_NEAREST);
    s->y += fbf_q8_8_mul(speed, fbf_q8_8_sin(s->heading), FBF_NEAREST);
}

enum {
    HIT_RADIUS = 4
};

/* The nearest whole pixels, as far as a word can say. */
static int16_t pixels_to(long target, fbf_q16_8 position) {
    return fbf_q8_8_saturate((int32_t)target - fbf_q16_16_shift_right(position, 8, FBF_NEAREST));
}

static void run(lab_run *lab) {
    long x = lab_count(lab, "x", -10000, 10000), y = lab_count(lab, "y", -10000, 10000);
    fbf_q8_8 speed = (fbf_q8_8)lround(256 * lab_between(lab, "speed", 0, 16));
    int32_t turn = (int32_t)lab_count(lab, "turn-rate", 0, 32768);
    long frames = lab_count(lab, "frames", 1, 20000);
    shot s = {0, 0, 0x4000};
    double hit = NAN;

    lab_column(lab, "frame", NULL);
    lab_column(lab, "x", "px");
    lab_column(lab, "y", "px");
    lab_column(lab, "heading", "units");
    for (long n = 0; n <= frames && isnan(hit); n++) {
        int16_t dx = pixels_to(x, s.x), dy = pixels_to(y, s.y);
        lab_row(lab, (double)n, s.x / 256.0, s.y / 256.0, s.heading);
        if (fbf_q8_8_length(dx, dy) < HIT_RADIUS)
            hit = (double)n;
        steer(&s, dx, dy, speed, turn);
    }
    lab_summary(lab, "hit_frame", hit);

    lab_panel(lab, "y (px)", LAB_EQUAL_AXES);
    lab_series(lab, "x", "y", LAB_DOTS);
}

static const lab_option options[] = {
    {"x", "px", "60", "the target, across"},
    {"y", "px", "0", "the target, up"},
    {"speed", "px/frame", "2", "of the shot, which starts upwards"},
    {"turn-rate", "units/frame", "768", "the most that it turns in a frame"},
    {"frames", "count", "140", "when to give up"},
    {0}};

const lab_info homing_lab = {
    .name = "homing",
    .purpose = "A homing shot, steered by the 8.8 atan2, sine and cosine",
    .example = "--turn-rate 448 --frames 300",
    .options = options,
    .run = run};
