/* The row of names that may head a segment list. */
#pragma once

#include "dedale/formats/row.h"

typedef struct {
    char separator; /* between cells, or 0 for blanks */
    int ends[4];    /* the columns of x1, y1, x2 and y2 */
    int colour;     /* or -1 */
    int count;      /* of columns */
} Header;

typedef enum {
    HEADER_FOUND,
    HEADER_UNCLEAR, /* it names columns, but not the ends of a wall */
    HEADER_ABSENT,
} HeaderReading;

HeaderReading header_read(Span line, Header *header);

/* From the user's list of names, or of the four ends' column numbers. */
bool header_from_columns(const char *columns, Span first_row, Header *header);

/* Splits a line as the header was split. */
void header_split(const Header *header, Span line, Row *row);
