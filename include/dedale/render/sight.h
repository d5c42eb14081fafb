/* What a camera sees: walls are met from near to far, and each takes what is still open of its
 * columns. They are found by walking the tree, or else by casting rays through a grid. */
#pragma once

#include "dedale/render/camera.h"
#include "dedale/render/spans.h"
#include "dedale/world/grid.h"
#include "dedale/world/stage.h"

/* A fragment or a sprite on the screen. Its "nearness" is 1 / depth, which unlike depth is linear
 * in x. */
typedef struct {
    int fragment, border; /* BSP_NONE for a sprite */
    Face face;
    int left, right;          /* it spans the columns from `left` up to `right` */
    double at_zero, slope;    /* its nearness is at_zero + slope * x... */
    double farthest, nearest; /* ...kept between those of its wall's ends */
    Vec normal;               /* of the side that shows */
} Trapezoid;

typedef struct {
    Trapezoid shape;
    Figure figure;
    int view, lit_as;
} Sprite;

typedef enum { SHEET_WALL, SHEET_FLAT, SHEET_SKY, SHEET_SPRITE } SheetKind;

/* What shows of one surface in one strip. */
typedef struct {
    Spans spans;
    SheetKind kind;
    int index; /* of the trapezoid, the world's flat or the sprite */
    int strip;
    int lit_as;     /* a wall has the light of this flat */
    float nearness; /* of sky that hides what is behind it; or 0 */
} Sheet;

typedef struct {
    Stage stage;
    Camera camera;
    bool is_cutaway;    /* the eye is above the ceiling, and so all are left off */
    GArray *trapezoids; /* from near to far; each shows in at least one pixel */
    GArray *figures;    /* all that there are, in sight or not */
    GArray *sprites;    /* of Sprite, from far to near; some may be hidden */
    int *columns;       /* for each column, the index of the last opaque trapezoid in it, or -1 */

    GArray *solids; /* of Sheet: they cover each pixel once */
    GArray *veils;  /* of Sheet: sprites and see-through walls, from far to near in each column */

    GArray *skipped; /* of int: the tops of the subtrees that were not entered, if asked for */
} Sight;

typedef struct {
    const double *progress; /* these two are a Stage's; the sight keeps a copy of the first */
    double seconds;
    const Grid *grid; /* to cast rays through, which knows nothing of regions; or NULL */
    bool keep_hidden; /* walls behind others too, as a painter without culling would draw them */
    bool note_skipped;
    GArray *figures; /* in place of the world's own; or NULL */
} SightOptions;

Sight *sight_new_with(const World *world, Camera camera, SightOptions options);

Sight *sight_new(const World *world, Camera camera);
void sight_free(Sight *sight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sight, sight_free)

static inline const Trapezoid *sight_trapezoid(const Sight *sight, int index)
{
    return &g_array_index(sight->trapezoids, Trapezoid, index);
}

static inline const Sprite *sight_sprite(const Sight *sight, int index)
{
    return &g_array_index(sight->sprites, Sprite, index);
}

static inline const Sheet *sheet_at(const GArray *sheets, guint index)
{
    return &g_array_index(sheets, Sheet, index);
}

/* In the painter's order: the farthest has turn 1. */
static inline const Trapezoid *sight_painted(const Sight *sight, int turn)
{
    return sight_trapezoid(sight, (int)sight->trapezoids->len - turn);
}

static inline double trapezoid_nearness(const Trapezoid *trapezoid, double x)
{
    return CLAMP(trapezoid->at_zero + trapezoid->slope * x, trapezoid->farthest,
                 trapezoid->nearest);
}

static inline bool trapezoid_is_see_through(const Trapezoid *trapezoid)
{
    const Asset *asset = trapezoid->face.material.asset;
    return asset && asset_is_see_through(asset);
}

/* Where the run of columns that show the same trapezoid as `column` ends. */
int sight_run_end(const Sight *sight, int column);

/* That of the picture which the eye is close to and looking at; or NULL. */
const char *sight_caption(const Sight *sight);

static inline const Texture *sprite_texture(const Sight *sight, const Figure *figure, int view)
{
    return asset_cell(figure->asset, figure->is_still ? 0 : sight->stage.seconds, view);
}

/* What is at a pixel. A see-through wall counts, and a sprite does not. */
typedef struct {
    int fragment; /* or BSP_NONE, and then perhaps... */
    int flat;     /* ...this one of the world's, */
    Vec at;       /* here */
} Pick;

Pick sight_pick(const Sight *sight, int x, int y);

/* The index of the one whose sprite is there, or BSP_NONE. */
int sight_pick_thing(const Sight *sight, int x, int y);
