#include "cells.h"

enum { TAB_STOP = 4 };

Cells cells_new(void)
{
    return (Cells){g_byte_array_new(), g_array_new(FALSE, FALSE, sizeof(CellRow)), 0, 0, 1};
}

void cells_clear(Cells *cells)
{
    g_byte_array_unref(cells->values);
    g_array_unref(cells->rows);
}

static CellRow *row_at(Cells *cells, int y)
{
    return &g_array_index(cells->rows, CellRow, y);
}

void cells_begin_row(Cells *cells, int line)
{
    g_array_append_vals(cells->rows, &(CellRow){(int)cells->values->len, 0, line}, 1);
}

void cells_append(Cells *cells, guint8 value)
{
    g_byte_array_append(cells->values, &value, 1);
    CellRow *row = row_at(cells, cells_height(cells) - 1);
    row->length++;
    cells->width = MAX(cells->width, row->length);
}

void cells_add_text(Cells *cells, int line, Span text, guint8 (*translate)(gunichar character))
{
    cells_begin_row(cells, line);
    for (const char *at = text.text, *end = at + text.length; at < end;) {
        gunichar character = span_take_character(&at, end);
        if (character != '\t') {
            cells_append(cells, character < 128 ? (guint8)character : translate(character));
            continue;
        }
        do
            cells_append(cells, ' ');
        while (cells_row(cells, cells_height(cells) - 1).length % TAB_STOP != 0);
    }
}

void cells_close_up(Cells *cells)
{
    int indent = cells->width, parities = 0;
    for (int y = 0; y < cells_height(cells); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            bool filled = cells_at(cells, x, y) != ' ';
            indent = filled ? MIN(indent, x) : indent;
            parities |= filled << x % 2;
        }
    }
    int pitch = parities == 3 ? 1 : 2;
    for (int y = 0; y < cells_height(cells); y++) {
        int length = 0;
        for (int x = indent; x < cells_row(cells, y).length; x += pitch)
            cells_set(cells, length++, y, cells_at(cells, x, y));
        row_at(cells, y)->length = length;
    }
    cells->indent = indent;
    cells->pitch = pitch;
    cells->width = (cells->width - indent + pitch - 1) / pitch;
}

bool cells_leak(const Cells *cells)
{
    for (int y = 0; y < cells_height(cells); y++) {
        for (int x = 0; x < cells_row(cells, y).length; x++) {
            for (Bearing way = 0; way < BEARINGS && cells_at(cells, x, y) == CELL_OPEN; way++) {
                if (cells_at(cells, x + bearing_dx(way), y + bearing_dy(way)) == CELL_VOID)
                    return true;
            }
        }
    }
    return false;
}

static int open_run(const Cells *cells, int x, int y, Bearing way)
{
    int length = 0;
    while (cells_at(cells, x + length * bearing_dx(way), y + length * bearing_dy(way)) == CELL_OPEN)
        length++;
    return length;
}

void cells_start_at(const Cells *cells, Level *level, int x, int y)
{
    Bearing best = EAST;
    for (Bearing way = 0; way < BEARINGS; way++)
        best = open_run(cells, x, y, way) > open_run(cells, x, y, best) ? way : best;
    level->has_start = true;
    level->start = cells_point(cells, x + 0.5, y + 0.5);
    level->heading = 90 * COORD_UNIT * best;
}

/* Of passages that are as long, the one nearest the middle: it is least likely to hug a wall. */
void cells_start_anywhere(const Cells *cells, Level *level)
{
    int best = 0, best_x = 0, best_y = 0, middle = cells_height(cells) / 2;
    for (int y = 0; y < cells_height(cells); y++) {
        for (int x = 0, length; x < cells_row(cells, y).length; x += length + 1) {
            length = open_run(cells, x, y, EAST);
            if (length > best || (length == best && ABS(y - middle) < ABS(best_y - middle))) {
                best = length;
                best_x = x;
                best_y = y;
            }
        }
    }
    if (best > 0)
        cells_start_at(cells, level, best_x, best_y);
}
