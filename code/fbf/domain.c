/* Tangled from chapters/04-jump.nw (edit it there; checksum 3789577352) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

#include "domain.h"
