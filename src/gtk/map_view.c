/* The map: where it looks, the cache of its still layer, and the pointer's way to the tools. */
#include "canvas.h"
#include "parts.h"

#include "dedale/base/words.h"
#include "dedale/draw/map.h"
#include "dedale/render/painter.h"

/* The still layer reaches this far past the view, so that panning seldom has to draw it again. */
enum { SPARE_PIXELS = 96 };

#define FIT_MARGIN 24.0
#define SMALLEST_STEP 12.0
#define EMPTY_ZOOM 24.0
#define FOLLOW_PIXELS_PER_HEIGHT 24.0

typedef struct {
    GtkBuilder *ui;
    Editor *editor;
    Canvas canvas;
    Viewport viewport;
    bool
        fitting; /* nothing has been done to the view since it was fitted, so a resize fits again */

    cairo_surface_t *still;
    Map still_map; /* what that was drawn from */
    bool still_stale;
    double storey; /* that it shows, if it shows one */
} MapView;

static void clear(void *data)
{
    MapView *view = data;
    canvas_clear(&view->canvas);
    g_clear_pointer(&view->still, cairo_surface_destroy);
}

/* How far the cached layer must slide to match the view, in whole pixels so that it stays sharp. */
static Vec still_shift(const MapView *view)
{
    Vec moved =
        vec_scale(vec_sub(view->still_map.view.centre, view->viewport.centre), view->viewport.zoom);
    return (Vec){round(moved.x), round(-moved.y)};
}

static void refresh_still(MapView *view)
{
    const Canvas *canvas = &view->canvas;
    Vec shift = still_shift(view);
    if (view->still && !view->still_stale && view->still_map.view.zoom == view->viewport.zoom &&
        view->still_map.palette.dark == canvas->palette.dark &&
        MAX(fabs(shift.x), fabs(shift.y)) <= SPARE_PIXELS)
        return;
    Map *map = &view->still_map;
    *map = (Map){view->editor, view->viewport, canvas->palette};
    map->view.width += 2 * SPARE_PIXELS;
    map->view.height += 2 * SPARE_PIXELS;
    if (!view->still) {
        view->still = cairo_image_surface_create(
            CAIRO_FORMAT_RGB24, map->view.width * canvas->scale, map->view.height * canvas->scale);
        cairo_surface_set_device_scale(view->still, canvas->scale, canvas->scale);
    }
    g_autoptr(cairo_t) cr = cairo_create(view->still);
    map_draw_still(cr, map);
    view->still_stale = false;
}

static void draw(void *data, cairo_t *cr)
{
    MapView *view = data;
    refresh_still(view);
    Vec shift = still_shift(view);
    cairo_set_source_surface(cr, view->still, shift.x - SPARE_PIXELS, shift.y - SPARE_PIXELS);
    cairo_paint(cr);
    Map map = {view->editor, view->viewport, view->canvas.palette};
    map.view.centre = view->still_map.view.centre;
    viewport_pan(&map.view, shift);
    map_draw_live(cr, &map);
}

static void fit(MapView *view)
{
    Box bounds = level_bounds(editor_level(view->editor));
    if (box_is_empty(bounds)) {
        view->viewport.centre = (Vec){0, 0};
        view->viewport.zoom = EMPTY_ZOOM;
    } else {
        if (view->editor->observer_placed)
            bounds = box_union(bounds, box_around(observer_pose(&view->editor->observer).at, 0));
        viewport_fit(&view->viewport, bounds, FIT_MARGIN);
    }
    ui_set_on(view->ui, "follow-map", false);
    view->fitting = true;
    canvas_redraw(&view->canvas);
}

static void follow(MapView *view)
{
    if (!ui_is_on(view->ui, "follow-map") || view->editor->gesture.grip != GRIP_NONE)
        return;
    view->viewport.centre = observer_pose(&view->editor->observer).at;
    view->fitting = false;
    canvas_redraw(&view->canvas);
}

/* Following is of little use from so far out that the passages cannot be seen. */
static void on_follow(MapView *view)
{
    if (ui_is_on(view->ui, "follow-map"))
        view->viewport.zoom =
            MAX(view->viewport.zoom, FOLLOW_PIXELS_PER_HEIGHT / view->editor->scale.height);
    follow(view);
}

static void resize(void *data)
{
    MapView *view = data;
    view->viewport.width = view->canvas.width;
    view->viewport.height = view->canvas.height;
    g_clear_pointer(&view->still, cairo_surface_destroy);
    if (view->fitting && view->editor->gesture.grip == GRIP_NONE)
        fit(view);
}

static Pointer pointer_of(const MapView *view, Touch touch)
{
    return (Pointer){viewport_from_pixel(&view->viewport, touch.at), 1 / view->viewport.zoom,
                     touch.modifiers & GDK_SHIFT_MASK, touch.modifiers & GDK_CONTROL_MASK};
}

