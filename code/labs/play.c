/* Tangled from chapters/labs/play.nw (edit it there; checksum 1150864930) */
#include "play.h"

#include "game/log.h"

enum {
    SHOW_FRAMES,
    SHOW_TILES,
    SHOW_JUMPS,
    SHOW_SCREEN,
    SHOW_LOG
};

static void name_columns(lab_run *lab) {
    static const char *const columns[][2] = {
        {"frame", NULL}, {"x", "px"}, {"y", "px"}, {"vx", "px/frame"}, {"vy", "px/frame"}, {"on_ground", NULL}, {"camera", "px"}, {"lift_x", "px"}, {"orbiter_x", "px"}, {"orbiter_y", "px"}, {"shot_x", "px"}, {"shot_y", "px"}, {"time", "s"}, {"drawn_x", "px"}, {"squash", NULL}};
    for (size_t n = 0; n < sizeof columns / sizeof *columns; n++)
        lab_column(lab, columns[n][0], columns[n][1]);
    lab_panel(lab, "y (px)", LAB_LINEAR);
    lab_series(lab, "x", "y", LAB_DOTS);
}

/* As in the book's other labs y is up, and the hero's place is his box's bottom left. */
static void add_row(lab_run *lab, const game_session *g) {
    const game_state *s = &g->now;
    game_point orbiter = game_offset(g->level.orbit, s->orbit_x, s->orbit_y);
    game_point shot = game_offset(g->level.turret, s->shot_x, s->shot_y);
    bool lifts = g->level.lift.x != GAME_NOWHERE, orbits = g->level.orbit.x != GAME_NOWHERE;
    lab_row(lab, g->steps, s->x, GAME_HEIGHT - GAME_HERO_HEIGHT - s->y, s->vx / 256.0, -s->vy / 256.0,
            s->on_ground, g->view.camera, lifts ? s->lift_x : LAB_NO_VALUE,
            orbits ? orbiter.x : LAB_NO_VALUE, orbits ? GAME_HEIGHT - orbiter.y : LAB_NO_VALUE,
            s->shot_left ? shot.x : LAB_NO_VALUE, s->shot_left ? GAME_HEIGHT - shot.y : LAB_NO_VALUE,
            g->view.seconds, g->view.x, g->view.squash.position);
}

static void summarise(lab_run *lab, const game_session *g) {
    int gems = 0;
    for (int n = 0; n < GAME_MOST_GEMS; n++)
        gems += g->now.gems >> n & 1;
    lab_summary(lab, "frames", g->steps);
    lab_summary_text(lab, "checksum", "%08lx", (unsigned long)g->checksum);
    if (g->won_on)
        lab_summary(lab, "win_frame", g->won_on);
    else
        lab_summary_null(lab, "win_frame");
    lab_summary(lab, "gems", gems);
}

static void print_line(void *lab, const char *line) {
    lab_print(lab, "%s", line);
}

static void run(lab_run *lab) {
    game_session *g = lab_allocate(lab, 1, sizeof *g);
    game_replay *replay = lab_allocate(lab, 1, sizeof *replay);
    game_level level;
    int show = lab_choice(lab, "show"), trap = lab_choice(lab, "trap");
    double fps = (double)lab_count(lab, "fps", GAME_LEAST_FPS, GAME_MOST_FPS);
    long most = lab_given(lab, "frames") ? lab_count(lab, "frames", 0, GAME_MOST_FRAMES) : GAME_MOST_FRAMES;
    if (lab_refused(lab) || !play_read(lab, &level, replay))
        return;
    if (most < replay->frames)
        replay->frames = (uint16_t)most;
    if (show == SHOW_FRAMES && replay->frames * fps / GAME_STEPS_A_SECOND > LAB_MAX_ROWS - 2)
        lab_usage_error(lab, "that is over %d rows; lower --fps or --frames", LAB_MAX_ROWS);
    if (show == SHOW_LOG && game_traps[trap].spoils_rules)
        lab_usage_error(lab, "a log is of the true rules, so leave out --trap");

    game_session_start(g, &level, replay);
    g->trap = (game_trap)trap;
    g->fps = lab_given(lab, "fps") ? (int)fps : 0;
    if (show == SHOW_FRAMES) {
        name_columns(lab);
        add_row(lab, g);
    }
    while (!g->paused && !lab_refused(lab)) {
        game_session_frame(g, 1 / fps);
        if (show == SHOW_FRAMES)
            add_row(lab, g);
    }
    summarise(lab, g);

    g->paused = false;
    g->down = g->now.held;
    if (show == SHOW_TILES)
        play_show_tiles(lab, &level);
    else if (show == SHOW_JUMPS)
        play_show_jumps(lab, &level);
    else if (show == SHOW_SCREEN)
        play_show_screen(lab, g);
    else if (show == SHOW_LOG)
        game_log_write(&level, replay, print_line, lab);
}

static const lab_option options[] = {
    {"buttons", "runs", NULL, "a replay's lines, with commas between: 20R,8RJ,30"},
    {"frames", "count", NULL, "stop after so many steps"},
    {"trap", GAME_TRAP_NAMES, "none", "the switch to turn on"},
    {"fps", "frames/s", "60", "drawn frames a second, each of which gets a row"},
    {"show", "frames|tiles|jumps|screen|log", "frames", "the play, the level, its ledges and gaps, the last picture, or a log for fbf fit"},
    {0}};

const lab_info play_lab = {
    .name = "play",
    .purpose = "The game with no display; FILE is a replay, a level, or a level and then a replay",
    .example = "--buttons 20R,20RJ,20R --plot",
    .options = options,
    .run = run,
    .operand = "FILE"};
