/* Tangled from chapters/labs/fit_report.nw (edit it there; checksum 1495976587) */
/* The report that `fbf fit` prints for a person. */
#include "labs/fit.h"

#include "fbf/event.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    FIELD = 160,
    LINE = 79
};

static bool is_exact(const fit_outcome *outcome) {
    return outcome->fit.trust == FBF_TRUST_EXACT;
}

static bool is_multiple(double value, double parts) {
    return value * parts == floor(value * parts);
}

/* Enough places to show two digits of a width or an error. */
static int places_for(double width) {
    return (int)fmax(0, fmin(12, 1 - floor(log10(fmax(width, 1e-12)))));
}

static void write_value(char out[FIELD], const fit_outcome *outcome,
                        fbf_estimate e) {
    char value[NUMBER_SIZE], sixteenths[NUMBER_SIZE] = "";
    int places = places_for(e.bounds.most - e.bounds.least);
    double shift = pow(10, places);
    format_for_people(value, e.value);
    if (is_multiple(e.value, 16) && !is_multiple(e.value, 1))
        snprintf(sixteenths, sizeof sixteenths, " = %.0f/16", e.value * 16);
    if (e.bounds.least == e.bounds.most && e.error == 0) {
        snprintf(out, FIELD, "%s%s%s", value, sixteenths,
                 is_exact(outcome) ? " exactly" : "");
    } else if (e.error > 0) {
        places = places_for(e.error);
        snprintf(out, FIELD, "%.*f +/- %.*f", places, e.value, places, e.error);
    } else {
        if (!is_multiple(e.value, 256))
            snprintf(value, sizeof value, "%.*f", places, e.value);
        snprintf(out, FIELD, "%.*f to %.*f, say %s%s", places,
                 floor(e.bounds.least * shift) / shift + 0.0, places,
                 ceil(e.bounds.most * shift) / shift + 0.0, value, sixteenths);
    }
}

static int write_word(char *out, double word) {
    return snprintf(out, NUMBER_SIZE, "%s$%04X", word < 0 ? "-" : "",
                    (unsigned)fabs(word));
}

/* The 8.8 words within the bounds, or an exact value's 16.16 word. */
static void write_words(char out[FIELD], const fit_outcome *outcome,
                        fbf_estimate e) {
    double least = ceil(e.bounds.least * 256),
           most = floor(e.bounds.most * 256);
    double size = fabs(e.value) * 65536;
    if (is_exact(outcome) && outcome->game->units_per_pixel != 1) {
        snprintf(out, FIELD, "%.10g/%.0f",
                 e.value * outcome->game->units_per_pixel,
                 outcome->game->units_per_pixel);
    } else if (least >= -32768 && most < 32768 && least <= most) {
        out += write_word(out, least);
        if (least < most)
            write_word(out + snprintf(out, NUMBER_SIZE, " to "), most);
        else if (least < 0)
            write_word(out + snprintf(out, NUMBER_SIZE, " = "), least + 65536);
    } else if (size < 0x1p31) {
        unsigned long word = (unsigned long)round(size);
        snprintf(out, FIELD, "%s%s$%lX.%04lX",
                 is_exact(outcome) && size == round(size) ? "" : "near ",
                 e.value < 0 ? "-" : "", word / 65536, word % 65536);
    } else {
        *out = '\0';
    }
}

/* Raw words mean something only in a game that counts in fixed point. */
static bool has_words(const fit_outcome *outcome) {
    return outcome->fit.trust != FBF_TRUST_ESTIMATED ||
           outcome->fit.spread == 0;
}

/* Each line of some text, wrapped at its spaces. */
static void print_wrapped(lab_run *lab, const char *lead,
                          const char *sentences) {
    for (int indent = (int)strlen(lead); *sentences;) {
        int length = (int)strcspn(sentences, "\n"), cut = LINE - indent;
        while (length > LINE - indent && cut > 0 && sentences[cut] != ' ')
            cut--;
        length = length > LINE - indent && cut > 0 ? cut : length;
        lab_print(lab, "%*s%.*s\n", indent, lead, length, sentences);
        sentences += length;
        indent = *sentences == ' ' ? 4 : 2;
        sentences += *sentences != '\0';
        lead = "";
    }
}

