/* Tangled from chapters/labs/probes.nw (edit it there; checksum 529207851) */
#include "fbf/integrate.h"
#include "lab/lab.h"

#include <math.h>

typedef struct watched_drag {
    lab_run *lab;
    double drag, probes;
} watched_drag;

/* Each time that the method asks for the force is one row. */
static double drag(fbf_motion motion, double time, void *context) {
    watched_drag *watched = context;
    double acceleration = -watched->drag * motion.velocity;
    watched->probes++;
    lab_row(watched->lab, time, motion.velocity, acceleration);
    return acceleration;
}

static void run(lab_run *lab) {
    watched_drag watched = {lab, lab_between(lab, "drag", 0, 1000), 0};
    double dt = lab_between(lab, "dt", 1e-9, 1000);
    fbf_motion puck = {0, 1};
    lab_column(lab, "time", NULL);
    lab_column(lab, "velocity", NULL);
    lab_column(lab, "acceleration", NULL);
    puck = fbf_integrate_step(puck, lab_method(lab), drag, &watched, 0, dt);
    lab_summary(lab, "probes", watched.probes);
    lab_summary(lab, "velocity", puck.velocity);
    lab_summary(lab, "continuous", exp(-watched.drag * dt));

    lab_panel(lab, "velocity", LAB_LINEAR);
    lab_series(lab, "time", "velocity", LAB_DOTS);
}

static const lab_option options[] = {
    {"method", "euler|semi-implicit|trapezoid|verlet|rk4", "semi-implicit",
     "the integrator"},
    {"drag", "1/time", "1", "the acceleration is minus this times the velocity"},
    {"dt", "time", "1", "the length of the one step"},
    {0}};

const lab_info probes_lab = {
    .name = "probes",
    .purpose = "Where one step of a method asks for the force",
    .example = "--method rk4 --dt 1/2",
    .options = options,
    .run = run};
