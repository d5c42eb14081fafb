/* The 3D view: looking around with the mouse, and pointing at walls. */
#include "canvas.h"
#include "controls.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/draw/scene.h"
#include "dedale/editor/raising.h"
#include "dedale/editor/regions.h"
#include "dedale/editor/things.h"

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Canvas canvas;
    Team *team;
    bool raising;     /* the pointer has not moved since the wheel last raised something */
    double notches;   /* of a smooth wheel, that have not yet made a whole one */
    guint next_frame; /* a timer that runs only while something animated is in sight */
} SceneView;

static void clear(void *data)
{
    SceneView *view = data;
    canvas_clear(&view->canvas);
    team_free(view->team);
    g_clear_handle_id(&view->next_frame, g_source_remove);
}

static void show_next_frame(void *data)
{
    SceneView *view = data;
    view->next_frame = 0;
    canvas_redraw(&view->canvas);
}

static void await_next_frame(SceneView *view, double seconds)
{
    Editor *editor = view->editor;
    double rate =
        textured_frame_rate(editor->world, editor_sight(editor), editor->mode == VIEW_PAINTER);
    g_clear_handle_id(&view->next_frame, g_source_remove);
    if (rate > 0)
        view->next_frame =
            g_timeout_add_once((guint)(1000 * ((floor(seconds * rate) + 1) / rate - seconds)) + 1,
                               show_next_frame, view);
}

/* In device pixels, since the painter puts the sides of its trapezoids on whole ones. */
static void draw(void *data, cairo_t *cr)
{
    SceneView *view = data;
    double scale = view->canvas.scale;
    cairo_scale(cr, 1 / scale, 1 / scale);
    double seconds = (double)g_get_monotonic_time() / G_USEC_PER_SEC;
    editor_set_time(view->editor, seconds);
    bool labelled =
        ui_is_on(view->ui, view->editor->mode == VIEW_PAINTER ? "scene-labels" : "texture-labels");
    scene_draw(cr, view->editor, &(SceneStyle){view->canvas.palette, labelled, scale, view->team});
    await_next_frame(view, seconds);
}

static void resize(void *data)
{
    SceneView *view = data;
    editor_set_view_size(view->editor, view->canvas.width * view->canvas.scale,
                         view->canvas.height * view->canvas.scale);
}

static Pick pick_at(SceneView *view, Vec at)
{
    Vec pixel = vec_scale(at, view->canvas.scale);
    return painter_pick(editor_sight(view->editor), (int)pixel.x, (int)pixel.y);
}

static Spot spot_at(SceneView *view, Touch touch)
{
    return spot_of_fragment(view->editor->world, pick_at(view, touch.at).fragment);
}

/* What is being raised moves out from under the pointer, and is held until that moves. */
static gboolean on_scroll(SceneView *view, const GdkEventScroll *event)
{
    view->notches += canvas_notches(event);
    int notches = (int)view->notches;
    view->notches -= notches;
    g_autoptr(GError) error = NULL;
    if (notches == 0)
        return TRUE;
    guint before = view->editor->document->current;
    if (!view->raising || !raise_again(view->editor, notches, &error)) {
        raise_picked(view->editor, pick_at(view, (Vec){event->x, event->y}), notches, &error);
        view->raising = view->editor->document->current != before;
    }
    ui_tell_outcome(view->ui, error);
    return TRUE;
}

static void point(void *data, Touch touch)
{
    SceneView *view = data;
    view->raising = false;
    editor_hover(view->editor, spot_at(view, touch));
    editor_trace_ray(view->editor, touch.at.x / view->canvas.width);
}

static void leave(void *data)
{
    editor_hover(((SceneView *)data)->editor, (Spot){0});
}

