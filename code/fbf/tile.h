/* Tangled from chapters/14-tiles.nw (edit it there; checksum 2777396861) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Moves a box through tiles, slopes and platforms, by whole pixels. The
 * fractions are yours to keep, so a game may be in float or in fixed point.
 * Freestanding.
 *
 *     static fbf_tile tile_at(const void *level, int32_t column, int32_t row) {
 *         bool rock = ((const char *)level)[row * COLUMNS + column] == '#';
 *         fbf_tile tile = {rock ? FBF_TILE_SOLID : FBF_TILE_EMPTY, 0, 0};
 *         return tile;
 *     }
 *
 *     fbf_tile_map map = fbf_tile_map_make(tile_at, level, COLUMNS, ROWS, 16);
 *     fbf_tile_body hero = fbf_tile_body_make(32, 16, 10, 14);
 *
 * Then, on each frame:
 *
 *     int32_t dx = fbf_tile_pixels(&rest_x, vx, 256);
 *     int32_t dy = fbf_tile_pixels(&rest_y, vy, 256);
 *     fbf_tile_move(&hero, &map, dx, dy);
 *     if (hero.hit_wall)
 *         vx = rest_x = 0;
 *     if (hero.hit_ceiling || (hero.on_ground && vy <= 0))
 *         vy = rest_y = 0;
 *
 * With y down, that last test is vy >= 0. */
#ifndef FBF_TILE_H
#define FBF_TILE_H

#include "status.h"
#include "tile_map.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Something that moves through a map. Bodies do not collide with each other.
 * Change any field between moves. */
typedef struct fbf_tile_body {
    fbf_tile_box box;
    uint8_t climb;  /* the highest stair that it goes up; 1 for slopes */
    uint8_t stick;  /* the deepest stair that it follows down; 1 for slopes */
    uint8_t corner; /* how far it may slip aside to miss a ceiling */
    bool drops;     /* it falls through whatever is one-way */

    bool on_ground, hit_wall, hit_ceiling; /* what its last move found */
    bool crushed;                          /* set by a platform; you clear it */
} fbf_tile_body;

/* A body that walks up and down slopes of 45 degrees or less, and forgives no
 * corner. For a bullet, or a game seen from above, zero climb and stick. */
fbf_tile_body fbf_tile_body_make(int32_t x, int32_t y, int32_t width,
                                 int32_t height);

/* Adds a distance to *rest, and takes out the whole pixels, rounding towards
 * zero. Both count in units of which `one` make a pixel: 256 for 8.8. Start
 * *rest at 0. If one < 1, returns 0 and does nothing. tile_float.h has the same
 * for floats. */
static inline int32_t fbf_tile_pixels(int32_t *rest, int32_t distance,
                                      int32_t one) {
    if (one < 1)
        return 0;
    int64_t sum = (int64_t)*rest + distance;
    *rest = (int32_t)(sum % one);
    return (int32_t)(sum / one);
}

/* Moves the body dx pixels across and then dy up or down, with the result of
 * going one pixel at a time. A step of one pixel is blocked if a pixel that the
 * box would newly cover is solid; or if the step is down, that pixel is one-way
 * and the body does not drop. The body stands if a step down is blocked.
 *
 * 1. It is walking if it stands, and dy is not upwards.
 * 2. |dx| times: step across. If that is blocked, take the fewest steps up, at
 *    most climb, that unblock it; if none do, set hit_wall and go to 3. Then,
 *    if it is walking, take the fewest steps down, from 0 to stick, that make
 *    it stand; if none do, it is no longer walking.
 * 3. |dy| times: step up or down. If a step up is blocked, take the fewest
 *    steps right (if dx >= 0), or failing that left (if dx <= 0), at most
 *    corner, that unblock it; if none do, set hit_ceiling. Stop when blocked.
 * 4. It is on_ground if it stands, and dy is not upwards.
 *
 * So a body never covers a solid pixel that it did not cover before: one that
 * starts inside a solid may leave it, but one that is buried cannot move. A
 * move of zero only updates on_ground and clears the two hits. Any dx and dy
 * will do, and the time taken follows the tiles crossed, the stairs climbed or
 * descended, and platform_count.
 *
 * FBF_BAD_ARGUMENT unless the map and the body's box are valid. */
fbf_status fbf_tile_move(fbf_tile_body *body, const fbf_tile_map *map,
                         int32_t dx, int32_t dy);

/* Moves one of the map's platforms by dx and then dy, through tiles and other
 * platforms, as far as FBF_TILE_FAR beyond the map. List each body once.
 *
 * On each axis, a body rides the first platform in the map on whose top it then
 * stands. For each pixel that the platform moves, its riders and the bodies
 * that touch its leading face take the same step, if nothing else blocks it.
 * They do not climb or stick. If a body at the leading face is blocked, it is
 * marked as crushed, and the platform goes no further on that axis, so nothing
 * ends inside anything. A one-way platform pushes only upwards, and passes
 * through a body that is blocked. A body already inside the platform is left
 * alone. Of a body's fields, only box and crushed change.
 *
 * FBF_BAD_ARGUMENT unless the map and every body's box are valid, and the
 * platform is in the map's array. */
fbf_status fbf_tile_move_platform(fbf_tile_platform *platform,
                                  fbf_tile_body *const *bodies, size_t count,
                                  const fbf_tile_map *map, int32_t dx,
                                  int32_t dy);

#ifdef __cplusplus
}
#endif

#endif
