/* Tangled from chapters/labs/fit_meaning.nw (edit it there; checksum 956929720) */
/* What a fit's numbers mean to a player: seconds, launch speeds and names. */
#include "labs/fit.h"

#include "fbf/integrate.h"

#include <math.h>

fbf_estimate fit_scaled(fbf_estimate e, double factor) {
    return (fbf_estimate){e.value * factor,
                          e.error * factor,
                          {e.bounds.least * factor, e.bounds.most * factor}};
}

fbf_estimate fit_per_second(const fit_outcome *outcome, fbf_estimate e,
                            int power) {
    fbf_estimate fps = outcome->game->fps;
    e = fit_scaled(e, pow(fps.value, power));
    double doubt = fabs(e.value) * power * fps.error / fps.value;
    if (outcome->fit.trust == FBF_TRUST_ESTIMATED)
        e.error = hypot(e.error, doubt);
    e.bounds.least -= 3 * doubt;
    e.bounds.most += 3 * doubt;
    return e;
}

/* Drag takes its share of the launch speed in the first step, too. */
fbf_estimate fit_launch_speed(const fit_outcome *outcome, fbf_method method,
                              const fbf_finding *launch) {
    fbf_estimate a = outcome->stretches[launch->example].acceleration;
    const fbf_findings *all = &outcome->fit.gravities;
    /* Gravity is known better from all the jumps than from this one. */
    for (size_t n = 0; n < all->count && outcome->fit.drag.value == 0; n++)
        if (fbf_range_contains(a.bounds, all->found[n].estimate.value)) {
            a = all->found[n].estimate;
            break;
        }
    double lost = fbf_integrate_weight(method) * outcome->fit.drag.value;
    return fit_scaled(fbf_fit_launch_speed(method, launch->estimate, a),
                      1 / (1 - lost));
}

/* Of the stretches that slow to rest at this rate: 1 if most go on to turn
 * round, -1 if most stay there, and 0 if there are none or they are split. */
static int turns_round(const fit_outcome *outcome, const fbf_finding *f) {
    const fbf_log *log = &outcome->game->log;
    const fbf_stretch *s = outcome->stretches, *end = s + outcome->fit.stretches;
    int votes = 0;
    for (; s < end; s++) {
        double a = s->acceleration.value, frames = -s->velocity.value / a;
        if (!fbf_range_contains(f->estimate.bounds, -fabs(a)) ||
            !(frames > 0 && frames < (double)(s->last - s->first) + 3))
            continue;
        size_t rest = s->first + (size_t)frames + 2;
        if (rest + 8 >= log->count)
            continue;
        double back = log->samples[rest + 8].position - log->samples[rest].position;
        votes += back * copysign(1, a) > outcome->fit.spread / 2 ? 1 : -1;
    }
    return (votes > 0) - (votes < 0);
}

/* A name is given only where no other finding has a fair claim to it: one way
 * to speed up, or two to slow down. Braking is the one that turns the hero
 * round, or failing that the harder. In a coarse log one constant can show as
 * two that are nearly the same. */
const char *fit_run_name(const fit_outcome *outcome, const fbf_finding *f) {
    const fbf_findings *all = &outcome->fit.accelerations;
    double a = f->estimate.value;
    const fbf_finding *rival = f;
    size_t rivals = 0;
    for (const fbf_finding *g = all->found; g < all->found + all->count; g++) {
        if (g == f || g->estimate.value * a < 0)
            continue;
        rivals += a < 0 || 4 * g->steps > f->steps;
        if (a < 0 && outcome->fit.spread > fabs(a) &&
            fabs(log(g->estimate.value / a)) < log(1.5))
            return "slowing";
        rival = g;
    }
    if (a > 0)
        return rivals == 0 ? "acceleration" : "speeding up";
    if (rivals != 1)
        return "slowing";
    int turns = turns_round(outcome, f) - turns_round(outcome, rival);
    bool brakes = turns ? turns > 0 : a < rival->estimate.value;
    return brakes ? "braking" : "friction";
}
