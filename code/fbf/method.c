/* Tangled from chapters/03-integrators.nw (edit it there; checksum 333595570) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "method.h"

const char *fbf_method_name(fbf_method method) {
    static const char *const names[] = {"euler", "semi-implicit", "trapezoid",
                                        "verlet", "rk4"};
    return fbfi_is_method(method) ? names[method] : "unknown";
}
