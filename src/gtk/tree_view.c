/* The tree diagram: pointing, selecting and folding. */
#include "canvas.h"
#include "keys.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/draw/diagram.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Canvas canvas;
    Outline *outline;
    BspCell cell;       /* the observer's */
    BspOptions options; /* of the tree that the folds and the view were made for */
} TreeView;

static void clear(void *data)
{
    TreeView *view = data;
    canvas_clear(&view->canvas);
    outline_free(view->outline);
}

static void draw(void *data, cairo_t *cr)
{
    TreeView *view = data;
    diagram_draw(cr, view->editor, view->outline, view->cell, &view->canvas.palette);
}

static void follow(TreeView *view)
{
    if (view->cell.node != BSP_NONE && ui_is_on(view->ui, "follow-tree") &&
        outline_reveal(view->outline, view->cell.node))
        canvas_redraw(&view->canvas);
}

/* The node that the user is attending to: the one just painted, or else the one inspected. */
static void show_subject(TreeView *view)
{
    Editor *editor = view->editor;
    int node = lesson_inspected_node(editor);
    if (editor->lesson.kind == LESSON_PAINTER && editor->lesson.step > 0 &&
        editor->lesson.step <= lesson_step_count(editor))
        node = editor->world->tree
                   ->fragments[sight_painted(editor_sight(editor), editor->lesson.step)->fragment]
                   .node;
    if (node != BSP_NONE)
        outline_reveal(view->outline, node);
}

static void resize(void *data)
{
    TreeView *view = data;
    outline_set_size(view->outline, view->canvas.width, view->canvas.height);
    show_subject(view);
    follow(view);
}

/* Brings the place under the pointer in the overview, if it is there, to the middle of the view. */
static bool jump(TreeView *view, Vec pixel)
{
    Outline overview;
    Box area;
    if (!outline_overview(view->outline, &overview, &area) || !box_contains(area, pixel))
        return false;
    Vec place = outline_map_pixel(&overview, view->outline, vec_sub(pixel, area.min));
    outline_pan(view->outline,
                vec_sub((Vec){view->canvas.width / 2.0, view->canvas.height / 2.0}, place));
    canvas_redraw(&view->canvas);
    return true;
}

/* Not one that stepping through the build has yet to reach. */
static const TreeItem *item_at(const TreeView *view, Touch touch, bool *on_fold)
{
    const TreeItem *item = outline_pick(view->outline, touch.at, on_fold);
    return item && item->node < lesson_nodes_built(view->editor) ? item : NULL;
}

static int node_of(const TreeItem *item)
{
    return item ? item->node : BSP_NONE;
}

static void point(void *data, Touch touch)
{
    TreeView *view = data;
    bool on_fold;
    const TreeItem *item = item_at(view, touch, &on_fold);
    canvas_set_cursor(&view->canvas, item ? "pointer" : NULL);
    editor_hover_node(view->editor, node_of(item));
}

static void leave(void *data)
{
    editor_hover(((TreeView *)data)->editor, (Spot){0});
}

static void toggle(TreeView *view, int node)
{
    outline_toggle(view->outline, node);
    canvas_redraw(&view->canvas);
}

static void click(void *data, Touch touch, guint button, bool twice)
{
    TreeView *view = data;
    if (jump(view, touch.at))
        return;
    bool on_fold;
    const TreeItem *item = item_at(view, touch, &on_fold);
    if (item && (on_fold || twice || button == GDK_BUTTON_SECONDARY))
        toggle(view, item->node);
    else if (button == GDK_BUTTON_PRIMARY && touch.modifiers & GDK_SHIFT_MASK)
        editor_select(view->editor, spot_of_node(view->editor->world, node_of(item)), true);
    else if (button == GDK_BUTTON_PRIMARY && !twice)
        lesson_inspect(view->editor, node_of(item));
}

static void pan(void *data, Vec pixels)
{
    TreeView *view = data;
    ui_set_on(view->ui, "follow-tree", false);
    if (view->canvas.button == 0 || !jump(view, view->canvas.last.at))
        outline_pan(view->outline, pixels);
    canvas_redraw(&view->canvas);
}

static void zoom(void *data, Vec pixel, double factor)
{
    TreeView *view = data;
    outline_zoom(view->outline, pixel, factor);
    canvas_redraw(&view->canvas);
}

