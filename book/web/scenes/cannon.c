#include "scene.h"

#include "fbf/aim.h"

enum {
    FLIGHT = 40,
    RELOAD = 90
};

static const fbf_drag air = {FBF_SEMI_IMPLICIT, 0.25, 0.98};
static const double gun_x = 14, gun_y = 10;

static void draw_shot(colour ink, fbf_aim aim, int frames) {
    fbf_motion x = {gun_x, aim.vx}, y = {gun_y, aim.vy};
    for (int n = 0; n < frames && n < FLIGHT; n++) {
        draw_dot(ink, x.position, y.position, 0.9);
        x.velocity *= air.keep;
        y.velocity = (y.velocity - air.gravity) * air.keep;
        x.position += x.velocity;
        y.position += y.velocity;
    }
    draw_dot(ink, x.position, y.position, 3);
}

SCENE(cannon) {
    fbf_vec2 at = draw_pointer(frame);
    fbf_aim_target target = {at.x - gun_x, at.y - gun_y, 0, 0};
    fbf_drag vacuum = {FBF_TRAPEZOID, air.gravity, 1};
    fbf_aim aim;
    draw_box(PALE, 0, 0, WIDTH, 4);
    if (fbf_aim_for_time(&aim, &vacuum, &target, FLIGHT) == FBF_OK)
        draw_shot(RED, aim, frame % RELOAD);
    if (fbf_aim_for_time(&aim, &air, &target, FLIGHT) == FBF_OK)
        draw_shot(BLUE, aim, frame % RELOAD);
    draw_hero(INK, gun_x - 4, 4);
    draw_words(RED, 2, 117, "the physics book's aim");
    draw_words(BLUE, 2, 104, "the loop's aim");
}
