/* Splitting a line into fields, however people and spreadsheets have set them apart. */
#pragma once

#include "dedale/formats/lines.h"
#include "dedale/geom/coord.h"

enum { ROW_MOST_FIELDS = 64 };

typedef struct {
    Span text; /* without its quotes */
    CoordReading reading;
    Coord value;
} Field;

typedef struct {
    int count;
    int numbers;     /* how many of the fields are numbers */
    bool bare_pairs; /* written "1,5 2,5", which among decimal commas would be two numbers */
    Field fields[ROW_MOST_FIELDS];
} Row;

/* Splits at one character alone, as a spreadsheet would, keeping empty cells. */
void row_split_cells(Row *row, Span line, char separator);

/* Splits at blanks, brackets and semicolons. Commas split too, unless the line holds `wanted`
 * numbers without that: then they are decimal commas. Empty fields at the ends are dropped. */
void row_split(Row *row, Span line, int wanted);

static inline bool field_is_number(const Field *field)
{
    return field->reading != COORD_NOT_A_NUMBER;
}

/* Gives a located error unless the row has a number in range at `place`. `shape` says what the line
 * should look like. */
bool row_check_number(const Row *row, int place, const Lines *lines, const char *shape,
                      GError **error);
