/* From cells to long walls, in one pass down the rows. */
#include "cells.h"

/* What is on the line between two cells. */
typedef struct {
    guint8 value;      /* of the solid one; CELL_OPEN if there is no face */
    bool solid_second; /* that is the one to the east or the south */
} CellFace;

/* Faces in line that are alike. */
typedef struct {
    CellFace face;
    int from;
} Stretch;

typedef struct {
    const Cells *cells;
    Reader *reader;
    Masonry masonry;
} Builder;

static bool is_solid(guint8 value)
{
    return value != CELL_OPEN && value != CELL_VOID;
}

static CellFace face_between(const Builder *builder, guint8 first, guint8 second)
{
    bool hidden = !builder->masonry.from_void && (first == CELL_VOID || second == CELL_VOID);
    if (hidden || is_solid(first) == is_solid(second))
        return (CellFace){CELL_OPEN, false};
    return (CellFace){is_solid(first) ? first : second, is_solid(second)};
}

/* Brings a stretch up to (x, y), where `next` begins. It runs east, or else south. */
static bool extend(const Builder *builder, Stretch *stretch, CellFace next, int x, int y, bool east)
{
    CellFace face = stretch->face;
    if (face.value == next.value && face.solid_second == next.solid_second)
        return true;
    int from_x = east ? stretch->from : x, from_y = east ? y : stretch->from;
    *stretch = (Stretch){next, east ? x : y};
    if (face.value == CELL_OPEN)
        return true;
    Bearing looking =
        east ? (face.solid_second ? SOUTH : NORTH) : (face.solid_second ? EAST : WEST);
    Point a = cells_point(builder->cells, from_x, from_y), b = cells_point(builder->cells, x, y);
    int row = MIN(from_y, cells_height(builder->cells) - 1);
    return reader_add_wall(builder->reader,
                           east == face.solid_second ? (Segment){a, b} : (Segment){b, a},
                           builder->masonry.dress(face.value, looking, builder->masonry.data),
                           cells_row(builder->cells, row).line);
}

bool cells_build(const Cells *cells, Reader *reader, Masonry masonry)
{
    Builder builder = {cells, reader, masonry};
    int size = MAX(cells->width, cells_height(cells));
    if (size >= COORD_LIMIT / COORD_UNIT)
        return reader_refuse(reader, (Place){cells_row(cells, 0).line, 1},
                             "the map is past the limit of 10,000,000 cells a side");
    g_autofree Stretch *southward = g_new0(Stretch, (guint)cells->width + 1);
    for (int y = 0; y <= cells_height(cells) && !progress_is_cancelled(reader->progress); y++) {
        Stretch eastward = {{CELL_OPEN, false}, 0};
        int width = MAX(cells_row(cells, y - 1).length, cells_row(cells, y).length);
        for (int x = 0; x <= width; x++) {
            guint8 here = cells_at(cells, x, y);
            if (!extend(&builder, &eastward,
                        face_between(&builder, cells_at(cells, x, y - 1), here), x, y, true) ||
                !extend(&builder, &southward[x],
                        face_between(&builder, cells_at(cells, x - 1, y), here), x, y, false))
                return false;
        }
    }
    reader->level->height = COORD_UNIT;
    return true;
}
