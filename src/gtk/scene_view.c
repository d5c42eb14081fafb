/* The 3D view: looking around with the mouse, and pointing at walls. */
#include "canvas.h"
#include "parts.h"

#include "dedale/draw/scene.h"
#include "dedale/render/painter.h"

#define DEGREES_PER_PIXEL 0.25

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Canvas canvas;
} SceneView;

static void clear(void *data)
{
    canvas_clear(&((SceneView *)data)->canvas);
}

/* In device pixels, since the painter puts the sides of its trapezoids on whole ones. */
static void draw(void *data, cairo_t *cr)
{
    SceneView *view = data;
    double scale = view->canvas.scale;
    cairo_scale(cr, 1 / scale, 1 / scale);
    scene_draw(cr, view->editor, &view->canvas.palette, ui_is_on(view->ui, "scene-labels"), scale);
}

static void resize(void *data)
{
    SceneView *view = data;
    editor_set_view_size(view->editor, view->canvas.width * view->canvas.scale,
                         view->canvas.height * view->canvas.scale);
}

static Spot spot_at(SceneView *view, Touch touch)
{
    Vec pixel = vec_scale(touch.at, view->canvas.scale);
    return spot_of_fragment(view->editor->world,
                            painter_pick(editor_sight(view->editor), (int)pixel.x, (int)pixel.y));
}

static void point(void *data, Touch touch)
{
    SceneView *view = data;
    editor_hover(view->editor, spot_at(view, touch));
}

static void leave(void *data)
{
    editor_hover(((SceneView *)data)->editor, (Spot){0});
}

static void click(void *data, Touch touch, guint button, G_GNUC_UNUSED bool twice)
{
    SceneView *view = data;
    if (button == GDK_BUTTON_PRIMARY)
        editor_select(view->editor, spot_at(view, touch), touch.modifiers & GDK_SHIFT_MASK);
}

static void look(void *data, Vec pixels)
{
    editor_turn(((SceneView *)data)->editor, -pixels.x * DEGREES_PER_PIXEL);
}

static bool key(void *data, guint keyval)
{
    if (keyval == GDK_KEY_Home)
        editor_go_to_start(((SceneView *)data)->editor);
    return keyval == GDK_KEY_Home;
}

static void on_change(unsigned changes, void *data)
{
    SceneView *view = data;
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
    *view = (SceneView){.ui = ui, .editor = editor};
    canvas_attach(&view->canvas, ui, "scene", &handlers, view);
    ui_set_name(view->canvas.widget, "3D view");
    ui_add_action(ui, "go-to-start", G_CALLBACK(editor_go_to_start), editor);
    ui_add_toggle(ui, "scene-labels", true, G_CALLBACK(canvas_redraw), &view->canvas);
    editor_watch(editor, on_change, view);
}
