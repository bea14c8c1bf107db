/* Tangled from chapters/labs/fit_verdict.nw (edit it there; checksum 1355419382) */
/* How far a fit can be trusted and why, in words that the report and the JSON
 * share. */
#include "labs/fit.h"

#include <math.h>

static void add(lab_run *lab, text *to, const char *format, ...) TEXT_PRINTF(3);

static void add(lab_run *lab, text *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!text_add_list(to, format, arguments))
        lab_data_error(lab, "out of memory");
    va_end(arguments);
}

const char *fit_trust_name(const fit_outcome *outcome) {
    static const char *const names[] = {"none", "estimated", "bounded",
                                        "exact"};
    return names[outcome->fit.trust];
}

static void say_doubt(lab_run *lab, fit_outcome *outcome) {
    static const char *const doubts[] = {
        [FBF_DOUBT_SHORT] =
            "This log is too short to tell an acceleration from none.",
        [FBF_DOUBT_STILL] =
            "The position never changes. Is this the right column?",
        [FBF_DOUBT_STRAIGHT] =
            "Too little of it curves clearly, and by more than its errors do.",
        [FBF_DOUBT_ROUGH] = "Most of it fits no constant acceleration. Is this "
                            "the right column?",
        [FBF_DOUBT_WAVY] =
            "It curves smoothly both ways, as a wave or a spring does.",
        [FBF_DOUBT_CHANGING] = "Its acceleration keeps changing, and not as a "
                               "drag in proportion to speed would change it.",
        [FBF_DOUBT_ENDING] = "Its arcs steepen at the last, or fade out near their tops, as "
                             "those of an easing curve do. A jump on to a high ledge can too.",
        [FBF_DOUBT_COARSE] = "A smooth or wandering curve would fit them about as well. More digits, "
                             "or more and longer arcs, would tell."};
    fbf_doubt doubt = outcome->fit.doubt;
    bool run = outcome->motion == FBF_FIT_RUN;
    if (doubt == FBF_DOUBT_STRAIGHT || doubt == FBF_DOUBT_COARSE)
        add(lab, &outcome->reason, "This motion is not a %s, or the positions are too coarse to measure it. ", run ? "run" : "jump or a fall");
    else if (doubt > FBF_DOUBT_STILL)
        add(lab, &outcome->reason, "This motion is not a %s%s. ",
            run ? "run" : "jump or a fall under a steady gravity",
            outcome->game->log.down && !run ? " along --axis" : "");
    add(lab, &outcome->reason, "%s", doubts[doubt]);
    if (doubt > FBF_DOUBT_STILL &&
        outcome->fit.noise > outcome->game->log.spread / 2)
        add(lab, &outcome->reason,
            " If there is one, a noise of %.2g %s hides it.",
            outcome->fit.noise / outcome->game->units_per_pixel,
            outcome->game->unit);
    if (doubt == FBF_DOUBT_CHANGING && !run && outcome->game->log.rounded)
        add(lab, &outcome->reason, " Air can do that, as its drag goes as the square of the speed; if so, fit the slow part alone (--from, --to).");
    if (doubt == FBF_DOUBT_ROUGH && outcome->game->fps.value > 0)
        add(lab, &outcome->reason, " Physics that ticks faster than it is logged looks so too; log each tick.");
}

static void say_why_not(lab_run *lab, fit_outcome *outcome) {
    fbf_doubt doubt = outcome->fit.doubt;
    bool run = outcome->motion == FBF_FIT_RUN;
    const fbf_log *log = &outcome->game->log;
    if (run && doubt > FBF_DOUBT_STILL && !log->rounded &&
        log->spread > outcome->game->units_per_pixel / 2)
        add(lab, &outcome->reason,
            "Whole pixels are too coarse to measure this run, if it is one: a run's "
            "accelerations are small and brief. Log the fraction too, and name its "
            "column with --subpixel.");
    else if (run && doubt == FBF_DOUBT_WAVY)
        add(lab, &outcome->reason,
            "This motion cannot be told from a wave, since it hardly ever "
            "stands still or holds its speed, as a run does.");
    else
        say_doubt(lab, outcome);
    add(lab, &outcome->warnings, "%s\n",
        outcome->reason.chars ? outcome->reason.chars : "");
}