static void fit(TreeView *view)
{
    ui_set_on(view->ui, "follow-tree", false);
    outline_fit(view->outline);
    canvas_redraw(&view->canvas);
}

static int selected_node(const TreeView *view)
{
    return lesson_inspected_node(view->editor);
}

/* Up to the parent, left to the front, right to the back, and down to whichever there is. */
static bool move(TreeView *view, guint keyval)
{
    Vec arrow = key_arrow(keyval);
    if (vec_length(arrow) == 0 || selected_node(view) == BSP_NONE)
        return false;
    const BspNode *node = &view->editor->world->tree->nodes[selected_node(view)];
    int next = arrow.x > 0 || (arrow.y < 0 && node->front == BSP_NONE) ? node->back : node->front;
    next = arrow.y > 0 ? node->parent : next;
    if (next != BSP_NONE) {
        editor_hover_node(view->editor, BSP_NONE);
        lesson_inspect(view->editor, next);
        outline_reveal(view->outline, next);
    }
    return true;
}

static bool key(void *data, guint keyval)
{
    if (keyval == GDK_KEY_Home)
        fit(data);
    else if (keyval == GDK_KEY_Return && selected_node(data) != BSP_NONE)
        toggle(data, selected_node(data));
    else
        return move(data, keyval);
    return true;
}

static void apply_fold_rule(TreeView *view)
{
    outline_set_rule(view->outline, ui_is_on(view->ui, "unfold") ? FOLD_NOTHING : FOLD_TO_FIT);
    follow(view);
    canvas_redraw(&view->canvas);
}

static void track_observer(TreeView *view, bool new_tree)
{
    const Editor *editor = view->editor;
    BspCell cell = editor_observer_cell(editor);
    if (!new_tree && cell.node == view->cell.node && cell.side == view->cell.side)
        return;
    view->cell = cell;
    follow(view);
    canvas_redraw(&view->canvas);
}

static void on_change(unsigned changes, void *data)
{
    TreeView *view = data;
    if (changes & CHANGE_WORLD)
        outline_set_world(view->outline, view->editor->world);
    if (changes & (CHANGE_WORLD | CHANGE_OBSERVER))
        track_observer(view, changes & CHANGE_WORLD);
    if (changes & CHANGE_OPENED) {
        ui_set_on(view->ui, "unfold", false);
        apply_fold_rule(view);
    }
    /* What was clicked in the diagram is in view already, and must not move from under the pointer.
     */
    BspOptions options = view->editor->world->options;
    bool rebuilt_anew = changes & CHANGE_WORLD && (options.heuristic != view->options.heuristic ||
                                                   options.seed != view->options.seed);
    if (rebuilt_anew) {
        view->options = options;
        apply_fold_rule(view);
    }
    bool stepped =
        changes & (CHANGE_LESSON | CHANGE_WORLD) && view->editor->lesson.kind != LESSON_NONE;
    if (rebuilt_anew || stepped || (changes == CHANGE_SELECTION && !view->canvas.inside))
        show_subject(view);
    if (changes & (CHANGE_HOVER | CHANGE_SELECTION | CHANGE_INSPECTED | CHANGE_LESSON) ||
        (changes & CHANGE_OBSERVER && view->editor->lesson.kind == LESSON_PAINTER))
        canvas_redraw(&view->canvas);
}

void tree_view_attach(GtkBuilder *ui, Editor *editor)
{
    static const CanvasHandlers handlers = {.draw = draw,
                                            .resize = resize,
                                            .point = point,
                                            .leave = leave,
                                            .click = click,
                                            .pan = pan,
                                            .zoom = zoom,
                                            .key = key};
    TreeView *view = ui_new_part(ui, sizeof *view, clear);
    *view = (TreeView){
        .ui = ui, .editor = editor, .outline = outline_new(editor->world), .cell.node = BSP_NONE};
    canvas_attach(&view->canvas, ui, "tree", &handlers, view);
    ui_set_name(view->canvas.widget, _("Tree view"));
    ui_add_action(ui, "fit-tree", G_CALLBACK(fit), view);
    ui_add_toggle(ui, "follow-tree", false, G_CALLBACK(follow), view);
    ui_add_toggle(ui, "unfold", false, G_CALLBACK(apply_fold_rule), view);

    editor_watch(editor, on_change, view);
}
