/* Tangled from chapters/results/16-paths.nw (edit it there; checksum 1170055485) */
#include "fbf/cubic.h"
#include "fbf/glide.h"
#include "fbf/key.h"
#include "fbf/path.h"
#include "fbf/quat.h"
#include "fbf/timeline.h"
#include "quote/result.h"

#define DEGREE (3.14159265358979323846 / 180)

static const fbf_vec3 z_axis = {0, 0, 1};

static int naive_frames(const fbf_vec3 *points, size_t count, float step) {
    fbf_vec3 at = points[0];
    int frames = 0;
    for (size_t next = 1; next < count; frames++) {
        at = fbf_lerp_toward_vec3(at, points[next], step);
        if (at.x == points[next].x && at.y == points[next].y)
            next++;
    }
    return frames;
}

static void quote_waypoints(void) {
    fbf_vec3 corner[] = {{0, 0, 0}, {10, 0, 0}, {10, 10, 0}};
    fbf_vec3 drill[] = {{0, 0, 0}, {30, 40, 0}, {30, 0, 0}};
    double distances[3];
    fbf_path path = {0};
    fbf_path_init(&path, distances, corner, 3);
    result("corner-y", fbf_path_at(&path, 14).point.y);
    fbf_path_init(&path, distances, drill, 3);
    result_text("drill-y", "%g", fbf_path_at(&path, 72).point.y);
    result("drill-frames", ceil(path.length / 12));
    result("drill-naive", naive_frames(drill, 3, 12));
}

static void quote_curves(void) {
    fbf_key keys[] = {{0, 100}, {1, 4}, {2, 5}, {3, 5}};
    fbf_vec3 p[] = {{100, 0, 0}, {4, 0, 0}, {5, 0, 0}, {0, 0, 0}};
    fbf_cubic lamp = fbf_cubic_catmull_rom(p[0], p[1], p[2], p[2], 0);
    result("lamp-catmull", fbf_cubic_at(&lamp, 1.0F / 3).x);
    result("lamp-monotone", fbf_key_monotone(keys, 4, 4.0F / 3));

    fbf_cubic line = {p[3], p[3], p[0], p[0]};
    result("first-tenth", fbf_cubic_at(&line, 0.1F).x);
    result("fifth-tenth", fbf_cubic_at(&line, 0.5F).x - fbf_cubic_at(&line, 0.4F).x);

    fbf_cubic arch = {{0, 0, 0}, {0, 100, 0}, {100, 100, 0}, {100, 0, 0}};
    fbf_vec3 points[200];
    double distances[200];
    fbf_path path = {0};
    size_t count = fbf_cubic_flat_count(&arch, 1, 0.01F);
    fbf_cubic_flatten(points, 200, &arch, 1, 0.01F);
    fbf_path_init(&path, distances, points, count);
    result("arch-length", fbf_cubic_length(&arch));
    result("arch-legs", count - 1);
    result("arch-flat", path.length);

    float k = (float)((100 / sqrt(2) - 50) * 8 / 3);
    fbf_cubic quarter = {{100, 0, 0}, {100, k, 0}, {k, 100, 0}, {0, 100, 0}};
    result("circle-handle", k);
    result("circle-length", fbf_cubic_length(&quarter));
    result("circle-true", 100 * 90 * DEGREE);
}

static double worst_nlerp(double degrees) {
    fbf_quat a = fbf_quat_make(z_axis, 0), b = fbf_quat_make(z_axis, (float)(degrees * DEGREE));
    double worst = 0;
    for (float t = 0; t < 1; t += 1.0F / 1024)
        worst = fmax(worst, fbf_quat_angle(fbf_quat_nlerp(a, b, t), fbf_quat_slerp(a, b, t)));
    return worst / DEGREE;
}

static void quote_turns(void) {
    result("nlerp-180", worst_nlerp(180));
    result("nlerp-90", worst_nlerp(90));
    result("nlerp-30", worst_nlerp(30));
    result("slerp-weight", fbfi_quat_weights(0.5F, 0.5F).x);
    result("acos-least", 2 * acos(nextafterf(1, 0)) / DEGREE);
    result("unity-least", 2 * acos(1 - 1e-6F) / DEGREE);

    fbf_quat q = fbf_quat_make(z_axis, 0), target = fbf_quat_make(z_axis, (float)(100 * DEGREE));
    float most = (float)(7 * DEGREE);
    int steps = 0;
    for (; q.z != target.z || q.w != target.w; steps++) {
        float angle = fbf_quat_angle(q, target);
        q = angle <= most ? target : fbf_quat_slerp(q, target, most / angle);
    }
    result("turret-steps", steps);

    double n = 0.5, y = 1 - cos(45 * DEGREE), term = n, sum = n;
    for (int k = 1; k < 4; k++) {
        term *= (k * k - n * n) / (k * (2 * k + 1)) * y;
        sum += term;
    }
    result("series-four", sum);
    result("series-true", sin(n * 45 * DEGREE) / sin(45 * DEGREE));
}

static double overshoot(double frames) {
    fbf_glide glide = {0, 5, 20, 0, frames};
    double most = 0;
    for (double now = 0; now < frames; now += 1.0 / 256)
        most = fmax(most, fbf_glide_position(&glide, now) - 20);
    return most;
}

static void quote_times(void) {
    fbf_timeline_clip clip = {.to = 100, .duration = 100, .repeats = INFINITY, .yoyo = true};
    fbf_timeline timeline = {.clips = &clip, .count = 1};
    result_text("yoyo-120", "%g", fbf_timeline_at(&timeline, 120).value);
    clip = (fbf_timeline_clip){.from = 10, .to = 50, .delay = 2, .duration = 4, .repeats = 2, .yoyo = true};
    result("clip-length", fbf_timeline_duration(&timeline));
    result("clip-7", fbf_timeline_at(&timeline, 7).value);
    result("clip-11", fbf_timeline_at(&timeline, 11).value);
    result("clip-20", fbf_timeline_at(&timeline, 20).value);
    result("seven-tenths", 0.7F);

    double frames = 1;
    while (overshoot(frames + 1) == 0)
        frames++;
    result("glide-longest", frames);
    result("glide-overshoot", overshoot(30));
}

int main(void) {
    quote_waypoints();
    quote_curves();
    quote_turns();
    quote_times();
    return 0;
}
