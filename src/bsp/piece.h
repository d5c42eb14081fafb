/* A part of a wall while the tree is being built. */
#pragma once

#include "dedale/geom/segment.h"

/* An end is never stored as a number, only named: as the crossing of the wall with another line.
 * So the hundredth cut is as exact as the first. */
typedef struct {
    const Segment *wall;
    const Segment *from_cut, *to_cut; /* NULL at the wall's own ends */
} Stretch;

typedef struct {
    Stretch exact;
    Vec from, to; /* rounded copies, for filtering and steering */
    float dx, dy; /* the wall's direction, which a short piece's ends would give badly */
} Piece;

/* Whether it is cut at both ends, and so reaches right across its region. */
static inline bool stretch_spans(Stretch stretch)
{
    return stretch.from_cut && stretch.to_cut;
}

static inline Vec stretch_from(Stretch stretch)
{
    return stretch.from_cut ? segment_crossing(stretch.wall, stretch.from_cut)
                            : point_to_vec(stretch.wall->a);
}

static inline Vec stretch_to(Stretch stretch)
{
    return stretch.to_cut ? segment_crossing(stretch.wall, stretch.to_cut)
                          : point_to_vec(stretch.wall->b);
}

static inline Side stretch_from_side(Stretch stretch, const Segment *line)
{
    return stretch.from_cut ? segment_side_of_crossing(line, stretch.wall, stretch.from_cut)
                            : segment_side(line, stretch.wall->a);
}

static inline Side stretch_to_side(Stretch stretch, const Segment *line)
{
    return stretch.to_cut ? segment_side_of_crossing(line, stretch.wall, stretch.to_cut)
                          : segment_side(line, stretch.wall->b);
}

static inline Piece piece_of_wall(const Segment *wall)
{
    Vec along = segment_vector(wall);
    return (Piece){{wall, NULL, NULL},
                   point_to_vec(wall->a),
                   point_to_vec(wall->b),
                   (float)along.x,
                   (float)along.y};
}

static inline Piece piece_of_stretch(Stretch stretch)
{
    Piece piece = piece_of_wall(stretch.wall);
    piece.exact = stretch;
    piece.from = stretch_from(stretch);
    piece.to = stretch_to(stretch);
    return piece;
}

/* Cuts a piece that `line` crosses into the part at its first end and the other. */
static inline void piece_cut(Piece piece, const Segment *line, Piece *first, Piece *second)
{
    *first = *second = piece;
    first->exact.to_cut = second->exact.from_cut = line;
    first->to = second->from = segment_crossing(piece.exact.wall, line);
}
