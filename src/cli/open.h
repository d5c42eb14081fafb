/* From the command line to a level, a world and a camera. */
#pragma once

#include "command.h"

void print_notes(const GPtrArray *notes);

/* Reads the first operand, as the reading options say. The second also prints its notes. */
Reading *open_quietly(const Call *call, GError **error);
Reading *open_level(const Call *call, GError **error);

/* Also builds the tree, as the building options say. */
World *open_world(const Call *call, GError **error);

/* Sets the camera's size and field of view by --size and --fov, and reads --mode. */
bool open_camera(const Call *call, Camera *camera, ViewMode *mode, GError **error);