static void click(void *data, Touch touch, guint button, G_GNUC_UNUSED bool twice)
{
    SceneView *view = data;
    int region = regions_of_pick(view->editor, pick_at(view, touch.at), &(bool){false});
    int thing = sight_pick_thing(editor_sight(view->editor), (int)touch.at.x * view->canvas.scale,
                                 (int)touch.at.y * view->canvas.scale);
    thing = thing != BSP_NONE ? level_thing(view->editor->world->level, thing)->id : 0;
    view->raising = false;
    if (button == GDK_BUTTON_PRIMARY && level_find_thing(editor_level(view->editor), thing))
        things_select(view->editor, thing);
    else if (button == GDK_BUTTON_PRIMARY && level_find_region(editor_level(view->editor), region))
        regions_select(view->editor, region);
    else if (button == GDK_BUTTON_PRIMARY)
        editor_select(view->editor, spot_at(view, touch), touch.modifiers & GDK_SHIFT_MASK);
}

static void look(void *data, Vec pixels)
{
    editor_turn(((SceneView *)data)->editor, vec_scale(pixels, -CONTROLS_DEGREES_PER_PIXEL));
}

static bool key(void *data, guint keyval)
{
    if (keyval == GDK_KEY_Home)
        editor_go_to_start(((SceneView *)data)->editor);
    return keyval == GDK_KEY_Home;
}

static void choose_mode(Editor *editor, GVariant *name)
{
    ViewMode mode;
    if (view_mode_find(g_variant_get_string(name, NULL), &mode))
        editor_set_mode(editor, mode);
}

static void on_fov(Editor *editor, GtkSpinButton *button)
{
    editor_set_fov(editor, gtk_spin_button_get_value(button));
}

static void on_fly(SceneView *view)
{
    editor_set_flying(view->editor, ui_is_on(view->ui, "fly"));
}

static void on_change(unsigned changes, void *data)
{
    SceneView *view = data;
    if (changes & CHANGE_VIEW &&
        ui_is_on(view->ui, "fly") != observer_walker(&view->editor->observer)->flying)
        ui_set_on(view->ui, "fly", observer_walker(&view->editor->observer)->flying);
    if (changes & CHANGE_VIEW)
        ui_set_choice(view->ui, "mode", view_mode_name(view->editor->mode));
    /* Walls that slide under a resting pointer are not being pointed at. */
    if (changes & CHANGE_OBSERVER && view->canvas.inside)
        leave(view);
    if (changes &
        (CHANGE_LESSON | CHANGE_WORLD | CHANGE_OBSERVER | CHANGE_HOVER | CHANGE_SELECTION))
        canvas_redraw(&view->canvas);
}

void scene_view_attach(GtkBuilder *ui, Editor *editor)
{
    static const CanvasHandlers handlers = {.draw = draw,
                                            .resize = resize,
                                            .point = point,
                                            .leave = leave,
                                            .click = click,
                                            .pan = look,
                                            .key = key};
    SceneView *view = ui_new_part(ui, sizeof *view, clear);
    *view = (SceneView){.ui = ui, .editor = editor, .team = team_new(0)};
    canvas_attach(&view->canvas, ui, "scene", &handlers, view);
    ui_set_name(view->canvas.widget, _("3D view"));
    ui_add_action(ui, "go-to-start", G_CALLBACK(editor_go_to_start), editor);
    ui_add_toggle(ui, "scene-labels", true, G_CALLBACK(canvas_redraw), &view->canvas);
    ui_add_toggle(ui, "texture-labels", false, G_CALLBACK(canvas_redraw), &view->canvas);
    ui_add_toggle(ui, "fly", false, G_CALLBACK(on_fly), view);
    g_signal_connect_swapped(view->canvas.widget, "scroll-event", G_CALLBACK(on_scroll), view);
    ui_add_choice(ui, "mode", G_CALLBACK(choose_mode), editor);
    ui_set_range(ui, "fov", 30, 150, 5, (int)editor->fov);
    g_signal_connect_swapped(ui_get(ui, "fov"), "value-changed", G_CALLBACK(on_fov), editor);
    g_signal_connect_swapped(ui_get(ui, "fov"), "activate", G_CALLBACK(gtk_widget_grab_focus),
                             view->canvas.widget);
    editor_watch(editor, on_change, view);
}
