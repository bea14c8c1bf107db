/* Tangled from chapters/labs/tiles.nw (edit it there; checksum 1749216372) */
#include "fbf/tile_float.h"
#include "lab/lab.h"

#include <stdlib.h>
#include <string.h>

typedef struct drawing {
    const char *text; /* the top row first, and a comma after each row */
    int32_t columns, rows;
} drawing;

static char letter_at(const drawing *d, int32_t column, int32_t row) {
    return d->text[(d->rows - 1 - row) * (d->columns + 1) + column];
}

static fbf_tile drawn_tile(const void *level, int32_t column, int32_t row) {
    static const char slopes[] = "/\\rRFf";
    static const int32_t from[] = {0, 16, 0, 8, 16, 8};
    static const int32_t to[] = {16, 0, 8, 16, 8, 0};
    char letter = letter_at(level, column, row);
    const char *at = strchr(slopes, letter);
    if (at)
        return (fbf_tile){FBF_TILE_SLOPE, from[at - slopes], to[at - slopes]};
    fbf_tile_kind other = letter == '-' ? FBF_TILE_ONE_WAY : FBF_TILE_EMPTY;
    return (fbf_tile){letter == '#' ? FBF_TILE_SOLID : other, 0, 0};
}

static void push_out(fbf_tile_box *box, int32_t x, int32_t y) {
    int32_t left = box->x + box->width - x, right = x + 16 - box->x;
    int32_t down = box->y + box->height - y, up = y + 16 - box->y;
    if (left <= 0 || right <= 0 || down <= 0 || up <= 0)
        return;
    int32_t dx = left < right ? -left : right, dy = down < up ? -down : up;
    if (abs(dx) < abs(dy))
        box->x += dx;
    else
        box->y += dy;
}

typedef struct player {
    fbf_tile_body body;
    float vx, vy, rest_x, rest_y;
} player;

static void play_frame(player *hero, const fbf_tile_map *map, float gravity) {
    hero->vy -= gravity;
    int32_t dx = fbf_tile_float_pixels(&hero->rest_x, hero->vx);
    int32_t dy = fbf_tile_float_pixels(&hero->rest_y, hero->vy);
    fbf_tile_move(&hero->body, map, dx, dy);
    if (hero->body.hit_wall)
        hero->vx = hero->rest_x = 0;
    if (hero->body.hit_ceiling || (hero->body.on_ground && hero->vy <= 0))
        hero->vy = hero->rest_y = 0;
}

enum {
    MOST_LETTERS = 2000
};

static const char *const LEVELS[][2] = {
    {"wall", "..#,..#,..#,..#"},
    {"hall", "...........#..,"
             "...........#..,"
             "...........#..,"
             "...........#..,"
             "##############"},
    {"ramp", "/#Ff."},
    {"hill", "#\\.....,"
             "##\\....,"
             "###\\...,"
             "####\\..,"
             "#####\\."},
    {"corner", "##...,.....,.....,#####"},
    {"ledge", ".....,.---.,.....,#####"},
    {"lift", "#####,....#,....#,L...#,#####"},
    {"tour", "................j........,"
             "..../##\\......---........,"
             "..rR####Ff.j.........#\\..,"
             "##############......#####"}};

static drawing read_level(lab_run *lab) {
    const char *rows = lab_text(lab, "level");
    for (size_t n = 0; n < sizeof LEVELS / sizeof *LEVELS; n++)
        if (strcmp(rows, LEVELS[n][0]) == 0)
            rows = LEVELS[n][1];
    size_t length = strlen(rows), columns = strcspn(rows, ",");
    bool even = columns > 0 && (length + 1) % (columns + 1) == 0;
    for (size_t n = 0; n < length; n++)
        even = even && (rows[n] == ',') == (n % (columns + 1) == columns);
    if (strspn(rows, ".,#-/\\rRFfjL") < length)
        lab_usage_error(lab, "--level is neither a level's name nor rows of "
                             "the letters . # - / \\ r R F f j L");
    else if (length > MOST_LETTERS)
        lab_usage_error(lab, "--level has over %d letters", MOST_LETTERS);
    else if (!even)
        lab_usage_error(
            lab, "--level needs rows of one length, with commas between");
    return (drawing){rows, (int32_t)columns,
                     (int32_t)((length + 1) / (columns + 1))};
}

/* Whether there is an L. The first is a lift, in the top half of its tile. */
static bool find_lift(fbf_tile_box *lift, const drawing *level) {
    const char *found = strchr(level->text, 'L');
    if (!found)
        return false;
    int32_t place = (int32_t)(found - level->text), line = level->columns + 1;
    *lift = (fbf_tile_box){place % line * 16,
                           (level->rows - 1 - place / line) * 16 + 8, 24, 8};
    return true;
}

/* A level that notes which of its tiles the library asks about. */
typedef struct watched {
    drawing level;
    long *asked; /* how often, for each tile */
} watched;

