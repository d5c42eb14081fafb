/* The outlines of SVG's basic shapes. */
#pragma once

#include "svg_drawing.h"

/* Draws nothing for an element that is no shape. False if its geometry is malformed. */
bool svg_trace_shape(Pen *pen, const Element *element);
