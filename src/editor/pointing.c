/* What the editor has pointed at and selected, and so what the views light. */
#include "dedale/editor/editor.h"

static void set_hover(Editor *editor, Spot spot, int line)
{
    if (spot_equal(spot, editor->hover) && line == editor->hover_line)
        return;
    editor->hover = spot;
    editor->hover_line = line;
    editor_notify(editor, CHANGE_HOVER);
}

void editor_hover(Editor *editor, Spot spot)
{
    set_hover(editor, spot, BSP_NONE);
}

void editor_hover_node(Editor *editor, int node)
{
    Spot spot = spot_of_node(editor->world, node);
    set_hover(editor, spot, spot.wall ? BSP_NONE : node);
}

void editor_select(Editor *editor, Spot spot, bool toggle)
{
    /* A view of an older world may offer a wall that has since been deleted. */
    if (!level_find(document_committed(editor->document), spot.wall))
        spot = (Spot){0};
    (toggle ? selection_toggle : selection_set)(&editor->selection, spot);
    editor_notify(editor, CHANGE_SELECTION);
}

void editor_select_box(Editor *editor, Box box, bool add)
{
    if (!add)
        selection_set(&editor->selection, (Spot){0});
    editor->selection.region = editor->selection.thing = 0;
    selection_add_box(&editor->selection, editor_level(editor), box);
    editor_notify(editor, CHANGE_SELECTION);
}

void editor_select_from(Editor *editor, WallId first, bool add)
{
    if (!add)
        selection_set(&editor->selection, (Spot){0});
    selection_add_from(&editor->selection, editor_level(editor), first);
    editor_notify(editor, CHANGE_SELECTION);
}

int editor_first_selected(const Editor *editor)
{
    return selection_count(&editor->selection) > 0
               ? level_index_of(editor_level(editor), selection_wall(&editor->selection, 0))
               : -1;
}

const Wall *editor_selected_wall(const Editor *editor)
{
    int index = editor_first_selected(editor);
    return index >= 0 ? level_wall(editor_level(editor), index) : NULL;
}

void editor_select_next(Editor *editor, int step)
{
    gesture_cancel(editor);
    const Level *level = editor_level(editor);
    if (level->wall_count == 0)
        return;
    int from = MAX(editor_first_selected(editor), step > 0 ? -1 : 0);
    const Wall *wall = level_wall(level, (from + step + level->wall_count) % level->wall_count);
    editor_select(editor, (Spot){wall->id, 0}, false);
    editor_show(editor, segment_box(&wall->segment));
}

int editor_lit_fragment(const Editor *editor)
{
    int node = editor->hover_line != BSP_NONE ? editor->hover_line : lesson_inspected_node(editor);
    bool by_node = editor->hover_line != BSP_NONE || editor->chosen_line != BSP_NONE ||
                   editor->lesson.kind == LESSON_BUILD;
    if (by_node && !editor->hover.wall)
        return spot_fragment(editor->world, spot_of_node(editor->world, node));
    return spot_fragment(editor->world,
                         editor->hover.wall ? editor->hover : editor->selection.focus);
}

int editor_lit_node(const Editor *editor)
{
    int fragment = editor_lit_fragment(editor);
    if (fragment != BSP_NONE)
        return editor->world->tree->fragments[fragment].node;
    return editor->hover_line != BSP_NONE ? editor->hover_line : lesson_inspected_node(editor);
}

Emphasis editor_emphasis(const Editor *editor, int fragment)
{
    Spot spot = spot_of_fragment(editor->world, fragment);
    if (!spot.wall)
        return EMPHASIS_NONE;
    if (spot_equal(spot, editor->selection.focus))
        return EMPHASIS_CLICKED;
    if (spot_equal(spot, editor->hover))
        return EMPHASIS_POINTED;
    return selection_has(&editor->selection, spot.wall) ? EMPHASIS_SELECTED : EMPHASIS_NONE;
}