static fbf_tile watched_tile(const void *level, int32_t column, int32_t row) {
    const watched *w = level;
    w->asked[row * w->level.columns + column]++;
    return drawn_tile(&w->level, column, row);
}

static void play_naive_frame(player *hero, const drawing *level, float gravity) {
    fbf_tile_box *box = &hero->body.box;
    hero->vy -= gravity;
    box->x += fbf_tile_float_pixels(&hero->rest_x, hero->vx);
    box->y += fbf_tile_float_pixels(&hero->rest_y, hero->vy);
    int32_t wanted_y = box->y;
    for (int32_t row = 0; row < level->rows; row++)
        for (int32_t column = 0; column < level->columns; column++)
            if (letter_at(level, column, row) == '#')
                push_out(box, 16 * column, 16 * row);
    hero->body.on_ground = box->y > wanted_y;
    if (box->y != wanted_y && gravity > 0)
        hero->vy = hero->rest_y = 0;
}

static bool stands_on_a_j(const fbf_tile_body *body, const drawing *level) {
    int32_t column = (body->box.x + body->box.width / 2) / 16, row = body->box.y / 16;
    return body->on_ground && column >= 0 && column < level->columns && row >= 0 &&
           row < level->rows && letter_at(level, column, row) == 'j';
}

/* How far the body could fall. These looks are not the hero's, so go uncounted. */
static int32_t air_under(fbf_tile_body body, fbf_tile_map map, const drawing *level) {
    int32_t start = body.box.y;
    map.tile_at = drawn_tile;
    map.level = level;
    fbf_tile_move(&body, &map, 0, INT32_MIN);
    return start - body.box.y;
}

/* The table's blocks are the hero's frames, the tiles, the ground's outline and
 * the lift's frames. figures/level.inc reads the first nine columns. */
static void name_columns(lab_run *lab) {
    lab_column(lab, "x", "px");
    lab_column(lab, "y", "px");
    lab_column(lab, "width", "px");
    lab_column(lab, "height", "px");
    lab_column(lab, "frame", NULL);
    lab_column(lab, "kind", NULL);
    lab_column(lab, "left", "px");
    lab_column(lab, "right", "px");
    lab_column(lab, "grassy", NULL);
    lab_column(lab, "asked", NULL);
    lab_column(lab, "air", "px");
    lab_column(lab, "feet", "px");
    lab_column(lab, "ground", "px");
}

static void box_row(lab_run *lab, fbf_tile_box box, double frame, double air) {
    const double none = LAB_NO_VALUE;
    lab_row(lab, box.x, box.y, box.width, box.height, frame, none, none, none,
            none, none, air, air == none ? none : box.y, none);
}

static void outline_tile(lab_run *lab, fbf_tile tile, int32_t x, int32_t y) {
    const double none = LAB_NO_VALUE;
    bool slope = tile.kind == FBF_TILE_SLOPE;
    int32_t left = slope ? tile.left : 16, right = slope ? tile.right : 16;
    const int32_t corners[][2] = {
        {0, left}, {16, right}, {16, 0}, {0, 0}, {0, left}};
    for (int n = 0; n < (tile.kind == FBF_TILE_ONE_WAY ? 2 : 5); n++)
        lab_row(lab, x + corners[n][0], none, none, none, none, none, none,
                none, none, none, none, none, y + corners[n][1]);
    lab_gap(lab);
}

static void tabulate_level(lab_run *lab, const watched *w) {
    const double none = LAB_NO_VALUE;
    const drawing *level = &w->level;
    double asked = 0;
    lab_block(lab);
    for (int32_t n = 0; n < level->rows * level->columns; n++) {
        int32_t column = n % level->columns, row = n / level->columns;
        fbf_tile tile = drawn_tile(level, column, row);
        bool grassy = row + 1 == level->rows ||
                      strchr(".jL-", letter_at(level, column, row + 1));
        lab_row(lab, 16 * column, 16 * row, 16, 16, none, tile.kind, tile.left,
                tile.right, grassy, (double)w->asked[n], none, none, none);
        asked += (double)w->asked[n];
    }
    lab_summary(lab, "tiles_asked", asked);
    lab_block(lab);
    for (int32_t n = 0; n < level->rows * level->columns; n++) {
        int32_t column = n % level->columns, row = n / level->columns;
        fbf_tile tile = drawn_tile(level, column, row);
        if (tile.kind != FBF_TILE_EMPTY)
            outline_tile(lab, tile, 16 * column, 16 * row);
    }
}

static player read_hero(lab_run *lab) {
    player hero = {0};
    hero.body.box.x = (int32_t)lab_count(lab, "x", 0, 10000);
    hero.body.box.y = (int32_t)lab_count(lab, "y", 0, 10000);
    hero.body.box.width = (int32_t)lab_count(lab, "width", 1, 64);
    hero.body.box.height = (int32_t)lab_count(lab, "height", 1, 64);
    hero.body.climb = (uint8_t)lab_count(lab, "climb", 0, 255);
    hero.body.stick = (uint8_t)lab_count(lab, "stick", 0, 255);
    hero.body.corner = (uint8_t)lab_count(lab, "corner", 0, 255);
    hero.vx = (float)lab_between(lab, "vx", -1000, 1000);
    hero.vy = (float)lab_between(lab, "vy", -1000, 1000);
    return hero;
}