static void print_estimate(lab_run *lab, const fit_outcome *outcome,
                           const char *label, fbf_estimate e, size_t count) {
    char value[FIELD], words[FIELD] = "";
    e = fit_in_pixels(outcome, e);
    write_value(value, outcome, e);
    if (has_words(outcome))
        write_words(words, outcome, e);
    int room = 53 - (int)strlen(label);
    if (count > 0)
        lab_print(lab, "  %s%-*s %-16s %6zu\n", label, room, value, words,
                  count);
    else
        lab_print(lab, "  %s%-*s%s\n", label, *words ? room + 1 : 0, value,
                  words);
}

static void print_per_second(lab_run *lab, const fit_outcome *outcome,
                             fbf_estimate e, int power) {
    double fps = outcome->game->fps.value;
    const char *unit = outcome->game->unit, *squared = power == 2 ? "^2" : "";
    if (fps <= 0)
        return;
    e = fit_in_pixels(outcome, fit_per_second(outcome, e, power));
    int places = places_for(e.error > 0 ? e.error
                                        : fmax(e.bounds.most - e.bounds.least,
                                               fabs(e.value) * 1e-4));
    lab_print(lab, "  At %.5g frames a second the first is %.*f", fps, places,
              e.value);
    if (e.error > 0)
        lab_print(lab, " +/- %.*f", places, e.error);
    lab_print(lab, " %s/s%s.\n", unit, squared);
}

static const char *gravity_name(const fbf_fit *fit, size_t n) {
    if (fit->rise == fit->fall)
        return "";
    return n == fit->rise ? "rising" : n == fit->fall ? "falling"
                                                      : " ";
}

/* Speeds have the power 1, and accelerations 2. */
static void print_findings(lab_run *lab, const fit_outcome *outcome,
                           const char *what, const fbf_findings *all,
                           int power) {
    const fbf_fit *fit = &outcome->fit;
    bool jumps = all == &fit->launches || all == &fit->cuts;
    char heading[FIELD], label[FIELD];
    if (all->count == 0)
        return;
    snprintf(heading, sizeof heading, "%s, in %s/frame%s", what,
             outcome->game->unit, power == 2 ? "^2" : "");
    lab_print(lab, "%-55s %-16s %6s\n", heading,
              has_words(outcome) ? "raw word" : "", jumps ? "jumps" : "frames");
    for (const fbf_finding *f = all->found; f < all->found + all->count; f++) {
        const char *name = all == &fit->accelerations ? fit_run_name(outcome, f)
                           : all == &fit->gravities
                               ? gravity_name(fit, (size_t)(f - all->found))
                               : "";
        snprintf(label, sizeof label, "%-*s%s",
                 !*name                   ? 0
                 : all == &fit->gravities ? 7
                                          : 12,
                 name, *name ? " " : "");
        print_estimate(lab, outcome, label, f->estimate,
                       jumps ? f->stretches : f->steps);
    }
    print_per_second(lab, outcome, all->found->estimate, power);
}

static void print_launches(lab_run *lab, const fit_outcome *outcome) {
    const fbf_findings *all = &outcome->fit.launches;
    if (all->count == 0) {
        lab_print(lab, outcome->events[FBF_EVENT_LAUNCH]
                           ? "No launch could be measured.\n"
                           : "No launch was seen.\n");
        return;
    }
    const fbf_stretch *example = outcome->stretches + all->found[0].example;
    print_findings(lab, outcome,
                   example->event == FBF_EVENT_LAUNCH
                       ? "First step of a jump"
                       : "First step of the log, if a launch",
                   all, 1);
    lab_print(lab,
              "Launch speed of the first (as at frame %.0f), by update order\n",
              outcome->game->samples[example->first].frame);
    for (fbf_method method = FBF_EULER; method <= FBF_TRAPEZOID; method++) {
        char label[NUMBER_SIZE];
        snprintf(label, sizeof label, "%-14s", fbf_method_name(method));
        print_estimate(lab, outcome, label,
                       fit_launch_speed(outcome, method, all->found), 0);
    }
}

