/* What a reader has to say: its notes, the file's faults, and why it gives up. */
#include "reader.h"

enum { MOST_FAULTS = 500, FAULTS_NOTED = 3 };

// NOLINTBEGIN(bugprone-macro-parentheses): `text` is being declared
#define TEXT_OF(format, text)                                                                      \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *text = g_strdup_vprintf(format, arguments);                                   \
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
    g_autofree char *more =
        g_strdup_printf(" (and %s)", text_plural(reader->fault_count - noted, "more problem").text);
    for (int i = 0; i < noted; i++) {
        const Fault *fault = &g_array_index(reader->level->faults, Fault, i);
        reader_note(reader, (Place){fault->line, fault->column}, "%s%s", fault->text,
                    i == noted - 1 && reader->fault_count > noted ? more : "");
    }
}

void reader_write_notes(Reader *reader)
{
    static const struct {
        const char *verb, *noun, *rest;
    } wording[NOTICE_COUNT] = {
        [NOTICE_ZERO_LENGTH] = {"dropped", "wall", "of zero length"},
        [NOTICE_ROUNDED] = {"rounded", "number", "to six decimals"},
        [NOTICE_TITLE] = {"skipped", "line", "above the first wall"},
        [NOTICE_EXTRA_COLUMN] = {"ignored the extra columns of", "row", "with a wall"},
        [NOTICE_UNKNOWN_COLOUR] = {"drew", "wall", "in blue for want of a known colour"},
        [NOTICE_NO_SHAPE] = {"skipped", "element", "of text or image"},
        [NOTICE_BAD_SHAPE] = {"drew", "shape", "only as far as a mistake in its data"},
        [NOTICE_PAPER_STROKE] = {"skipped", "stroke",
                                 "in the background’s colour, without erasing any wall"},
        [NOTICE_ENTITY] = {"skipped", "reference", "to an XML entity"},
        [NOTICE_UNKNOWN_USE] = {"skipped", "use", "of what is not defined above"},
    };
    for (Notice notice = 0; notice < NOTICE_COUNT; notice++) {
        int times = reader->notices[notice].times;
        if (times > 0)
            reader_note(reader, (Place){reader->notices[notice].first_line, 1}, "%s %s %s%s",
                        wording[notice].verb, text_plural(times, wording[notice].noun).text,
                        wording[notice].rest, times > 1 ? ", the first here" : "");
    }
    if (reader->fault_count > 0)
        note_faults(reader);
}
