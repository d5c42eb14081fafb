/* Finding the way from cell to cell of the tree, nearest first, or towards a goal by A*. */
#pragma once

#include "dedale/physics/atlas.h"
#include "dedale/physics/stride.h"

/* Who is to walk it. */
typedef struct {
    Gait gait;
    unsigned keys; /* a bit for each KeyColour */
    bool is_robot; /* which knows of no secret, and takes no lift */
} Seeker;

enum { ALL_KEYS = (1 << KEY_COLOURS) - 1 };

typedef struct {
    Vec at;
    double z;
    bool jumps; /* on the way to it */
} Waypoint;

/* A place that has been reached. */
typedef struct {
    Waypoint point;
    double distance; /* along the way there */
    int thing;       /* that can be touched from there; or BSP_NONE */
    int from;        /* among the places; BSP_NONE at the first */
    bool is_goal;
    int landmark; /* private */
} Reached;

typedef struct Search Search;

/* `goal` may be NULL. Its z may be NAN, for any storey. */
Search *search_new(const Atlas *atlas, Seeker seeker, Body from, const Waypoint *goal);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* The next place, which is valid until the one after; NULL when there are no more. */
const Reached *search_next(Search *search);

/* Its cost so far, in walks tried. Past a limit, or once cancelled, it finds no more places. */
void search_set_limit(Search *search, int most_effort, const Progress *progress);
int search_effort(const Search *search);

/* A new GArray of Waypoint, from the first place to that one. */
GArray *search_route(const Search *search, const Reached *to);

/* Whether someone there has hold of a thing, if no wall is between. */
bool route_touches(const Stage *stage, Vec at, double z, int thing);
double route_touch_distance(const LevelScale *scale);

double route_length(const GArray *route);

/* A taut route to the goal; or with none, to the nearest thing that is `wanted`. NULL if none is
 * found in so many walks, or it is cancelled. */
typedef struct {
    const Waypoint *goal;
    bool (*wanted)(int thing, const void *data);
    const void *data;
    int most_effort;
} Quest;

GArray *route_find(const Atlas *atlas, Seeker seeker, Body from, Quest quest,
                   const Progress *progress);
