/* What the painter has to paint, in the order of the tree. */
#pragma once

#include "dedale/render/sight.h"

typedef struct {
    Vec at;
    double z;
} Corner;

typedef enum { POLYGON_FACE, POLYGON_VEIL, POLYGON_SKY, POLYGON_FLAT, POLYGON_SPRITE } PolygonKind;

typedef struct {
    PolygonKind kind;
    int index; /* of the fragment, the flat or the thing */
    guint first_corner, corner_count;
    Material material;
    Vec normal;
    Light light;
} Polygon;

typedef struct {
    GArray *polygons; /* from near to far */
    GArray *corners;
} PolygonList;

PolygonList polygon_list_new(const Sight *sight);
void polygon_list_clear(PolygonList *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PolygonList, polygon_list_clear)
