/* What the readers of all formats share: the level that they fill, and their notes. */
#pragma once

#include "dedale/formats/formats.h"
#include "dedale/formats/row.h"
#include "dedale/level/looks.h"
#include "dedale/level/things.h"

/* Things worth one note, however often they happen. */
typedef enum {
    NOTICE_ZERO_LENGTH,
    NOTICE_ROUNDED,
    NOTICE_TITLE,
    NOTICE_EXTRA_COLUMN,
    NOTICE_UNKNOWN_COLOUR,
    NOTICE_NO_SHAPE,
    NOTICE_BAD_SHAPE,
    NOTICE_UNKNOWN_USE,
    NOTICE_PAPER_STROKE,
    NOTICE_ENTITY,
    NOTICE_COUNT,
} Notice;

/* The first text of a kind that can be read in two ways. */
typedef struct {
    Lines line;
    Span text;
} Doubt;

typedef struct {
    Lines lines;
    ReadOptions options;
    Level *level;
    GPtrArray *notes;
    GArray *wall_lines, *thing_lines;
    Progress *progress;
    GError **error;

    guint first_new_remark; /* those from here on belong to the current line */
    struct {
        int times, first_line;
    } notices[NOTICE_COUNT];

    GHashTable *images_by_name;
    GArray *image_places; /* of Place, by id: where each was first named */

    struct Wad *wad; /* the last that an image was in, or NULL */
    GPtrArray *maps;
    size_t image_bytes;
    int notes_of_faults;
    int fault_count; /* of which only the first are kept */

    int highest_pin; /* which can only be checked once all the walls are read */
    Doubt highest_pin_place;

    /* Evidence on what a comma or a point means in this file. */
    Doubt grouped_comma, grouped_point, bare_pairs; /* 1,500 and 1.500 and "1,5 2,5" */
    bool saw_point, saw_decimal_comma;
} Reader;

#define reader_fail(reader, at, ...) lines_fail(&(reader)->lines, at, (reader)->error, __VA_ARGS__)

/* Goes to the next line with content, keeping the comments on the way. Stops if cancelled. */
bool reader_next(Reader *reader);

/* Ties the current line's comments to a setting, and not to the next wall. */
void reader_anchor_remarks(Reader *reader, int anchor);

void reader_notice(Reader *reader, Notice notice);
void reader_notice_at(Reader *reader, Notice notice, int line);

/* These fail, as reader_fail does, but at any place. A doubt says what would settle it. */
bool reader_refuse(Reader *reader, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool reader_refuse_wall(Reader *reader, int line);
bool reader_doubt(Reader *reader, Place place, const char *doubt, const char *remedy);

/* A rule that the file breaks, and where that is in the level if it is anywhere: see Fault. */
void reader_fault(Reader *reader, Place place, const Segment *where, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Whether that line would do as a wall. */
bool reader_could_be_segments(const Reader *reader, int line);

/* It must have length. */
bool reader_add_wall(Reader *reader, Segment segment, Wall model, int line);

/* Reads a line's `rest`, which must be `count` numbers and no more. `shape` says what the line
 * should look like; it is translated only if it has to be shown. */
bool reader_numbers(Reader *reader, Span rest, int count, const char *shape, Coord *values);

/* Reads `x y heading`. */
bool reader_start(Reader *reader, Span rest, const char *shape);

/* Adds the wall whose x1, y1, x2 and y2 are at `places` in the row; NULL for the first four. */
bool reader_wall(Reader *reader, const Row *row, const int *places, Wall model);

/* The id of an image that is named `at` a place on the current line. */
bool reader_image(Reader *reader, const char *name, const char *at, AssetId *id);

/* Until the images are loaded, the reader may change them. */
Asset *reader_asset(Reader *reader, AssetId id);
void reader_load_image(Reader *reader, Asset *asset);

void reader_load_from_wad(Reader *reader, Asset *asset, struct Wad *wad);

/* Those that are not yet, with a fault for each that cannot be. */
void reader_load_images(Reader *reader);

bool reader_thing(Reader *reader, Thing thing);

void reader_note(Reader *reader, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Reads each remaining line as a wall, with perhaps a colour after it. */
bool reader_coloured_walls(Reader *reader);

/* The colour that a field names; unsaid, with a note, if it names none. */
Colour reader_colour(Reader *reader, const Field *field);

/* Notes it if the file announced, on `line`, another number of walls than it holds. */
void reader_check_count(Reader *reader, Coord announced, int line);

void reader_write_notes(Reader *reader);

/* The last checks, and the notes. */
bool reader_finish(Reader *reader);
