/* Tangled from chapters/15-springs.nw (edit it there; checksum 4137716875) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "camera.h"

#include "damped.h"
#include "domain.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

static double fbfi_camera_clamp(double x, double least, double most) {
    if (x < least)
        return least;
    return x > most ? most : x;
}

static double fbfi_camera_confine(const fbf_camera *c, double centre) {
    double least = c->low + c->view / 2, most = c->high - c->view / 2;
    return least <= most ? fbfi_camera_clamp(centre, least, most)
                         : (c->low + c->high) / 2;
}

void fbf_camera_cut(fbf_camera *camera, double subject) {
    camera->subject = camera->anchor = subject;
    camera->centre.position = camera->guide =
        fbfi_camera_confine(camera, subject);
    camera->centre.velocity = 0;
}

fbf_camera fbf_camera_make(double subject, double rate, double view, double low,
                           double high) {
    fbf_camera camera = {rate, 0, INFINITY, view, low, high, {NAN, NAN}, NAN, NAN, NAN};
    fbf_camera_cut(&camera, subject);
    return camera;
}

static int fbfi_camera_is_sound(const fbf_camera *c) {
    return c->rate >= 0 && fbfi_is_size(c->dead_zone) &&
           c->top_speed > 0 && fbfi_is_size(c->view) &&
           c->high - c->low >= 0 && isfinite(c->subject) &&
           isfinite(c->centre.position) && isfinite(c->centre.velocity);
}

static void fbfi_camera_guide(fbf_camera *c, double to, double time) {
    if (fbf_damped_follow_double(&c->centre, c->guide, to, c->rate, 1, time))
        c->centre.position = NAN; /* it overflowed: the caller will refuse */
    c->guide = to;
}

static void fbfi_camera_chase(fbf_camera *c, double from, double to,
                              double time) {
    if (!(time > 0))
        return;
    double speed = (to - from) / time, gap = from - c->guide;
    double dash = copysign(c->top_speed, gap), meet = gap / (dash - speed);
    if (meet >= 0 && meet < time) {
        fbfi_camera_guide(c, from + speed * meet, meet);
        time -= meet;
        dash = fbfi_camera_clamp(speed, -c->top_speed, c->top_speed);
    }
    fbfi_camera_guide(c, c->guide + dash * time, time);
}

fbf_status fbf_camera_follow(fbf_camera *camera, double subject, double ahead,
                             double dt) {
    if (!(fbfi_camera_is_sound(camera) && isfinite(subject) && isfinite(ahead) &&
          fbfi_is_size(dt)))
        return FBF_BAD_ARGUMENT;
    fbf_camera c = *camera;
    double zone = c.dead_zone, was = c.subject;
    double old_anchor = fbfi_camera_clamp(c.anchor, was - zone, was + zone);
    c.anchor = fbfi_camera_clamp(old_anchor, subject - zone, subject + zone);
    c.subject = subject;
    double from = fbfi_camera_confine(&c, old_anchor + ahead);
    double to = fbfi_camera_confine(&c, c.anchor + ahead);
    double wait = dt, moving = 0;
    if (to != from) {
        double run = subject - was, start = from - ahead + copysign(zone, run);
        wait = dt * fbfi_camera_clamp((start - was) / run, 0, 1);
        moving = fmin(dt * (to - from) / run, dt - wait);
    }
    fbfi_camera_chase(&c, from, from, wait);
    fbfi_camera_chase(&c, from, to, moving);
    fbfi_camera_chase(&c, to, to, dt - wait - moving);
    if (isnan(c.centre.position) || isnan(wait))
        return FBF_OUT_OF_RANGE;
    double inside = fbfi_camera_confine(&c, c.centre.position);
    c.centre.velocity = inside == c.centre.position ? c.centre.velocity : 0;
    c.centre.position = inside;
    c.guide = fbfi_camera_confine(&c, c.guide);
    *camera = c;
    return FBF_OK;
}

double fbf_camera_edge(const fbf_camera *camera) {
    return floor(camera->centre.position - camera->view / 2 + 0.5);
}

double fbf_camera_pixel(const fbf_camera *camera, double place) {
    return floor(place) - fbf_camera_edge(camera);
}
