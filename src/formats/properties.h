/* The `key=value` words at the end of a line of a .maze file. */
#pragma once

#include "reader.h"

typedef enum {
    PROPERTY_COLOUR, /* a Colour */
    PROPERTY_IMAGE,  /* an AssetId */
    PROPERTY_NUMBER, /* a Coord */
    PROPERTY_SIZE,   /* a Coord above 0 */
    PROPERTY_COUNT,  /* an int from 1 to `most` */
    PROPERTY_TEXT,   /* an interned string */
    PROPERTY_MAYBE,  /* a Maybe */
    PROPERTY_CHOICE, /* an enum, whose values are named in `choices` */
} PropertyKind;

typedef struct {
    const char *key;
    PropertyKind kind;
    void *value;
    int most;
    const char *const *choices;
} Property;

/* Takes the part from the first `key=` on off the end of `line`. */
Span properties_split(Span *line);

/* `known` ends with a zeroed entry. A colour may go without its key. */
bool properties_read(Reader *reader, Span text, const Property *known);

/* Takes a name, perhaps in quotes, off the front of `rest`. The second also finds that image. */
char *properties_take_name(Reader *reader, Span *rest);
bool properties_take_image(Reader *reader, Span *rest, AssetId *image);

/* Appends those that say anything. `names` are the level's images'. */
void properties_write(GString *out, const Property *properties, const GPtrArray *names);

/* Appends a name as the reader takes it: in quotes, if it needs them. */
void properties_write_name(GString *out, const char *name);
