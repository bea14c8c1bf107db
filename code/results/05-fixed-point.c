/* Tangled from chapters/results/05-fixed-point.nw (edit it there; checksum 1999871428) */
#include "fbf/fixed_double.h"
#include "fbf/fixed_jump.h"
#include "fbf/fixed_text.h"
#include "quote/result.h"

static void result_word(const char *key, fbf_q8_8 x) {
    char text[FBF_FIXED_TEXT_SIZE];
    fbf_q8_8_print_word(text, sizeof text, x);
    result_text(key, "%s", text);
}

static fbf_q8_8 word_for(double x, fbf_rounding rule) {
    fbf_q8_8 word = 0;
    fbf_q8_8_from_double(&word, x, rule);
    return word;
}

static void format_row(int whole_bits, int fraction_bits, const char *use) {
    char unit[FBF_FIXED_TEXT_SIZE];
    fbf_q16_16_print(unit, sizeof unit, FBF_Q16_16_ONE >> fraction_bits);
    result_row("formats", "%d.%d|%d|%ld|%s|%s", whole_bits, fraction_bits,
               whole_bits + fraction_bits, -(1L << (whole_bits - 1)), unit,
               use);
}

/* The speed after 200 frames of sliding left from a speed of 1. */
static fbf_q8_8 stuck_speed(fbf_q8_8 keep, fbf_rounding rule) {
    fbf_q8_8 speed = -FBF_Q8_8_ONE;
    for (int frame = 0; frame < 200; frame++)
        speed = fbf_q8_8_mul(speed, keep, rule);
    return speed;
}

static double truncated_slide(fbf_q8_8 keep) {
    double distance = 0;
    for (fbf_q8_8 speed = FBF_Q8_8_ONE; speed != 0;) {
        speed = fbf_q8_8_mul(speed, keep, FBF_TRUNCATE);
        distance += fbf_q8_8_to_double(speed);
    }
    return distance;
}

static int words_in_pixel_zero(fbf_rounding rule) {
    int count = 0;
    for (fbf_q8_8 x = -1000; x < 1000; x++)
        count += fbf_q8_8_to_int(x, rule) == 0;
    return count;
}

static double wide_lift_error(fbf_rounding rule) {
    fbf_q16_16 speed = 0;
    fbf_q16_16_div(&speed, 60, 600, rule);
    return fbf_q16_16_to_double(600 * speed) - 60;
}

static void exercises(void) {
    result("ex-first", fbf_q8_8_to_double(0x0680));
    result("ex-second", fbf_q8_8_to_double(fbf_q8_8_from_bits(0xFF38)));
    result_word("ex-floor", word_for(-0.3, FBF_FLOOR));
    result_word("ex-truncate", word_for(-0.3, FBF_TRUNCATE));
    fbf_q8_8 ice = FBF_Q8_8(63.0 / 64);
    result("ex-ice-floor", stuck_speed(ice, FBF_FLOOR));
    result("ex-ice-nearest", stuck_speed(ice, FBF_NEAREST));
    result("ex-ice-slide", truncated_slide(ice));
    fbf_q8_8 out = word_for(100.0 / 180, FBF_FLOOR);
    fbf_q8_8 back = word_for(-100.0 / 180, FBF_FLOOR);
    result("ex-shuttle", -600 * 180 * (out + back) / 256.0);
    result_word("ex-port", fbf_q8_8_add(0x0400, 0x0040));
}

int main(void) {
    result_word("four", FBF_Q8_8(4));
    result_word("quarter", FBF_Q8_8(0.25));
    format_row(4, 4, "speeds, in one byte");
    format_row(8, 8, "speeds and gravity");
    format_row(16, 8, "positions");
    format_row(16, 16, "everything");
    result("stone", fbf_q8_8_to_double(fbf_q8_8_sub(FBF_Q8_8_MIN, 0x0040)));
    result("shifted", fbf_q8_8_shift_right(-3, 1, FBF_FLOOR));
    result("divided", fbf_q8_8_shift_right(-3, 1, FBF_TRUNCATE));
    fbf_q8_8 creep = stuck_speed(FBF_Q8_8(0.875), FBF_FLOOR);
    result("creep", -3600 * fbf_q8_8_to_double(creep));
    result("zero-nearest", words_in_pixel_zero(FBF_NEAREST));
    result("zero-truncate", words_in_pixel_zero(FBF_TRUNCATE));
    result("multiplied", 600 * fbf_q8_8_to_double(FBF_Q8_8(0.1)));
    result("wide-cut", -wide_lift_error(FBF_TRUNCATE));
    result("wide-nearest", wide_lift_error(FBF_NEAREST));
    fbf_q8_8 speed = 0x0400, gravity = 0x0040;
    fbf_q8_8_jump_retune(&speed, &gravity, FBF_SEMI_IMPLICIT, 60, 50);
    result_word("retuned-speed", speed);
    result_word("retuned-gravity", gravity);
    exercises();
    return 0;
}
