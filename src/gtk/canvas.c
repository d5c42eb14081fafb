#include "canvas.h"

#include "dedale/render/painter.h"
#include "keys.h"
#include "theme.h"

#define PAN_THRESHOLD 4.0
#define ZOOM_PER_NOTCH 1.25
#define PAN_PER_KEY 48.0

void canvas_redraw(Canvas *canvas)
{
    canvas->stale = true;
    gtk_widget_queue_draw(canvas->widget);
}

void canvas_clear(Canvas *canvas)
{
    g_clear_pointer(&canvas->picture, cairo_surface_destroy);
}

void canvas_set_cursor(Canvas *canvas, const char *name)
{
    GdkWindow *window = gtk_widget_get_window(canvas->widget);
    if (!window || g_strcmp0(name, canvas->cursor) == 0)
        return;
    canvas->cursor = name;
    g_autoptr(GdkCursor) cursor =
        name ? gdk_cursor_new_from_name(gdk_window_get_display(window), name) : NULL;
    gdk_window_set_cursor(window, cursor);
}

static void on_size(Canvas *canvas)
{
    int width = gtk_widget_get_allocated_width(canvas->widget);
    int height = gtk_widget_get_allocated_height(canvas->widget);
    int scale = gtk_widget_get_scale_factor(canvas->widget);
    if (width == canvas->width && height == canvas->height && scale == canvas->scale)
        return;
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas_clear(canvas);
    if (canvas->handlers->resize)
        canvas->handlers->resize(canvas->view);
    canvas_redraw(canvas);
}

static void on_style(Canvas *canvas)
{
    bool dark = theme_is_dark(canvas->widget);
    if (dark != canvas->palette.dark) {
        canvas->palette = palette_new(dark);
        canvas_redraw(canvas);
    }
}

/* An opaque image in shared memory, copied with SOURCE, is what X presents fastest. */
static gboolean on_draw(Canvas *canvas, cairo_t *cr)
{
    if (!canvas->picture)
        canvas->picture = gdk_window_create_similar_image_surface(
            gtk_widget_get_window(canvas->widget), CAIRO_FORMAT_RGB24,
            canvas->width * canvas->scale, canvas->height * canvas->scale, canvas->scale);
    if (canvas->stale) {
        g_autoptr(cairo_t) inner = cairo_create(canvas->picture);
        canvas->stale = false;
        canvas->handlers->draw(canvas->view, inner);
    }
    cairo_set_source_surface(cr, canvas->picture, 0, 0);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    return FALSE;
}

static void point(Canvas *canvas, Touch touch)
{
    canvas->last = touch;
    canvas->handlers->point(canvas->view, touch);
}

/* A press can make a banner come or go, which moves the widget. The picture must stay under the
 * pointer, or a click would become a drag. */
static void hold_still(Canvas *canvas, Touch touch, Vec on_screen)
{
    Vec corner = vec_sub(on_screen, touch.at), before = canvas->middle;
    canvas->middle =
        (Vec){round(corner.x) + canvas->width / 2.0, round(corner.y) + canvas->height / 2.0};
    if (canvas->handlers->press && touch.modifiers & GDK_BUTTON1_MASK &&
        vec_distance(before, canvas->middle) > 0)
        canvas->handlers->pan(canvas->view, vec_sub(before, canvas->middle));
}

static gboolean on_press(Canvas *canvas, const GdkEventButton *event)
{
    Touch touch = {{event->x, event->y}, event->state};
    hold_still(canvas, touch, (Vec){event->x_root, event->y_root});
    /* A double click is two plain presses, and then this further event. */
    canvas->twice = event->type == GDK_2BUTTON_PRESS;
    if (event->type != GDK_BUTTON_PRESS || canvas->button != 0)
        return TRUE;
    gtk_widget_grab_focus(canvas->widget);
    canvas->last = touch;
    if (event->button == GDK_BUTTON_PRIMARY && canvas->handlers->press)
        canvas->handlers->press(canvas->view, touch);
    else
        canvas->button = event->button;
    return TRUE;
}

static gboolean on_motion(Canvas *canvas, const GdkEventMotion *event)
{
    Touch touch = {{event->x, event->y}, event->state};
    hold_still(canvas, touch, (Vec){event->x_root, event->y_root});
    canvas->inside = true;
    if (canvas->button == 0) {
        point(canvas, touch);
    } else if (canvas->panning || vec_distance(touch.at, canvas->last.at) > PAN_THRESHOLD) {
        Vec moved = vec_sub(touch.at, canvas->last.at);
        canvas->panning = true;
        canvas->last = touch;
        canvas_set_cursor(canvas, "grabbing");
        canvas->handlers->pan(canvas->view, moved);
    }
    return TRUE;
}