/* Plays the frames, and keeps the lift's box on each. */
static void play(lab_run *lab, const fbf_tile_map *map, const drawing *level,
                 fbf_tile_platform *lift, fbf_tile_box *lifts, long frames) {
    player hero = read_hero(lab);
    fbf_tile_body *bodies[] = {&hero.body};
    float run_speed = hero.vx, jump = (float)lab_between(lab, "jump", 0, 1000);
    float gravity = (float)lab_between(lab, "gravity", 0, 100);
    int32_t lift_vx = (int32_t)lab_count(lab, "lift-vx", -1000, 1000);
    int32_t lift_vy = (int32_t)lab_count(lab, "lift-vy", -1000, 1000), most_air = 0;
    bool naive = lab_choice(lab, "by") == 1;
    long crushed_on = 0;
    for (long frame = 0; frame <= frames && !lab_refused(lab); frame++) {
        hero.vx = run_speed;
        if (stands_on_a_j(&hero.body, level))
            hero.vy = jump;
        if (frame > 0 && naive) {
            play_naive_frame(&hero, level, gravity);
        } else if (frame > 0) {
            if (map->platform_count > 0)
                fbf_tile_move_platform(lift, bodies, 1, map, lift_vx, lift_vy);
            play_frame(&hero, map, gravity);
        }
        int32_t air = air_under(hero.body, *map, level);
        most_air = air > most_air ? air : most_air;
        crushed_on = crushed_on == 0 && hero.body.crushed ? frame : crushed_on;
        lifts[frame] = lift->box;
        box_row(lab, hero.body.box, (double)frame, air);
    }
    lab_summary(lab, "x", hero.body.box.x);
    lab_summary(lab, "y", hero.body.box.y);
    lab_summary(lab, "most_air", most_air);
    if (crushed_on > 0)
        lab_summary(lab, "crushed_frame", (double)crushed_on);
    else
        lab_summary_null(lab, "crushed_frame");
}

static void run(lab_run *lab) {
    watched w = {read_level(lab), NULL};
    long frames = lab_count(lab, "frames", 1, 1000);
    w.asked = lab_allocate(lab, MOST_LETTERS, sizeof *w.asked);
    fbf_tile_box *lifts = lab_allocate(lab, (size_t)frames + 1, sizeof *lifts);
    if (lab_refused(lab))
        return;
    fbf_tile_map map = fbf_tile_map_make(watched_tile, &w, w.level.columns, w.level.rows, 16);
    fbf_tile_platform lift = {{0, 0, 0, 0}, false};
    map.open_top = true;
    map.platforms = &lift;
    map.platform_count = find_lift(&lift.box, &w.level);

    name_columns(lab);
    play(lab, &map, &w.level, &lift, lifts, frames);
    tabulate_level(lab, &w);
    if (map.platform_count > 0)
        lab_block(lab);
    for (long frame = 0; frame <= frames && map.platform_count > 0; frame++)
        box_row(lab, lifts[frame], (double)frame, LAB_NO_VALUE);

    lab_panel(lab, "y (px)", LAB_EQUAL_AXES);
    lab_series(lab, "x", "ground", LAB_LINE);
    lab_series(lab, "x", "feet", LAB_DOTS);
}

static const lab_option options[] = {
    {"level", "name or rows", "tour", "wall, hall, ramp, hill, corner, ledge, lift or tour; or rows such as '...,./#': # - / \\ r R F f, j to jump, L for a lift"},
    {"x", "px", "3", "where the hero's left edge starts"},
    {"y", "px", "16", "where his feet start"},
    {"width", "px", "10", "his width"},
    {"height", "px", "14", "his height"},
    {"vx", "px/frame", "2", "the speed at which he tries to run"},
    {"vy", "px/frame", "0", "his speed upwards at the start"},
    {"gravity", "px/frame^2", "0.25", "the speed lost each frame"},
    {"jump", "px/frame", "4.5", "his launch speed from a j"},
    {"frames", "count", "185", "how long to play"},
    {"climb", "px", "1", "the highest step that he goes up"},
    {"stick", "px", "1", "the deepest step that he follows down"},
    {"corner", "px", "0", "how far he may slip aside to miss a ceiling"},
    {"lift-vx", "px/frame", "0", "the lift's speed to the right, in whole pixels"},
    {"lift-vy", "px/frame", "0", "the lift's speed upwards, in whole pixels"},
    {"by", "axes|overlap", "axes", "the library, or pushing out of each # by the least overlap"},
    {0}};

const lab_info tiles_lab = {.name = "tiles",
                            .purpose = "A hero runs through a level of tiles, slopes and platforms",
                            .example = "--level hill --x 15 --y 80 --frames 40 --stick 0",
                            .options = options,
                            .run = run};
