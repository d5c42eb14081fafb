#include "capture.h"

/* In pixels: the pointer is put back once it is so far from the middle. A step of most of that is
 * its being put back. */
#define LEASH 160.0
#define LONGEST_STEP 150.0

void capture_set(Capture *capture, bool on)
{
    GdkDisplay *display = gtk_widget_get_display(capture->widget);
    GdkSeat *seat = gdk_display_get_default_seat(display);
    if (on == capture->is_on || !g_str_equal(G_OBJECT_TYPE_NAME(display), "GdkX11Display"))
        return;
    g_autoptr(GdkCursor) none = gdk_cursor_new_for_display(display, GDK_BLANK_CURSOR);
    if (!on)
        gdk_seat_ungrab(seat);
    capture->is_on =
        on && gdk_window_is_viewable(gtk_widget_get_window(capture->widget)) &&
        gdk_seat_grab(seat, gtk_widget_get_window(capture->widget), GDK_SEAT_CAPABILITY_POINTER,
                      FALSE, none, NULL, NULL, NULL) == GDK_GRAB_SUCCESS;
    capture->last = (Vec){INFINITY, INFINITY};
}

Vec capture_motion(Capture *capture, const GdkEventMotion *event)
{
    Vec at = {event->x, event->y}, step = vec_sub(at, capture->last);
    Vec middle = {gtk_widget_get_allocated_width(capture->widget) / 2.0,
                  gtk_widget_get_allocated_height(capture->widget) / 2.0};
    capture->last = at;
    if (capture->is_on && vec_distance(at, middle) > LEASH) {
        int x, y;
        gdk_window_get_origin(gtk_widget_get_window(capture->widget), &x, &y);
        gdk_device_warp(event->device, gtk_widget_get_screen(capture->widget), x + (int)middle.x,
                        y + (int)middle.y);
    }
    bool counts = capture->is_on || event->state & (GDK_BUTTON1_MASK | GDK_BUTTON3_MASK);
    return counts && vec_length(step) < LONGEST_STEP ? step : (Vec){0, 0};
}
