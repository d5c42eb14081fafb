#include "dedale/level/asset.h"

#include "dedale/base/file.h"
#include "dedale/base/words.h"
#include "dedale/image/picture.h"

#define USUAL_RATE 8.0

static const BuiltInAsset BUILT_IN[] = {
    {"brick", ASSET_SURFACE, false, 1, 1, 1},       {"stone", ASSET_SURFACE, false, 1, 1, 1},
    {"mossy", ASSET_SURFACE, false, 1, 1, 1},       {"hedge", ASSET_SURFACE, false, 1, 1, 1},
    {"plaster", ASSET_SURFACE, false, 1, 1, 1},     {"mosaic", ASSET_SURFACE, false, 1, 1, 1},
    {"metal", ASSET_SURFACE, false, 1, 1, 1},       {"door", ASSET_SURFACE, false, 1, 1, 1},
    {"flagstone", ASSET_SURFACE, false, 1, 1, 1},   {"planks", ASSET_SURFACE, false, 1, 1, 1},
    {"marble", ASSET_SURFACE, false, 1, 1, 1},      {"grass", ASSET_SURFACE, false, 1, 1, 1},
    {"water", ASSET_SURFACE, false, 8, 1, 1},       {"lava", ASSET_SURFACE, false, 8, 1, 1},
    {"bars", ASSET_SURFACE, true, 1, 1, 1},         {"glass", ASSET_SURFACE, true, 1, 1, 1},
    {"clouds", ASSET_SKY, false, 1, 1, 1},          {"barrel", ASSET_SPRITE, true, 1, 1, 0.36},
    {"plant", ASSET_SPRITE, true, 1, 1, 0.66},      {"column", ASSET_SPRITE, true, 1, 1, 1},
    {"brazier", ASSET_SPRITE, true, 8, 1, 0.6},     {"robot", ASSET_SPRITE, true, 4, 8, 0.56},
    {"gem", ASSET_SPRITE, true, 8, 1, 0.34},        {"gate", ASSET_SPRITE, true, 8, 1, 0.86},
    {"eye", ASSET_SPRITE, true, 1, 8, 0.62},        {"red-key", ASSET_SPRITE, true, 8, 1, 0.42},
    {"blue-key", ASSET_SPRITE, true, 8, 1, 0.42},   {"yellow-key", ASSET_SPRITE, true, 8, 1, 0.42},
    {"red-door", ASSET_FITTING, false, 1, 1, 1},    {"blue-door", ASSET_FITTING, false, 1, 1, 1},
    {"yellow-door", ASSET_FITTING, false, 1, 1, 1}, {"frame", ASSET_FITTING, false, 1, 1, 1},
    {"dusk", ASSET_PICTURE, false, 1, 1, 0.5},      {"mandelbrot", ASSET_PICTURE, false, 1, 1, 0.5},
    {"partition", ASSET_PICTURE, false, 1, 1, 0.5}, {"poincare", ASSET_PICTURE, false, 1, 1, 0.5},
    {"sunflower", ASSET_PICTURE, false, 1, 1, 0.5}, {"truchet", ASSET_PICTURE, false, 1, 1, 0.5},
};

const BuiltInAsset *asset_built_in(int index)
{
    return index < (int)G_N_ELEMENTS(BUILT_IN) ? &BUILT_IN[index] : NULL;
}

static const BuiltInAsset *find_built_in(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(BUILT_IN); i++) {
        if (g_ascii_strcasecmp(name, BUILT_IN[i].name) == 0)
            return &BUILT_IN[i];
    }
    return NULL;
}

Asset *asset_new(const char *name, const char *folder)
{
    Asset *asset = g_atomic_rc_box_new0(Asset);
    asset->built_in = find_built_in(name);
    asset->name = g_strdup(asset->built_in ? asset->built_in->name : name);
    if (!asset->built_in)
        asset->path = folder ? file_resolve(name, folder) : g_strconcat("/", name, NULL);
    return asset;
}

Asset *asset_ref(const Asset *asset)
{
    return g_atomic_rc_box_acquire((Asset *)asset);
}

static void clear(void *data)
{
    Asset *asset = data;
    g_free(asset->name);
    g_free(asset->path);
    g_free(asset->problem);
    image_free(asset->image);
}

void asset_unref(Asset *asset)
{
    g_atomic_rc_box_release_full(asset, clear);
}

void asset_load(Asset *asset)
{
    if (asset->built_in || asset->image || asset->problem)
        return;
    int frames = MAX(asset->shape.frames, 1), views = MAX(asset->shape.views, 1);
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) picture = picture_read(asset->path, &error);
    if (!picture)
        asset->problem = g_strdup(error->message);
    else if (gdk_pixbuf_get_width(picture) % frames || gdk_pixbuf_get_height(picture) % views)
        asset->problem = g_strdup_printf(_("its %d×%d pixels do not divide into %d by %d cells"),
                                         gdk_pixbuf_get_width(picture),
                                         gdk_pixbuf_get_height(picture), frames, views);
    else
        asset->image = image_new(picture, frames, views);
}

const Image *asset_image(const Asset *asset)
{
    Image **image = &((Asset *)asset)->image;
    if (g_once_init_enter(image)) {
        const BuiltInAsset *ours = asset->built_in;
        g_autoptr(GdkPixbuf) picture = ours ? picture_built_in(ours->name) : picture_placeholder();
        g_once_init_leave(image,
                          image_new(picture, ours ? ours->frames : 1, ours ? ours->views : 1));
    }
    return *image;
}

bool asset_is_see_through(const Asset *asset)
{
    return asset->built_in ? asset->built_in->see_through : asset_image(asset)->see_through;
}

char *asset_name_from(const Asset *asset, const char *folder)
{
    if (asset->built_in || g_path_is_absolute(asset->name))
        return g_strdup(asset->name);

    g_autofree char *name = file_relative(asset->path, folder);
    return g_strconcat(find_built_in(name) ? "./" : "", name, NULL);
}

Vec asset_size(const Asset *asset, double height)
{
    const Image *image = asset_image(asset);
    double aspect = (double)image->width / image->height;
    Vec size = {coord_to_units(asset->shape.width), coord_to_units(asset->shape.height)};
    if (size.y == 0)
        size.y = size.x > 0 ? size.x / aspect : height;
    return (Vec){size.x > 0 ? size.x : size.y * aspect, size.y};
}

double asset_frames_per_second(const Asset *asset)
{
    return asset->shape.rate > 0 ? coord_to_units(asset->shape.rate) : USUAL_RATE;
}
