/* Tangled from chapters/12-logs.nw (edit it there; checksum 1132991458) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "findings.h"

#include <math.h>

FBFI_REFUSE_FAST_MATH

enum {
    FBFI_CANDIDATES = 64, /* taken evenly from a long log, to keep it quick */
    FBFI_LEAST_SHARE = 50
};

typedef struct fbfi_poll {
    fbf_stretch *first, *end;
    fbf_question question;
} fbfi_poll;

static fbf_estimate fbfi_asked(const fbfi_poll *poll, const fbf_stretch *s) {
    return poll->question == FBF_ASK_GRAVITY ? s->acceleration : s->velocity;
}

static bool fbfi_votes_for(const fbfi_poll *poll, const fbf_stretch *s,
                           double value) {
    return s->ballot == FBF_BALLOT_OPEN &&
           fbf_range_contains(fbfi_asked(poll, s).bounds, value);
}

static size_t fbfi_find_winner(double *winner, const fbfi_poll *poll) {
    size_t open = 0, seen = 0, most = 0;
    for (const fbf_stretch *s = poll->first; s < poll->end; s++)
        open += s->ballot == FBF_BALLOT_OPEN;
    if (open == 0)
        return 0;
    for (const fbf_stretch *candidate = poll->first; candidate < poll->end;
         candidate++) {
        if (candidate->ballot != FBF_BALLOT_OPEN ||
            seen++ * FBFI_CANDIDATES % open >= FBFI_CANDIDATES)
            continue;
        double value = fbfi_asked(poll, candidate).value;
        size_t votes = 0;
        for (const fbf_stretch *s = poll->first; s < poll->end; s++)
            if (fbfi_votes_for(poll, s, value))
                votes +=
                    poll->question == FBF_ASK_LAUNCH ? 1 : s->last - s->first;
        if (votes > most) {
            most = votes;
            *winner = value;
        }
    }
    return most;
}

static double fbfi_quorum_bound(const fbfi_poll *poll, int winner,
                                size_t voters, double inside, double outside) {
    for (int halving = 0; halving < 40 && inside != outside; halving++) {
        double trial = (inside + outside) / 2;
        size_t against = 0;
        for (const fbf_stretch *s = poll->first; s < poll->end; s++)
            against += s->ballot == winner &&
                       !fbf_range_contains(fbfi_asked(poll, s).bounds, trial);
        *(against > voters / 4 ? &outside : &inside) = trial;
    }
    return outside;
}

static fbf_finding fbfi_gather(const fbfi_poll *poll, int winner,
                               double value) {
    fbf_finding f = {{0, 0, {value, value}}, 0, 0, 0};
    fbf_range *bounds = &f.estimate.bounds;
    double weights = 0, weighted = 0;
    size_t longest = 0;
    for (fbf_stretch *s = poll->first; s < poll->end; s++) {
        fbf_estimate e = fbfi_asked(poll, s);
        if (!fbfi_votes_for(poll, s, value))
            continue;
        s->ballot = winner;
        f.stretches++;
        f.steps += s->last - s->first;
        if (s->last - s->first > longest) {
            longest = s->last - s->first;
            f.example = (size_t)(s - poll->first);
        }
        bounds->least = fmin(bounds->least, e.bounds.least);
        bounds->most = fmax(bounds->most, e.bounds.most);
        double weight = e.error > 0 ? 1 / (e.error * e.error) : 0;
        weights += weight;
        weighted += weight * e.value;
    }
    fbf_range agreed = {
        fbfi_quorum_bound(poll, winner, f.stretches, value, bounds->least),
        fbfi_quorum_bound(poll, winner, f.stretches, value, bounds->most)};
    f.estimate.value =
        weights > 0 ? fmin(fmax(weighted / weights, agreed.least), agreed.most)
                    : fbf_range_simplest(agreed);
    f.estimate.error = weights > 0 ? 1 / sqrt(weights) : 0;
    if (poll->question != FBF_ASK_LAUNCH)
        *bounds = agreed;
    return f;
}

void fbf_findings_elect(fbf_findings *findings, fbf_stretch *stretches,
                        size_t count, fbf_question question) {
    fbfi_poll poll = {stretches, stretches + count, question};
    size_t first_votes = 0;
    for (findings->count = 0; findings->count < FBF_FINDINGS_MOST;
         findings->count++) {
        double value = 0;
        size_t votes = fbfi_find_winner(&value, &poll);
        if (votes == 0 || votes * FBFI_LEAST_SHARE < first_votes)
            break;
        first_votes = first_votes ? first_votes : votes;
        findings->found[findings->count] =
            fbfi_gather(&poll, (int)findings->count, value);
    }
}
