/* Measuring: frames, the heuristics on one level, and speed against size. */
#pragma once

#include "dedale/render/view.h"

typedef struct {
    double mean_ms, p99_ms;
} FrameTimes;

/* A GArray of Camera: a full turn at the start. `camera` gives the size and the field of view. */
GArray *timing_turn(const World *world, Camera camera, int frames);

typedef struct {
    ViewMode mode;
    int threads; /* 0 for as many as the window has */
    bool unculled;
} FrameMethod;

/* Draws each frame afresh, visibility included. There must be at least one camera. */
FrameTimes timing_frames(const World *world, const GArray *cameras, FrameMethod method);

typedef struct {
    int walls, fragments, splits, nodes, depth;
    double build_ms;
    double frame_ms, unculled_frame_ms; /* the painter's; all frames are 1280x720, on one thread */
    double textured_ms, raycast_ms;
} Measurement;

/* Without the level's pins. The second frame time is taken only if asked for. */
bool timing_measure(const Level *level, BspOptions options, bool unculled_too, Measurement *out,
                    GError **error);

/* Of generated mazes, from 100 walls to a million. */
enum { SCALING_STEPS = 9 };

int timing_scaling_walls(int step);
bool timing_scaling_step(int step, Progress *progress, Measurement *out, GError **error);
