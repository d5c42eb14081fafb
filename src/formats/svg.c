/* SVG, through libxml2's event parser. It is given no way to look up an entity, so it expands none
 * and fetches nothing. */
#include "format.h"
#include "svg_drawing.h"

#include "dedale/base/words.h"

#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>

enum { MOST_DEPTH = 256, MOST_ATTRIBUTES = 1000, BYTES_TRIED = 4096 };

typedef struct {
    Reader *reader;
    xmlParserCtxt *parser;
    Drawing *drawing;
    GTree *sheet;
    char prefix[16];              /* the root's, with its colon */
    GString *sheet_text;          /* while a style element is open */
    Element open[MOST_DEPTH + 1]; /* under the first, which stands for the page */
    int depth;
    bool failed;
} Svg;

static bool recognise(Lines lines)
{
    Span start = {lines.next,
                  MIN((size_t)(lines.whole.text + lines.whole.length - lines.next), BYTES_TRIED)};
    return file_has_extension(lines.name, ".svg") ||
           (lines_next_content(&lines) && lines.content.text[0] == '<' &&
            (g_strstr_len(start.text, (gssize)start.length, "<svg") ||
             g_strstr_len(start.text, (gssize)start.length, "<?xml")));
}

static Span span_of(const char *text)
{
    return (Span){text ? text : "", text ? strlen(text) : 0};
}

/* From the weakest say to the strongest. */
static void find_style(const Svg *svg, Element *element)
{
    for (const char **pair = element->attributes; pair && *pair; pair += 2)
        svg_style_set(&element->style, span_of(pair[0]), span_of(pair[1]));
    svg_sheet_apply(svg->sheet, &element->style, element->name, 0, span_of(NULL));
    for (Span classes = span_trim(span_of(element_text(element, "class"))); classes.length > 0;) {
        Span class = span_take_word(&classes);
        svg_sheet_apply(svg->sheet, &element->style, "", '.', class);
        svg_sheet_apply(svg->sheet, &element->style, element->name, '.', class);
    }
    svg_sheet_apply(svg->sheet, &element->style, "", '#', span_of(element_text(element, "id")));
    svg_style_declare(&element->style, span_of(element_text(element, "style")));
}

/* The outermost keeps its user units. */
static void open_page(Element *element, bool is_outermost)
{
    Box view = element_view_box(element);
    if (!is_outermost)
        element_place(element, view, &element->matrix);
    element->page = box_is_empty(view)
                        ? (Vec){element_length(element, "width"), element_length(element, "height")}
                        : box_size(view);
}

static bool open_element(Svg *svg, const char *name, const char **attributes)
{
    static const char *const reserves[] = {"defs",     "symbol", "marker",   "pattern",
                                           "clipPath", "mask",   "flowRoot", NULL};
    Place place = {xmlSAX2GetLineNumber(svg->parser), 1};
    if (svg->depth == 0 && g_str_has_suffix(name, ":svg"))
        g_strlcpy(svg->prefix, name, MIN(strlen(name) - 2, sizeof svg->prefix));
    name += g_str_has_prefix(name, svg->prefix) ? strlen(svg->prefix) : 0;
    if (svg->depth == 0 && !g_str_equal(name, "svg"))
        return reader_refuse(svg->reader, place, "this is XML, but not SVG");
    if (svg->depth == MOST_DEPTH)
        return reader_refuse(svg->reader, place, "past the limit of %d nested elements",
                             MOST_DEPTH);
    const Element *parent = &svg->open[svg->depth];
    Element *element = &svg->open[++svg->depth];
    *element = (Element){name,
                         attributes,
                         place.line,
                         parent->matrix,
                         parent->page,
                         parent->style,
                         parent->in_reserve || g_strv_contains(reserves, name)};
    element->style.undisplayed &= !g_strv_contains(reserves, name);
    find_style(svg, element);
    const char *transform = element_text(element, "transform");
    if (transform && !svg_transform(transform, &element->matrix))
        return reader_refuse(svg->reader, place, "“%s” is not a transform",
                             span_excerpt(span_of(transform)).text);
    if (g_str_equal(name, "svg"))
        open_page(element, svg->depth == 1);
    if (g_str_equal(name, "style") && !svg->sheet_text)
        svg->sheet_text = g_string_new(NULL);
    return drawing_open(svg->drawing, element, &parent->matrix);
}

