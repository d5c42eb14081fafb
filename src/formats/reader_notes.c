/* What a reader has to say: its notes, the file's faults, and why it gives up. */
#include "reader.h"

#include "dedale/base/words.h"

enum { MOST_FAULTS = 500, FAULTS_NOTED = 3 };

// NOLINTBEGIN(bugprone-macro-parentheses): `text` is being declared
#define TEXT_OF(format, text)                                                                      \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *text = g_strdup_vprintf(_(format), arguments);                                \
    va_end(arguments)
// NOLINTEND(bugprone-macro-parentheses)

void reader_note(Reader *reader, Place place, const char *format, ...)
{
    TEXT_OF(format, text);
    g_ptr_array_add(reader->notes, g_strdup_printf("%s:%d:%d: %s", reader->lines.name, place.line,
                                                   place.column, text));
}

bool reader_refuse(Reader *reader, Place place, const char *format, ...)
{
    TEXT_OF(format, text);
    return error_set(reader->error, DEDALE_ERROR_INPUT, "%s:%d:%d: %s", reader->lines.name,
                     place.line, place.column, text);
}

bool reader_refuse_wall(Reader *reader, int line)
{
    return error_set(reader->error, DEDALE_ERROR_LIMIT, "%s:%d:1: past the limit of %s walls",
                     reader->lines.name, line, text_count(LEVEL_WALL_LIMIT).text);
}

bool reader_doubt(Reader *reader, Place place, const char *doubt, const char *remedy)
{
    return error_set(reader->error, DEDALE_ERROR_DOUBT, "%s:%d:%d: %s; settle it with %s",
                     reader->lines.name, place.line, place.column, doubt, remedy);
}

void reader_fault(Reader *reader, Place place, const Segment *where, const char *format, ...)
{
    if (reader->fault_count++ >= MOST_FAULTS)
        return;
    TEXT_OF(format, text);
    Fault fault = {g_steal_pointer(&text), place.line, place.column, where != NULL,
                   where ? *where : (Segment){{0, 0}, {0, 0}}};
    g_array_append_val(reader->level->faults, fault);
}

void reader_notice_at(Reader *reader, Notice notice, int line)
{
    if (reader->notices[notice].times++ == 0)
        reader->notices[notice].first_line = line;
}

void reader_notice(Reader *reader, Notice notice)
{
    reader_notice_at(reader, notice, reader->lines.number);
}

static int compare_faults(const void *one, const void *other)
{
    const Fault *a = one, *b = other;
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

static void note_faults(Reader *reader)
{
    g_array_sort(reader->level->faults, compare_faults);
    int noted = reader->notes_of_faults = MIN(reader->fault_count, FAULTS_NOTED);
    g_autofree char *more = g_strdup_printf(
        _(" (and %s)"),
        text_plural(reader->fault_count - noted, "more problem", "more problems").text);
    for (int i = 0; i < noted; i++) {
        const Fault *fault = &g_array_index(reader->level->faults, Fault, i);
        reader_note(reader, (Place){fault->line, fault->column}, "%s%s", fault->text,
                    i == noted - 1 && reader->fault_count > noted ? more : "");
    }
}

/* For the catalogue of translations. */
#define NOUN(one, many) one, many

void reader_write_notes(Reader *reader)
{
    static const struct {
        const char *sentence, *one, *many;
    } wording[NOTICE_COUNT] = {
        [NOTICE_ZERO_LENGTH] = {N_("dropped %s of zero length"), NOUN("wall", "walls")},
        [NOTICE_ROUNDED] = {N_("rounded %s to six decimals"), NOUN("number", "numbers")},
        [NOTICE_TITLE] = {N_("skipped %s above the first wall"), NOUN("line", "lines")},
        [NOTICE_EXTRA_COLUMN] = {N_("ignored columns that are no part of a wall, in %s"),
                                 NOUN("row", "rows")},
        [NOTICE_UNKNOWN_COLOUR] = {N_("drew %s in blue for want of a known colour"),
                                   NOUN("wall", "walls")},
        [NOTICE_NO_SHAPE] = {N_("skipped %s of text or image"), NOUN("element", "elements")},
        [NOTICE_BAD_SHAPE] = {N_("drew %s only as far as a mistake in its data"),
                              NOUN("shape", "shapes")},
        [NOTICE_PAPER_STROKE] =
            {N_("skipped %s in the background’s colour, without erasing any wall"),
             NOUN("stroke", "strokes")},
        [NOTICE_ENTITY] = {N_("skipped %s to an XML entity"), NOUN("reference", "references")},
        [NOTICE_UNKNOWN_USE] = {N_("skipped %s of what is not defined above"), NOUN("use", "uses")},
    };
    for (Notice notice = 0; notice < NOTICE_COUNT; notice++) {
        int times = reader->notices[notice].times;
        if (times == 0)
            continue;
        g_autoptr(GString) text = g_string_new(_(wording[notice].sentence));
        g_string_replace(text, "%s",
                         text_plural(times, wording[notice].one, wording[notice].many).text, 1);
        reader_note(reader, (Place){reader->notices[notice].first_line, 1}, "%s%s", text->str,
                    times > 1 ? _(", the first here") : "");
    }
    if (reader->fault_count > 0)
        note_faults(reader);
}