/* Also when a dialog or a menu takes over, since the release will then go to that. */
static gboolean let_go(Canvas *canvas)
{
    canvas->button = 0;
    canvas->panning = false;
    canvas_set_cursor(canvas, NULL);
    return FALSE;
}

static gboolean on_release(Canvas *canvas, const GdkEventButton *event)
{
    Touch touch = {{event->x, event->y}, event->state};
    hold_still(canvas, touch, (Vec){event->x_root, event->y_root});
    if (event->button == canvas->button) {
        if (!canvas->panning)
            canvas->handlers->click(canvas->view, touch, event->button, canvas->twice);
        let_go(canvas);
    } else if (event->button == GDK_BUTTON_PRIMARY && canvas->handlers->release) {
        canvas->handlers->release(canvas->view, touch);
    }
    return TRUE;
}

static gboolean on_leave(Canvas *canvas)
{
    canvas->inside = false;
    canvas->handlers->leave(canvas->view);
    return TRUE;
}

double canvas_notches(const GdkEventScroll *event)
{
    if (event->direction == GDK_SCROLL_SMOOTH)
        return -event->delta_y;
    return (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN);
}

static gboolean on_scroll(Canvas *canvas, const GdkEventScroll *event)
{
    if (!canvas->handlers->zoom)
        return FALSE;
    Touch touch = {{event->x, event->y}, event->state};
    canvas->handlers->zoom(canvas->view, touch.at, pow(ZOOM_PER_NOTCH, canvas_notches(event)));
    point(canvas, touch);
    return TRUE;
}

/* The arrows pan and + and - zoom, in a view that zooms. */
static gboolean on_key(Canvas *canvas, const GdkEventKey *event)
{
    guint key = event->keyval;
    if (canvas->handlers->key(canvas->view, key))
        return TRUE;
    Vec pan = {-key_arrow(key).x, key_arrow(key).y};
    int notches = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
                  (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);
    if (!canvas->handlers->zoom || (notches == 0 && vec_length(pan) == 0))
        return FALSE;
    if (notches != 0)
        canvas->handlers->zoom(canvas->view, (Vec){canvas->width / 2.0, canvas->height / 2.0},
                               pow(ZOOM_PER_NOTCH, notches));
    else
        canvas->handlers->pan(canvas->view, vec_scale(pan, PAN_PER_KEY));
    return TRUE;
}

static void on_focus(Canvas *canvas)
{
    GtkStyleContext *style = gtk_widget_get_style_context(canvas->bar);
    (gtk_widget_is_focus(canvas->widget) ? gtk_style_context_add_class
                                         : gtk_style_context_remove_class)(style, "focused");
}

void canvas_attach(Canvas *canvas, GtkBuilder *ui, const char *id, const CanvasHandlers *handlers,
                   void *view)
{
    enum { NOT_INPUT = 4 };
    static const struct {
        const char *signal;
        GCallback handler;
    } signals[] = {
        {"size-allocate", G_CALLBACK(on_size)},
        {"notify::scale-factor", G_CALLBACK(on_size)},
        {"style-updated", G_CALLBACK(on_style)},
        {"draw", G_CALLBACK(on_draw)},
        {"button-press-event", G_CALLBACK(on_press)},
        {"button-release-event", G_CALLBACK(on_release)},
        {"motion-notify-event", G_CALLBACK(on_motion)},
        {"leave-notify-event", G_CALLBACK(on_leave)},
        {"grab-notify", G_CALLBACK(let_go)},
        {"grab-broken-event", G_CALLBACK(let_go)},
        {"scroll-event", G_CALLBACK(on_scroll)},
        {"key-press-event", G_CALLBACK(on_key)},
        {"notify::has-focus", G_CALLBACK(on_focus)},
    };
    g_autofree char *bar = g_strconcat(id, "-bar", NULL);
    *canvas = (Canvas){.widget = ui_get(ui, id),
                       .bar = ui_get(ui, bar),
                       .palette = palette_new(false),
                       .handlers = handlers,
                       .view = view};
    gtk_widget_add_events(canvas->widget, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                              GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                              GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
    for (size_t i = 0; i < (handlers->point ? G_N_ELEMENTS(signals) : NOT_INPUT); i++)
        g_signal_connect_swapped(canvas->widget, signals[i].signal, signals[i].handler, canvas);
}
