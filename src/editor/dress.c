#include "dedale/editor/dress.h"

#include "dedale/base/words.h"
#include "dedale/editor/regions.h"
#include "dedale/editor/things.h"

static bool is_side(DressPlace place)
{
    return place >= DRESS_BOTH_SIDES;
}

static bool is_of_region(DressPlace place)
{
    return place >= DRESS_REGION_FLOOR && place <= DRESS_REGION_SIDES;
}

static Look *look_in(Region *region, DressPlace place)
{
    Look *const looks[] = {&region->floor.look, &region->ceiling.look, &region->sides};
    return looks[place - DRESS_REGION_FLOOR];
}

/* What is said there: of the first selected wall, if it is a side. */
static Look dress_look(const Editor *editor, DressPlace place)
{
    if (is_of_region(place)) {
        Region region = regions_selected(editor) ? *regions_selected(editor) : (Region){0};
        return *look_in(&region, place);
    }
    if (place == DRESS_THING)
        return (Look){.image = things_selected(editor) ? thing_image(things_selected(editor))
                                                       : ASSET_NONE};
    if (!is_side(place))
        return editor_level(editor)->looks[place];
    const Wall *wall = editor_selected_wall(editor);
    return wall ? (Look){wall->colour, place == DRESS_BACK ? wall->back : wall->front} : (Look){0};
}

bool dress_is_mixed(const Editor *editor, DressPlace place)
{
    Look first = dress_look(editor, place);
    bool mixed = false;
    for (int i = 0; is_side(place) && !mixed && i < selection_count(&editor->selection); i++) {
        const Wall *wall = level_find(editor_level(editor), selection_wall(&editor->selection, i));
        mixed = wall && ((place != DRESS_BACK && wall->front != first.image) ||
                         (place != DRESS_FRONT && wall->back != first.image));
    }
    return mixed;
}

Material dress_material(const Editor *editor, DressPlace place)
{
    static const LookPlace defaults[DRESS_PLACES] = {LOOK_WALLS, LOOK_FLOOR, LOOK_CEILING,
                                                     LOOK_SKY,   LOOK_FLOOR, LOOK_CEILING};
    return world_material(editor_level(editor), defaults[place], dress_look(editor, place));
}

/* Returns whether anything changed. */
static bool dress_walls(Level *level, const Selection *selection, DressPlace place, Look look)
{
    bool changed = false;
    for (int i = 0; i < selection_count(selection); i++) {
        Wall old = *level_find(level, selection_wall(selection, i)), wall = old;
        wall.front = place != DRESS_BACK ? look.image : wall.front;
        wall.back = place != DRESS_FRONT ? look.image : wall.back;
        if (place == DRESS_BOTH_SIDES && look.image == ASSET_NONE)
            wall.colour = look.colour;
        changed |= !wall_looks_like(&wall, &old);
        level_set_wall(level, wall);
    }
    return changed;
}

/* A file that has been read again takes the place of what it held, unless that was cut into cells.
 */
static AssetId take_image(Level *level, const Asset *image)
{
    AssetId id = level_adopt_asset(level, image);
    const Asset *held = level_asset(level, id);
    bool stale = held && held != image && image->path && !asset_is_shaped(held);
    return stale ? level_replace_asset(level, image) : id;
}

bool dress_set(Editor *editor, DressPlace place, const Asset *image, Colour colour, GError **error)
{
    gesture_cancel(editor);
    const Level *old = editor_level(editor);
    g_autoptr(Level) level = level_copy(old);
    Look look = {colour, image ? take_image(level, image) : ASSET_NONE};
    if (image && look.image == ASSET_NONE)
        return error_set(error, DEDALE_ERROR_LIMIT, "A level holds %s images at most.",
                         text_count(LEVEL_ASSET_LIMIT).text);
    bool changed = level->assets != old->assets;
    if (is_side(place)) {
        changed |= dress_walls(level, &editor->selection, place, look);
    } else if (place == DRESS_THING) {
        changed = things_selected(editor) != NULL;
        Thing thing = changed ? *things_selected(editor) : (Thing){0};
        thing.image = look.image;
        if (changed)
            level_set_thing(level, thing);
    } else if (is_of_region(place)) {
        changed = regions_selected(editor) != NULL;
        Region region = changed ? *regions_selected(editor) : (Region){0};
        *look_in(&region, place) = look;
        if (changed)
            level_set_region(level, region);
    } else {
        changed |= old->looks[place].image != look.image || old->looks[place].colour != colour;
        level->looks[place] = look;
    }
    if (changed)
        editor_commit(editor, g_steal_pointer(&level),
                      colour != COLOUR_UNSAID ? N_("Set Colour") : N_("Set Texture"));
    return true;
}

void dress_set_fog(Editor *editor, Coord distance)
{
    if (distance == editor_level(editor)->fog_distance)
        return;
    gesture_cancel(editor);
    Level *level = level_copy(editor_level(editor));
    level->fog_distance = distance;
    editor_commit(editor, level, N_("Set Fog"));
}

void *dress_load_image(void *path, G_GNUC_UNUSED Progress *progress, GError **error)
{
    /* Named from its own folder, so that a level names it by a relative path. */
    g_autofree char *folder = g_path_get_dirname(path), *base = g_path_get_basename(path);
    g_autofree char *name = g_strconcat("./", base, NULL);
    g_autoptr(Asset) asset = asset_new(name, folder);
    asset_load(asset);
    if (!asset->problem)
        return g_steal_pointer(&asset);
    error_put(error, DEDALE_ERROR_INPUT, "%s: %s", (char *)path, asset->problem);
    return NULL;
}
