#include "dedale/render/view.h"

#include "dedale/base/memory.h"

enum { CACHE_LINE = 64 };

static const char *const NAMES[VIEW_MODE_COUNT] = {"painter", "textured", "raycast"};

const char *view_mode_name(ViewMode mode)
{
    return NAMES[mode];
}

bool view_mode_find(const char *name, ViewMode *mode)
{
    for (ViewMode each = 0; each < VIEW_MODE_COUNT; each++) {
        if (g_strcmp0(name, NAMES[each]) == 0) {
            *mode = each;
            return true;
        }
    }
    return false;
}

cairo_surface_t *view_surface_new(int width, int height)
{
    static const cairo_user_data_key_t key;
    /* An odd number of cache lines, so that the rows of a tile do not compete for the same sets. */
    int stride = ((4 * width + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    unsigned char *memory = memory_allocate((size_t)stride * (size_t)height + CACHE_LINE);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(memory + (-(uintptr_t)memory & (CACHE_LINE - 1)),
                                            CAIRO_FORMAT_RGB24, width, height, stride);
    cairo_surface_set_user_data(surface, &key, memory, g_free);
    return surface;
}

/* The context's own pixels, if they are the camera's; or else new ones, for hand_over to copy. */
static cairo_surface_t *take_surface(cairo_t *cr, const Camera *camera)
{
    cairo_surface_t *target = cairo_get_target(cr);
    bool fits = cairo_surface_get_type(target) == CAIRO_SURFACE_TYPE_IMAGE &&
                cairo_image_surface_get_format(target) == CAIRO_FORMAT_RGB24 &&
                cairo_image_surface_get_width(target) == camera->width &&
                cairo_image_surface_get_height(target) == camera->height;
    cairo_surface_t *surface =
        fits ? cairo_surface_reference(target) : view_surface_new(camera->width, camera->height);
    cairo_surface_flush(surface);
    return surface;
}

static Frame frame_of(cairo_surface_t *surface)
{
    return (Frame){(void *)cairo_image_surface_get_data(surface),
                   cairo_image_surface_get_stride(surface) / 4};
}

static void hand_over(cairo_t *cr, cairo_surface_t *surface)
{
    cairo_surface_mark_dirty(surface);
    if (surface == cairo_get_target(cr))
        return;
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_paint(cr);
}

void view_draw(cairo_t *cr, const World *world, const Sight *sight, ViewMode mode, Finish finish)
{
    if (mode == VIEW_PAINTER) {
        painter_paint(cr, world, sight, finish.tint);
        painter_paint_sprites(cr, sight);
        return;
    }
    g_autoptr(cairo_surface_t) surface = take_surface(cr, &sight->camera);
    textured_draw(frame_of(surface), world, sight, finish);
    hand_over(cr, surface);
}

void view_draw_numbers(cairo_t *cr, const World *world, const Sight *sight, ViewMode mode)
{
    if (mode == VIEW_PAINTER) {
        painter_paint_numbers(cr, world, sight);
        return;
    }
    g_autoptr(cairo_surface_t) surface = take_surface(cr, &sight->camera);
    textured_draw_numbers(frame_of(surface), world, sight);
    hand_over(cr, surface);
}
