#include "svg_path.h"

#include <string.h>

/* A curve turns by at most this from one piece to the next: a circle has 48. */
#define MOST_TURN (G_PI / 24)

static void skip_separators(const char **text)
{
    while (g_ascii_isspace(**text) || **text == ',')
        ++*text;
}

bool svg_take_number(const char **text, double *value)
{
    skip_separators(text);
    const char *digits = *text + (**text == '-' || **text == '+');
    if (!g_ascii_isdigit(digits[*digits == '.']) || (digits[0] == '0' && (digits[1] | ' ') == 'x'))
        return false;
    *value = g_ascii_strtod(*text, (char **)text);
    return isfinite(*value);
}

static bool matrix_named(const char *name, const double *values, int count, cairo_matrix_t *matrix)
{
    double turn = values[0] * G_PI / 180;
    cairo_matrix_init_identity(matrix);
    if (g_str_has_prefix(name, "matrix") && count == 6) {
        *matrix =
            (cairo_matrix_t){values[0], values[1], values[2], values[3], values[4], values[5]};
    } else if (g_str_has_prefix(name, "translate")) {
        cairo_matrix_translate(matrix, values[0], values[1]);
    } else if (g_str_has_prefix(name, "scale")) {
        cairo_matrix_scale(matrix, values[0], values[count > 1]);
    } else if (g_str_has_prefix(name, "rotate")) {
        cairo_matrix_translate(matrix, values[1], values[2]);
        cairo_matrix_rotate(matrix, turn);
        cairo_matrix_translate(matrix, -values[1], -values[2]);
    } else if (g_str_has_prefix(name, "skewX") || g_str_has_prefix(name, "skewY")) {
        *(name[4] == 'X' ? &matrix->xy : &matrix->yx) = tan(turn);
    } else {
        return false;
    }
    return count > 0;
}

bool svg_transform(const char *text, cairo_matrix_t *matrix)
{
    for (skip_separators(&text); *text && strcmp(text, "none") != 0; skip_separators(&text)) {
        char name[12];
        size_t length = strcspn(text, "(");
        g_snprintf(name, sizeof name, "%.*s", (int)MIN(length, sizeof name - 1), text);
        text += length + (text[length] == '(');
        double values[6] = {0};
        int count = 0;
        while (count < 6 && svg_take_number(&text, &values[count]))
            count++;
        skip_separators(&text);
        cairo_matrix_t step;
        if (*text != ')' || !matrix_named(name, values, count, &step))
            return false;
        cairo_matrix_multiply(matrix, &step, matrix);
        text++;
    }
    return true;
}

void svg_move(Pen *pen, Vec to)
{
    if (pen->closes)
        svg_line(pen, pen->start);
    pen->at = pen->start = to;
}

void svg_line(Pen *pen, Vec to)
{
    pen->stopped = pen->stopped || !pen->line(pen->at, to, pen->data);
    pen->at = to;
}

static double angle_between(Vec a, Vec b)
{
    return atan2(vec_cross(a, b), vec_dot(a, b));
}

static int pieces_for(double turn)
{
    double pieces = ceil(fabs(turn) / MOST_TURN - 1e-6);
    return pieces >= 1 ? (int)pieces : 1;
}

static void cubic(Pen *pen, Vec second, Vec third, Vec to)
{
    Vec from = pen->at, first_leg = vec_sub(second, from), last_leg = vec_sub(to, third);
    Vec middle_leg = vec_distance(second, third) > 0 ? vec_sub(third, second) : first_leg;
    int pieces = pieces_for(fabs(angle_between(first_leg, middle_leg)) +
                            fabs(angle_between(middle_leg, last_leg)));
    for (int i = 1; i < pieces; i++) {
        double t = (double)i / pieces;
        Vec middle = vec_mix(second, third, t);
        svg_line(pen, vec_mix(vec_mix(vec_mix(from, second, t), middle, t),
                              vec_mix(middle, vec_mix(third, to, t), t), t));
    }
    svg_line(pen, to);
}

