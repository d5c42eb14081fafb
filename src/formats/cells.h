/* A map of square cells, as the formats drawn in characters have. Rows may differ in length. The
 * first row is the northernmost, and the last has its south side at y = 0. */
#pragma once

#include "reader.h"

/* What the readers' own values must be turned into before there can be walls. All others are solid.
 */
enum { CELL_OPEN = 0, CELL_VOID = 255 };

typedef struct {
    int start, length; /* in `values` */
    int line;          /* of the file */
} CellRow;

typedef struct {
    GByteArray *values;
    GArray *rows; /* of CellRow */
    int width;
    int indent, pitch; /* a cell's column in the file is 1 + indent + pitch * x */
} Cells;

Cells cells_new(void);
void cells_clear(Cells *cells);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cells, cells_clear)

void cells_begin_row(Cells *cells, int line);
void cells_append(Cells *cells, guint8 value);

/* With a cell to each character, and tabs stopping at every fourth. `translate` gives a value to
 * one that is not ASCII. */
void cells_add_text(Cells *cells, int line, Span text, guint8 (*translate)(gunichar character));

/* If a blank follows every cell, takes those out. Also takes off the indent that all rows share. */
void cells_close_up(Cells *cells);

static inline int cells_height(const Cells *cells)
{
    return (int)cells->rows->len;
}

static inline CellRow cells_row(const Cells *cells, int y)
{
    return y >= 0 && y < cells_height(cells) ? g_array_index(cells->rows, CellRow, y)
                                             : (CellRow){0};
}

/* CELL_VOID outside the rows. */
static inline guint8 cells_at(const Cells *cells, int x, int y)
{
    CellRow row = cells_row(cells, y);
    return x >= 0 && x < row.length ? cells->values->data[row.start + x] : CELL_VOID;
}

static inline void cells_set(Cells *cells, int x, int y, guint8 value)
{
    cells->values->data[cells_row(cells, y).start + x] = value;
}

/* Of a point counted in cells from the top left corner. */
static inline Point cells_point(const Cells *cells, double x, double y)
{
    return point_from_vec((Vec){x, cells_height(cells) - y});
}

static inline Place cells_place(const Cells *cells, int x, int y)
{
    return (Place){cells_row(cells, y).line, 1 + cells->indent + cells->pitch * x};
}

/* Counter-clockwise, like headings. */
typedef enum { EAST, NORTH, WEST, SOUTH, BEARINGS } Bearing;

static inline int bearing_dx(Bearing bearing)
{
    return (bearing == EAST) - (bearing == WEST);
}

static inline int bearing_dy(Bearing bearing)
{
    return (bearing == SOUTH) - (bearing == NORTH);
}

/* Whether an open cell has void beside it. */
bool cells_leak(const Cells *cells);

typedef struct {
    /* The look of a solid cell's face, as seen by someone who is looking that way. */
    Wall (*dress)(guint8 value, Bearing looking, const void *data);
    const void *data;
    bool from_void; /* the faces towards the void are wanted too */
} Masonry;

/* Adds the faces of the solid cells, with their fronts outwards and those in line made one. */
bool cells_build(const Cells *cells, Reader *reader, Masonry masonry);

/* Starts in a cell, looking the way that is open furthest. */
void cells_start_at(const Cells *cells, Level *level, int x, int y);

/* Starts at the end of a long passage, if there is any open cell. */
void cells_start_anywhere(const Cells *cells, Level *level);
