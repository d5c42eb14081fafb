/* The walls themselves: as strokes while they are few, and as hairlines when they are many. */
#include "map_parts.h"

#include "dedale/geom/clip.h"
#include "hairlines.h"

/* Cairo's cost, in pixels of length: each stroke has a fixed part, and about 8 ms is affordable. */
#define STROKE_OVERHEAD 30.0
#define STROKE_BUDGET 90000.0

/* Cairo is slow on one huge path, and on a stroke for each wall. */
enum { WALLS_PER_STROKE = 32 };

/* Goes through the walls in view, giving their ends in pixels. */
typedef struct {
    const Plan *plan;
    WallCursor cursor;
    int selected; /* how many of the selected walls come before this one */
    Vec from, to;
    Colour plain_colour;
    Rgb plain, colour;
} Survey;

static Survey survey_begin(const Plan *plan, double margin)
{
    return (Survey){.plan = plan,
                    .cursor = level_walls_near(plan->level, viewport_box(&plan->view, margin))};
}

static bool is_selected(Survey *survey, const Selection *selection, WallId id)
{
    while (survey->selected < selection_count(selection) &&
           selection_wall(selection, survey->selected) < id)
        survey->selected++;
    return survey->selected < selection_count(selection) &&
           selection_wall(selection, survey->selected) == id;
}

static Rgb colour_of_wall(Survey *survey, const Wall *wall)
{
    const Selection *selection = survey->plan->selection;
    if (selection && is_selected(survey, selection, wall->id))
        return palette_emphasise(&survey->plan->palette, survey->plain, EMPHASIS_SELECTED);
    if (wall_colour(survey->plan->level, wall) != survey->plain_colour) {
        survey->plain_colour = wall_colour(survey->plan->level, wall);
        survey->plain = palette_wall(&survey->plan->palette, survey->plain_colour);
    }
    const WallDetail *detail = wall_detail(survey->plan->level, wall);
    bool is_slight = (detail->kind != WALL_SOLID && detail->key == KEY_NONE) || detail->top.said ||
                     detail->bottom.said;
    return is_slight ? rgb_mix(survey->plain, survey->plan->palette.paper,
                               detail->kind == WALL_TRIM ? 0.7 : 0.4)
                     : survey->plain;
}

static bool is_on_another_storey(const Plan *plan, const Wall *wall)
{
    const WallDetail *detail = wall_detail(plan->level, wall);
    return plan->one_storey && (maybe_or(detail->top, INFINITY) <= plan->storey.x ||
                                maybe_or(detail->bottom, -INFINITY) >= plan->storey.y);
}

static bool survey_next(Survey *survey)
{
    while (wall_cursor_next(&survey->cursor)) {
        const Wall *wall = survey->cursor.wall;
        Vec a = point_to_vec(wall->segment.a), b = point_to_vec(wall->segment.b);
        if (!clip_segment(survey->cursor.box, &a, &b) || is_on_another_storey(survey->plan, wall))
            continue;
        survey->from = viewport_to_pixel(&survey->plan->view, a);
        survey->to = viewport_to_pixel(&survey->plan->view, b);
        survey->colour = colour_of_wall(survey, wall);
        return true;
    }
    return false;
}

static bool can_afford_strokes(const Plan *plan)
{
    double cost = 0;
    for (Survey survey = survey_begin(plan, 0); cost <= STROKE_BUDGET && survey_next(&survey);)
        cost += STROKE_OVERHEAD + vec_distance(survey.from, survey.to);
    return cost <= STROKE_BUDGET;
}

static void stroke_walls(cairo_t *cr, const Plan *plan)
{
    double width = plan_wall_width(plan);
    Rgb colour = {0};
    int waiting = 0;
    cairo_set_line_cap(cr, width > 2 ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
    for (Survey survey = survey_begin(plan, width); survey_next(&survey); waiting++) {
        if (waiting == WALLS_PER_STROKE || !rgb_equal(colour, survey.colour)) {
            pen_stroke(cr, colour, 1, width);
            colour = survey.colour;
            waiting = 0;
        }
        pen_line(cr, survey.from, survey.to);
    }
    pen_stroke(cr, colour, 1, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
}

void map_draw_walls(cairo_t *cr, const Plan *plan)
{
    if (can_afford_strokes(plan)) {
        stroke_walls(cr, plan);
        return;
    }
    Hairlines sheet = hairlines_begin(cr, &plan->view);
    for (Survey survey = survey_begin(plan, 0); survey_next(&survey);)
        hairlines_add(&sheet, survey.from, survey.to, survey.colour);
    hairlines_end(&sheet, cr);
}