static void point(void *data, Touch touch)
{
    static const char *const cursors[] = {
        [GRIP_OBSERVER] = "grab", [GRIP_HEADING] = "grab",    [GRIP_CORNER] = "move",
        [GRIP_WALLS] = "pointer", [GRIP_POINT] = "crosshair", [GRIP_ERASER] = "cell",
        [GRIP_AREA] = "cell",     [GRIP_THING] = "pointer"};
    MapView *view = data;
    gesture_move(view->editor, pointer_of(view, touch));
    canvas_set_cursor(&view->canvas, cursors[view->editor->gesture.offer]);
}

static void leave(void *data)
{
    gesture_leave(((MapView *)data)->editor);
}

static void press(void *data, Touch touch)
{
    MapView *view = data;
    gesture_press(view->editor, pointer_of(view, touch));
}

static void release(void *data, Touch touch)
{
    MapView *view = data;
    gesture_release(view->editor, pointer_of(view, touch));
}

static void click(void *data, G_GNUC_UNUSED Touch touch, guint button, G_GNUC_UNUSED bool twice)
{
    if (button == GDK_BUTTON_SECONDARY)
        gesture_cancel(((MapView *)data)->editor);
}

static void pan(void *data, Vec pixels)
{
    MapView *view = data;
    ui_set_on(view->ui, "follow-map", false);
    viewport_pan(&view->viewport, pixels);
    view->fitting = false;
    canvas_redraw(&view->canvas);
}

static void zoom(void *data, Vec pixel, double factor)
{
    MapView *view = data;
    viewport_zoom(&view->viewport, pixel, factor);
    view->fitting = false;
    follow(view);
    canvas_redraw(&view->canvas);
}

static bool key(void *data, guint keyval)
{
    if (keyval == GDK_KEY_Home)
        fit(data);
    return keyval == GDK_KEY_Home;
}

/* Zooms out no further than is needed, and in only if asked to. */
static void show(MapView *view, Box box, bool close_in)
{
    Box in_view = viewport_box(&view->viewport, 0);
    if (!close_in && box_contains(in_view, box.min) && box_contains(in_view, box.max))
        return;
    double zoom = view->viewport.zoom;
    ui_set_on(view->ui, "follow-map", false);
    viewport_fit(&view->viewport, box, FIT_MARGIN);
    view->viewport.zoom = close_in ? view->viewport.zoom : MIN(view->viewport.zoom, zoom);
    view->fitting = false;
}

/* Goes to the step's region, if that cannot be made out where the map is. */
static void show_step(MapView *view)
{
    const Editor *editor = view->editor;
    if (editor->lesson.kind != LESSON_BUILD || lesson_inspected_node(editor) == BSP_NONE)
        return;
    Box walls = editor->world->tree->nodes[lesson_inspected_node(editor)].bounds;
    double pixels = box_extent(walls) * view->viewport.zoom;
    bool too_small =
        pixels < SMALLEST_STEP && editor->scale.height * view->viewport.zoom < SMALLEST_STEP;
    show(view, too_small ? box_grow(walls, 2 * editor->scale.height) : walls, too_small);
}

static void on_change(unsigned changes, void *data)
{
    MapView *view = data;
    if (changes & CHANGE_OPENED || (changes & CHANGE_PLACED && view->fitting))
        fit(view);
    else if (changes & CHANGE_LEVEL)
        view->fitting = false;
    if (changes & CHANGE_OBSERVER)
        follow(view);
    if (changes == CHANGE_LESSON)
        show_step(view);
    if (changes & (CHANGE_SHOWN | CHANGE_CLOSE_IN))
        show(view, view->editor->shown, changes & CHANGE_CLOSE_IN);
    double storey = view->editor->one_storey
                        ? round(8 * editor_storey(view->editor).x / view->editor->scale.height)
                        : 0;
    view->still_stale |= storey != view->storey;
    view->storey = storey;
    if (changes & CHANGE_LEVEL)
        gtk_widget_set_visible(ui_get(view->ui, "one-storey"),
                               level_has_relief(editor_level(view->editor)));
    view->still_stale |= (changes & (CHANGE_VIEW | CHANGE_LESSON | CHANGE_GRID | CHANGE_LEVEL |
                                     CHANGE_WORLD | CHANGE_SELECTION)) != 0;
    if (changes & ~(unsigned)(CHANGE_FILE | CHANGE_BUILD))
        canvas_redraw(&view->canvas);
}

static void on_one_storey(MapView *view)
{
    editor_set_one_storey(view->editor, ui_is_on(view->ui, "one-storey"));
}

void map_view_attach(GtkBuilder *ui, Editor *editor)
{
    static const CanvasHandlers handlers = {draw,    resize, point, leave, press,
                                            release, click,  pan,   zoom,  key};
    MapView *view = ui_new_part(ui, sizeof *view, clear);
    *view = (MapView){.ui = ui, .editor = editor, .viewport.zoom = EMPTY_ZOOM};
    canvas_attach(&view->canvas, ui, "map", &handlers, view);
    ui_set_name(view->canvas.widget, _("Map view"));
    ui_add_action(ui, "fit-map", G_CALLBACK(fit), view);
    ui_add_toggle(ui, "follow-map", false, G_CALLBACK(on_follow), view);
    ui_add_toggle(ui, "one-storey", false, G_CALLBACK(on_one_storey), view);
    editor_watch(editor, on_change, view);
}