static void say_why(lab_run *lab, fit_outcome *outcome) {
    const fbf_fit *fit = &outcome->fit;
    text *reason = &outcome->reason;
    add(lab, reason, "The fit explains %.0f%% of the motion. ",
        floor(100 * fit->coverage));
    if (fit->trust == FBF_TRUST_EXACT)
        add(lab, reason, "The positions hide nothing.");
    else if (fit->trust == FBF_TRUST_BOUNDED)
        add(lab, reason,
            "The positions hide a fraction, so each constant has a range, "
            "which holds unless they are noisy or an event is too small to see.");
    else if (fit->spread == 0)
        add(lab, reason,
            "It is exact only if the frames were guessed rightly.");
    else if (fit->noise > 0)
        add(lab, reason, "The positions have a noise of %.2g %s.",
            fit->noise / outcome->game->units_per_pixel, outcome->game->unit);
    else
        add(lab, reason, "The positions are rounded.");
    if (fit->trust == FBF_TRUST_ESTIMATED && fit->spread > 0)
        add(lab, reason,
            " The truth is within two errors (+/-) 95 times in 100.");
}

static void warn_of_unlisted(lab_run *lab, fit_outcome *outcome,
                             const fbf_findings *all, fbf_event event,
                             const char *what) {
    size_t listed = 0;
    for (size_t n = 0; n < all->count; n++)
        listed += all->found[n].stretches;
    if (outcome->events[event] > listed)
        add(lab, &outcome->warnings,
            "%s too brief or too rare to be listed: %zu.\n", what,
            outcome->events[event] - listed);
}

/* Half a second at one speed is long enough to be missed from the list. */
static void warn_of_steady_runs(lab_run *lab, fit_outcome *outcome) {
    const fbf_stretch *s = outcome->stretches, *end = s + outcome->fit.stretches;
    size_t count = 0;
    for (; s < end; s++)
        count += s->event != FBF_EVENT_CAP && s->last - s->first >= 30 &&
                 s->drag.value == 0 &&
                 fbf_range_contains(s->acceleration.bounds, 0) &&
                 !fbf_range_contains(s->velocity.bounds, 0);
    if (count)
        add(lab, &outcome->warnings,
            "Long steady stretches that count towards no top speed: %zu.\n", count);
}

static void warn(lab_run *lab, fit_outcome *outcome) {
    const fbf_fit *fit = &outcome->fit;
    if (fit->coverage < 0.7)
        add(lab, &outcome->warnings,
            "Much of the motion is something else, such as slopes, lifts or "
            "swimming.\n");
    if (fit->gravities.count && fit->gravities.found->stretches == 1 && outcome->events[FBF_EVENT_LAUNCH] == 0)
        add(lab, &outcome->warnings,
            "This rests on one arc with no launch, which any smooth curve could pass for. "
            "Air resistance can shift it by more than its error.\n");
    else if (fit->unproven && outcome->motion == FBF_FIT_FALL)
        add(lab, &outcome->warnings,
            "The log is too coarse to rule out a smooth curve, such as a hop "
            "of a sine%s. These constants assume that there is none. More jumps "
            "or more digits would settle it.\n",
            fit->drag.value > 0 ? "" : ", or a weak drag");
    if (fit->unlisted)
        add(lab, &outcome->warnings,
            "Stretches whose acceleration is rare%s, and is not listed: %zu.\n",
            outcome->motion == FBF_FIT_FALL ? ", upward or like a hill's" : "", fit->unlisted);
    if (outcome->motion == FBF_FIT_RUN)
        warn_of_steady_runs(lab, outcome);
    warn_of_unlisted(lab, outcome, &fit->launches, FBF_EVENT_LAUNCH,
                     "Launches");
    warn_of_unlisted(lab, outcome, &fit->cuts, FBF_EVENT_CUT, "Cuts");
    if (fit->drag.value > 0 && outcome->motion == FBF_FIT_FALL)
        add(lab, &outcome->warnings,
            "Gravity is taken to act before drag. If it acts after, it is "
            "%.2g%% less.\n",
            100 * fit->drag.value);
}

void fit_judge(lab_run *lab, fit_outcome *outcome) {
    fbf_fit *fit = &outcome->fit;
    const text *read = &outcome->game->warnings;
    add(lab, &outcome->warnings, "%s", read->chars ? read->chars : "");
    if (fit->trust == FBF_TRUST_NONE) {
        *fit = (fbf_fit){.stretches = fit->stretches,
                         .spread = fit->spread,
                         .noise = fit->noise,
                         .doubt = fit->doubt};
        say_why_not(lab, outcome);
        return;
    }
    for (size_t n = 0; n < fit->stretches; n++)
        outcome->events[outcome->stretches[n].event]++;
    if (fit->trust == FBF_TRUST_EXACT && outcome->game->guessed_frames)
        fit->trust = FBF_TRUST_ESTIMATED;
    say_why(lab, outcome);
    warn(lab, outcome);
}