static void print_drag(lab_run *lab, const fit_outcome *outcome) {
    fbf_estimate drag = outcome->fit.drag;
    char value[FIELD];
    if (drag.value == 0)
        return;
    write_value(value, outcome, drag);
    lab_print(lab, "Drag, as the share of the velocity lost each frame\n  %s\n",
              value);
    if (fit_gravity(outcome))
        lab_print(lab, "  A long fall tends to %.3g %s/frame.\n",
                  fit_in_pixels(outcome, fit_gravity(outcome)->estimate).value *
                      (1 - drag.value) / drag.value,
                  outcome->game->unit);
}

static void print_fall(lab_run *lab, const fit_outcome *outcome) {
    const fbf_fit *fit = &outcome->fit;
    print_findings(lab, outcome, "Gravity", &fit->gravities, 2);
    print_drag(lab, outcome);
    print_launches(lab, outcome);
    print_findings(lab, outcome, "First step after a rise is cut", &fit->cuts,
                   1);
    print_findings(lab, outcome, "Terminal velocity", &fit->caps, 1);
    if (fit->caps.count == 0 && fit->drag.value == 0)
        lab_print(lab, "No fall was seen to reach a terminal velocity.\n");
}

static void print_run(lab_run *lab, const fit_outcome *outcome) {
    const fbf_fit *fit = &outcome->fit;
    print_findings(lab, outcome, "Along the way of travel", &fit->accelerations,
                   2);
    if (fit->accelerations.count == 0)
        lab_print(lab, "No change of speed lasts long enough to be measured.\n");
    print_drag(lab, outcome);
    print_findings(lab, outcome, "Top speed", &fit->top_speeds, 1);
    if (fit->top_speeds.count == 0)
        lab_print(lab, "No run was seen to reach a top speed.\n");
}

static void print_counts(lab_run *lab, const fit_outcome *outcome) {
    size_t shown = 0;
    lab_print(lab, "\nRows: %zu. Stretches: %zu.\n", outcome->game->rows,
              outcome->fit.stretches);
    for (fbf_event event = FBF_EVENT_TELEPORT; event <= FBF_EVENT_OTHER;
         event++)
        if (outcome->events[event])
            lab_print(lab, "%s%zu %s",
                      shown++ ? ", " : "Events: ", outcome->events[event],
                      fbf_event_name(event));
    if (shown)
        lab_print(lab, ".\n");
}

static void print_assumptions(lab_run *lab, const fit_outcome *outcome) {
    const fbf_finding *gravity = fit_gravity(outcome);
    lab_print(lab, "\nAssumed (and the option that overrides it)\n");
    print_wrapped(lab, "  ", outcome->game->notes.chars);
    if (gravity)
        lab_print(lab,
                  "  Positions increase %s; signs follow the log (--axis).\n",
                  gravity->estimate.value > 0 ? "downwards" : "upwards");
    if (outcome->game->fps.value <= 0)
        lab_print(lab, "  The frame rate is unknown, so nothing is given per "
                       "second (--fps).\n");
}

void fit_report(lab_run *lab, const fit_outcome *outcome) {
    const text *read = &outcome->game->warnings;
    bool none = outcome->fit.trust == FBF_TRUST_NONE;
    char lead[FIELD];
    if (lab_refused(lab))
        return;
    snprintf(lead, sizeof lead, "Trust: %s. ", fit_trust_name(outcome));
    print_wrapped(lab, lead, outcome->reason.chars);
    if (none ? read->length : outcome->warnings.length) {
        lab_print(lab, "Warnings\n");
        print_wrapped(lab, "  ", none ? read->chars : outcome->warnings.chars);
    }
    if (!none) {
        lab_print(lab, "\n");
        (outcome->motion == FBF_FIT_RUN ? print_run : print_fall)(lab, outcome);
    }
    print_counts(lab, outcome);
    print_assumptions(lab, outcome);
}