/* It is worked out on a unit circle, of which the ellipse is a transform. */
void svg_arc(Pen *pen, Vec radii, double degrees, bool large, bool sweep, Vec to)
{
    Vec x_axis = vec_from_heading(degrees), y_axis = vec_left(x_axis), chord = vec_sub(to, pen->at);
    radii = (Vec){fabs(radii.x), fabs(radii.y)};
    Vec half = {vec_dot(chord, x_axis) / radii.x / 2, vec_dot(chord, y_axis) / radii.y / 2};
    double reach = vec_length(half);
    if (!(reach > 0 && isfinite(reach))) {
        svg_line(pen, to);
        return;
    }
    radii = vec_scale(radii, MAX(reach, 1));
    half = vec_scale(half, 1 / MAX(reach, 1));
    double aside = sqrt(MAX(1 - reach * reach, 0)) * (large == sweep ? -1 : 1);
    Vec first = vec_scale(vec_step(half, vec_left(vec_unit(half)), aside), -1), from = pen->at;
    double short_way = 2 * asin(MIN(reach, 1));
    double turn = (large ? 2 * G_PI - short_way : short_way) * (sweep ? 1 : -1);
    int pieces = pieces_for(turn);
    for (int i = 1; i < pieces; i++) {
        double angle = turn * i / pieces;
        Vec moved = vec_step(vec_scale(first, cos(angle) - 1), vec_left(first), sin(angle));
        svg_line(pen,
                 vec_step(vec_step(from, x_axis, moved.x * radii.x), y_axis, moved.y * radii.y));
    }
    svg_line(pen, to);
}

static const char COMMANDS[] = "MLHVCSQTAZ";
static const int ARGUMENTS[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

/* An arc's two flags are single digits, which need nothing between them. */
static bool take_arguments(const char **text, char command, double *values)
{
    for (int i = 0; i < ARGUMENTS[strchr(COMMANDS, command) - COMMANDS]; i++) {
        skip_separators(text);
        if (command == 'A' && (i == 3 || i == 4) && (**text == '0' || **text == '1'))
            values[i] = *(*text)++ - '0';
        else if (!svg_take_number(text, &values[i]))
            return false;
    }
    return true;
}

/* What a smooth curve goes on from. */
typedef struct {
    Vec control;
    bool cubic, quadratic;
} Last;

static Last curve(Pen *pen, char command, const Vec *points, Last last)
{
    Vec from = pen->at;
    bool is_cubic = command == 'C' || command == 'S', smooth = command == 'S' || command == 'T';
    bool follows = is_cubic ? last.cubic : last.quadratic;
    Vec control = smooth ? vec_step(from, vec_sub(from, last.control), follows) : *points++;
    if (is_cubic)
        cubic(pen, control, points[0], points[1]);
    else
        cubic(pen, vec_mix(from, control, 2.0 / 3), vec_mix(points[0], control, 2.0 / 3),
              points[0]);
    return (Last){is_cubic ? points[0] : control, is_cubic, !is_cubic};
}

static Last obey(Pen *pen, char command, Vec origin, const double *values, Last last)
{
    Vec points[3];
    for (int i = 0; i < 3; i++)
        points[i] = vec_add(origin, (Vec){values[2 * i], values[2 * i + 1]});
    if (strchr("CSQT", command))
        return curve(pen, command, points, last);
    if (command == 'M')
        svg_move(pen, points[0]);
    else if (command == 'H')
        svg_line(pen, (Vec){points[0].x, pen->at.y});
    else if (command == 'V')
        svg_line(pen, (Vec){pen->at.x, origin.y + values[0]});
    else if (command == 'A')
        svg_arc(pen, (Vec){values[0], values[1]}, values[2], values[3] != 0, values[4] != 0,
                vec_add(origin, (Vec){values[5], values[6]}));
    else
        svg_line(pen, command == 'Z' ? pen->start : points[0]);
    return (Last){0};
}

bool svg_path(Pen *pen, const char *text)
{
    char letter = 0;
    Last last = {0};
    for (skip_separators(&text); *text && !pen->stopped; skip_separators(&text)) {
        if (g_ascii_isalpha(*text))
            letter = *text++;
        else if ((letter | ' ') == 'm')
            letter = letter == 'm' ? 'l' : 'L';
        else if ((letter | ' ') == 'z')
            return false;
        char command = g_ascii_toupper(letter);
        double values[7] = {0};
        if (!command || !strchr(COMMANDS, command) || !take_arguments(&text, command, values))
            return false;
        last = obey(pen, command, command == letter ? (Vec){0, 0} : pen->at, values, last);
    }
    return true;
}
