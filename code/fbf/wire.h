/* Tangled from chapters/11-wires.nw (edit it there; checksum 4173135335) */
/* Copyright (c) 2026 The Frame by Frame authors
 * SPDX-License-Identifier: MIT */

/* Reactive wires: parts that turn one signal into another, and ways to join
 * them into circuits.
 *
 * A function that makes a wire puts it on a board and returns it. If it cannot,
 * it returns NULL and sets the board's status: FBF_NO_ROOM if the board is
 * full, and otherwise FBF_BAD_ARGUMENT. The board then makes nothing more, so
 * one test after the last call is enough. Each wire can be a part of only one
 * other. Arrays of values are copied; contexts are not. Values are not checked:
 * a NaN or an infinity passes through like any number.
 *
 * A step asks a part for its output at most twice, and once more for each pair,
 * fork, integral or loop around it. Each loop around it multiplies that by up
 * to looped + 1, so the cost of nested loops grows exponentially. A step also
 * takes a few hundred bytes of stack for each join that lies inside another. */
#ifndef FBF_WIRE_H
#define FBF_WIRE_H

#include "status.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The most inputs, and the most outputs, that a wire can have. */
#define FBF_WIRE_CHANNELS 16

/* A wire points at its parts, so do not move or copy one. */
typedef struct fbf_wire fbf_wire;

/* Writes this frame's outputs, and changes nothing else. */
typedef void fbf_wire_output(double *out, const fbf_wire *wire,
                             const double *in, double dt);

/* Moves the wire's state on to the next frame. */
typedef void fbf_wire_advance(fbf_wire *wire, const double *in, double dt);

/* Works out one frame's outputs from its inputs, with no side effects. */
typedef void fbf_wire_function(double *out, const double *in,
                               const void *context);

/* A part that turns input channels into output channels, frame by frame. */
struct fbf_wire {
    size_t inputs, outputs;
    fbf_wire_output *output;
    fbf_wire_advance *advance; /* NULL if there is no state to move on */
    /* Bit i of needs[j] is set if output j looks at this frame's input i. */
    uint32_t needs[FBF_WIRE_CHANNELS];
    double state[FBF_WIRE_CHANNELS];
    /* Settings, which the caller keeps alive. */
    const void *context;
    fbf_wire_function *function; /* what a map applies */
    fbf_wire *first, *second;    /* the parts inside this wire */
    size_t split;                /* where its channels divide */
    bool taken;                  /* whether it is a part of another */
};

/* Room for wires, and the first thing that went wrong in making them. */
typedef struct fbf_wire_board {
    fbf_wire *wires;
    size_t count, capacity;
    fbf_status status;
} fbf_wire_board;

/* An empty board that keeps its wires in the caller's array. */
fbf_wire_board fbf_wire_board_over(fbf_wire *wires, size_t capacity);

/* Sets the board's status, unless it has failed already, and returns NULL. */
fbf_wire *fbf_wire_refuse(fbf_wire_board *board, fbf_status why);

/* A wire of your own, with a state of zeros and every output needing every
 * input. Set its state, context and needs before joining it to another.
 * `advance` may be NULL; `output` may not. */
fbf_wire *fbf_wire_new(fbf_wire_board *board, fbf_wire_output *output,
                       fbf_wire_advance *advance, size_t inputs,
                       size_t outputs);

/* No inputs, and the same outputs on every frame. */
fbf_wire *fbf_wire_constant(fbf_wire_board *board, const double *values,
                            size_t count);

/* Gives out `first`, and after that the input of the frame before. */
fbf_wire *fbf_wire_delay(fbf_wire_board *board, const double *first,
                         size_t count);

/* Applies a function, which may be called several times a frame. Inside a loop,
 * some of those calls have zeros in place of the looped channels. */
fbf_wire *fbf_wire_map(fbf_wire_board *board, fbf_wire_function *function,
                       const void *context, size_t inputs, size_t outputs);

/* Gives out its inputs unchanged. */
fbf_wire *fbf_wire_identity(fbf_wire_board *board, size_t count);

/* Adds dt times its input to a total, and gives out the total from before the
 * step, so that its first output is `start`. Takes two places on the board. */
fbf_wire *fbf_wire_integral(fbf_wire_board *board, const double *start,
                            size_t count);

/* An integral that passes each new total through the first `count` inputs and
 * outputs of `correction` before storing it. The correction's other channels
 * become the integral's, and its other outputs are not delayed. */
fbf_wire *fbf_wire_integral_with(fbf_wire_board *board, const double *start,
                                 size_t count, fbf_wire *correction);

/* Feeds the outputs of a to b, which must have that many inputs. */
fbf_wire *fbf_wire_sequence(fbf_wire_board *board, fbf_wire *a, fbf_wire *b);

/* The inputs of a and then of b; the outputs of a and then of b. */
fbf_wire *fbf_wire_beside(fbf_wire_board *board, fbf_wire *a, fbf_wire *b);

/* The same inputs to both; the outputs of a and then of b. */
fbf_wire *fbf_wire_fork(fbf_wire_board *board, fbf_wire *a, fbf_wire *b);

/* Connects the body's last `looped` outputs to its last `looped` inputs, within
 * the frame. All its outputs stay visible. Refuses a loop in which a channel
 * needs itself with no delay or integral on the way. Prefer one loop of several
 * channels to loops inside loops, whose costs multiply. */
fbf_wire *fbf_wire_feedback(fbf_wire_board *board, fbf_wire *body,
                            size_t looped);

/* Writes this frame's outputs, then advances by dt. With dt = 0 nothing
 * advances, not even a delay. `in` may be `out`, or NULL if there are no
 * inputs. FBF_BAD_ARGUMENT if wire is NULL, or dt is negative or not finite. */
fbf_status fbf_wire_step(double *out, fbf_wire *wire, const double *in,
                         double dt);

#ifdef __cplusplus
}
#endif

#endif
