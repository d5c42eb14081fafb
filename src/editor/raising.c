#include "dedale/editor/raising.h"

#include "dedale/base/words.h"
#include "dedale/editor/edits.h"
#include "dedale/editor/regions.h"

#define NOTCH 0.1 /* of a wall's height */

enum { WALL, FLOOR, CEILING, RAISED_COUNT };
static const char *const STEPS[RAISED_COUNT] = {N_("Raise Wall"), N_("Raise Floor"),
                                                N_("Raise Ceiling")};

static double amount_of(const Editor *editor, int notches)
{
    return notches * coord_to_units(scale_round_step(NOTCH * editor->scale.height));
}

typedef struct {
    double amount, usual; /* the second is the height of what says none */
} Raising;

static Maybe raised(Maybe height, Raising raising)
{
    const double limit = coord_to_units(COORD_LIMIT);
    return maybe_units(CLAMP(maybe_or(height, raising.usual) + raising.amount, -limit, limit));
}

static void raise_top(WallDetail *detail, const void *raising)
{
    Maybe top = raised(detail->top, *(const Raising *)raising);
    if (top.value > detail->bottom.value)
        detail->top = top;
}

static void raise_selected(Editor *editor, bool is_ceiling, Raising raising)
{
    Region region = *regions_selected(editor);
    RegionFlat *flat = is_ceiling ? &region.ceiling : &region.floor;
    flat->z = raised(flat->z, raising);
    regions_change(editor, region, STEPS[is_ceiling ? CEILING : FLOOR]);
}

static bool raise_flat(Editor *editor, Pick pick, double amount, GError **error)
{
    bool is_ceiling;
    int id = regions_of_pick(editor, pick, &is_ceiling);
    double usual = world_flat(editor->world, pick.flat)->low;
    if (level_find_region(editor_level(editor), id))
        regions_select(editor, id);
    else if (!regions_fill(editor, point_from_vec(pick.at), error))
        return false;
    raise_selected(editor, is_ceiling, (Raising){amount, usual});
    return true;
}

/* -INFINITY for one that only dresses a step. */
static double top_of_wall(const World *world, int fragment)
{
    const BspNode *node = &world->tree->nodes[world->tree->fragments[fragment].node];
    Stage stage = stage_at_rest(world);
    double top = -INFINITY;
    for (int i = world_first_border(world, node); i < world_end_border(world, node); i++) {
        Border border = world_border(world, i);
        if (border.fragment == fragment && !border.is_step)
            top = MAX(top, stage_wall_extent(&stage, &border).top);
    }
    return top;
}

bool raise_picked(Editor *editor, Pick pick, int notches, GError **error)
{
    double amount = amount_of(editor, notches);
    Spot spot = spot_of_fragment(editor->world, pick.fragment);
    double top = spot.wall ? top_of_wall(editor->world, pick.fragment) : -INFINITY;
    if (isfinite(top)) {
        editor_select(editor, spot, false);
        return edit_wall_details(editor, raise_top, &(Raising){amount, top}, STEPS[WALL], error);
    }
    if (pick.fragment != BSP_NONE)
        return error_set(error, DEDALE_ERROR_INPUT,
                         "This is a step: point at its floor or its ceiling.");
    return pick.flat == BSP_NONE || raise_flat(editor, pick, amount, error);
}

bool raise_again(Editor *editor, int notches, GError **error)
{
    const char *last = document_undo_name(editor->document);
    guint before = editor->document->current;
    Raising raising = {amount_of(editor, notches), editor->scale.height};
    int raised_last = 0;
    while (raised_last < RAISED_COUNT && g_strcmp0(last, STEPS[raised_last]) != 0)
        raised_last++;
    if (raised_last == RAISED_COUNT)
        return false;
    if (regions_selected(editor))
        raise_selected(editor, raised_last == CEILING, raising);
    else
        edit_wall_details(editor, raise_top, &raising, STEPS[WALL], error);
    if (editor->document->current > before)
        document_merge_last(editor->document);
    return true;
}
