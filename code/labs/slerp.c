/* Tangled from chapters/labs/slerp.nw (edit it there; checksum 2452939964) */
#include "fbf/quat.h"
#include "lab/lab.h"

#define DEGREE (3.14159265358979323846 / 180)

/* The angle about z, from -180 to 180. */
static double degrees(fbf_quat q) {
    return remainder(2 * atan2(q.z, q.w) / DEGREE, 360);
}

static void run(lab_run *lab) {
    double angle = lab_between(lab, "degrees", -720, 720), worst = 0;
    long steps = lab_count(lab, "steps", 1, LAB_MAX_ROWS - 1);
    fbf_vec3 z = {0, 0, 1};
    fbf_quat a = fbf_quat_make(z, 0), b = fbf_quat_make(z, (float)(angle * DEGREE));

    lab_column(lab, "t", NULL);
    lab_column(lab, "slerp", "degrees");
    lab_column(lab, "nlerp", "degrees");
    lab_column(lab, "nlerp_error", "degrees");
    for (long n = 0; n <= steps; n++) {
        float t = (float)n / (float)steps;
        double slerp = degrees(fbf_quat_slerp(a, b, t));
        double nlerp = degrees(fbf_quat_nlerp(a, b, t));
        double error = remainder(nlerp - slerp, 360);
        worst = fmax(worst, fabs(error));
        lab_row(lab, t, slerp, nlerp, error);
    }
    lab_summary(lab, "degrees", fbf_quat_angle(a, b) / DEGREE);
    lab_summary(lab, "worst_nlerp_error", worst);
    lab_panel(lab, "angle (degrees)", LAB_LINEAR);
    lab_series(lab, "t", "slerp", LAB_LINE);
    lab_series(lab, "t", "nlerp", LAB_DOTS);
    lab_panel(lab, "nlerp's error (degrees)", LAB_LINEAR);
    lab_series(lab, "t", "nlerp_error", LAB_LINE);
}

static const lab_option options[] = {
    {"degrees", "degrees", "170", "the rotation to reach, about the z axis"},
    {"steps", "count", "20", "equal steps of t"},
    {0}};

const lab_info slerp_lab = {
    .name = "slerp",
    .purpose = "Turn from one rotation to another by slerp and by nlerp",
    .example = "--degrees 280 --steps 8",
    .options = options,
    .run = run};