static void on_start(void *data, const xmlChar *name, const xmlChar **attributes)
{
    Svg *svg = data;
    Reader *reader = svg->reader;
    svg->failed = svg->failed || !open_element(svg, (const char *)name, (const char **)attributes);
    if (svg->failed || progress_is_cancelled(reader->progress))
        xmlStopParser(svg->parser);
    else if (!svg->parser->input->buf->encoder)
        progress_report(reader->progress,
                        (double)xmlByteConsumed(svg->parser) / (double)reader->lines.whole.length);
}

static void on_end(void *data, G_GNUC_UNUSED const xmlChar *name)
{
    Svg *svg = data;
    if (svg->failed)
        return;
    if (svg->sheet_text) {
        svg_sheet_read(svg->sheet, svg->sheet_text->str);
        g_string_free(g_steal_pointer(&svg->sheet_text), TRUE);
    }
    drawing_close(svg->drawing);
    svg->depth--;
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Svg *svg = data;
    if (svg->sheet_text)
        g_string_append_len(svg->sheet_text, (const char *)text, length);
}

/* Later errors only follow from the first. */
static void on_error(void *data, xmlError *error)
{
    Svg *svg = data;
    if (error->code == XML_WAR_UNDECLARED_ENTITY && svg->depth > 0)
        reader_notice_at(svg->reader, NOTICE_ENTITY, error->line);
    if (svg->failed || error->level != XML_ERR_FATAL)
        return;
    g_autofree char *cause =
        g_utf8_make_valid(error->message, (gssize)MIN(strcspn(error->message, "\n"), 100));
    svg->failed = !reader_refuse(svg->reader, (Place){MAX(error->line, 1), MAX(error->int2, 1)},
                                 "this is not well-formed XML: %s", cause);
}

static void parse(Svg *svg, Span text)
{
    svg->parser = xmlCreateMemoryParserCtxt(text.text, (int)text.length);
    /* With no entities to expand, only real data can be huge: a long path, or an image. */
    xmlCtxtUseOptions(svg->parser, XML_PARSE_NONET | XML_PARSE_HUGE);
    *svg->parser->sax = (xmlSAXHandler){.startElement = on_start,
                                        .endElement = on_end,
                                        .characters = on_text,
                                        .cdataBlock = on_text,
                                        .initialized = 1};
    svg->parser->userData = svg;
    xmlSetStructuredErrorFunc(svg, (xmlStructuredErrorFunc)on_error); /* for this thread alone */
    xmlParseDocument(svg->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(svg->parser->myDoc);
    xmlFreeParserCtxt(svg->parser);
}

/* The parser takes a time that is quadratic in an element's attributes, and cannot be stopped. */
static bool check_attributes(Reader *reader)
{
    Span text = reader->lines.whole;
    Place place = {1, 1};
    for (size_t i = 0, count = 0; i < text.length; i++) {
        place.line += text.text[i] == '\n';
        count = text.text[i] == '<' ? 0 : count + (text.text[i] == '=');
        if (count > MOST_ATTRIBUTES)
            return reader_refuse(reader, place, "past the limit of 1,000 attributes to an element");
    }
    return true;
}

static bool read_level(Reader *reader)
{
    Lines first = reader->lines;
    if (!lines_next_content(&first))
        return reader_refuse(reader, (Place){1, 1}, "this SVG is empty");
    if (!check_attributes(reader))
        return false;
    g_autoptr(Drawing) drawing = drawing_new(reader);
    g_autoptr(GTree) sheet = svg_sheet_new();
    g_autofree Svg *svg = g_new0(Svg, 1);
    *svg = (Svg){
        .reader = reader, .drawing = drawing, .sheet = sheet, .open[0].matrix = {.xx = 1, .yy = 1}};
    parse(svg, reader->lines.whole);
    if (svg->sheet_text)
        g_string_free(svg->sheet_text, TRUE);
    return !svg->failed && (progress_is_cancelled(reader->progress) || drawing_finish(drawing));
}

const Format format_svg = {"svg", N_("an SVG drawing"), recognise, read_level};
