#include "dedale/editor/way.h"

#include "dedale/base/words.h"

typedef struct {
    World *world;
    Body from;
    bool has_goal;
    Waypoint goal;
} Enquiry;

static void enquiry_free(void *enquiry)
{
    world_unref(((Enquiry *)enquiry)->world);
    g_free(enquiry);
}

static bool is_exit(int thing, const void *level)
{
    return level_thing(level, thing)->kind == THING_EXIT;
}

static void *seek(void *input, Progress *progress, GError **error)
{
    const Enquiry *enquiry = input;
    g_autoptr(Atlas) atlas = atlas_new(enquiry->world, progress, error);
    Quest quest = {enquiry->has_goal ? &enquiry->goal : NULL, is_exit, enquiry->world->level,
                   G_MAXINT};
    GArray *route = atlas ? route_find(atlas, (Seeker){GAIT_BOLD, ALL_KEYS, false}, enquiry->from,
                                       quest, progress)
                          : NULL;
    if (atlas && !route)
        error_put(error, DEDALE_ERROR_INPUT, "No way leads there from where the observer is.");
    return route;
}

static void deliver(void *route, const GError *error, void *owner)
{
    Editor *editor = owner;
    editor->way_job = NULL;
    editor->way = route;
    editor_notify(editor, CHANGE_WAY);
    if (error)
        editor_tell(editor, error->message);
}

void way_forget(Editor *editor)
{
    g_clear_pointer(&editor->way_job, job_abandon);
    g_clear_pointer(&editor->way, g_array_unref);
    pilot_clear(&editor->observer.pilot);
}

void way_find(Editor *editor, const Vec *to)
{
    static const JobKind seeking = {seek, enquiry_free, (GDestroyNotify)g_array_unref, deliver};
    way_forget(editor);
    editor_set_flying(editor, false);
    Enquiry enquiry = {world_ref(editor->world),
                       observer_walker(&editor->observer)->body,
                       to != NULL,
                       {to ? *to : (Vec){0, 0}, NAN, false}};
    editor->way_job = job_start(&seeking, g_memdup2(&enquiry, sizeof enquiry), editor);
    editor_notify(editor, CHANGE_WAY);
}

/* From its beginning, if the observer has wandered off. */
void way_walk(Editor *editor)
{
    if (!editor->way)
        return;
    Waypoint first = g_array_index(editor->way, Waypoint, 0);
    editor_set_flying(editor, false);
    observer_place(&editor->observer, editor->world,
                   (Pose){first.at, observer_walker(&editor->observer)->heading}, first.z);
    pilot_set(&editor->observer.pilot, g_array_ref(editor->way));
    editor_notify(editor, CHANGE_OBSERVER);
}

void way_dismiss(Editor *editor)
{
    way_forget(editor);
    editor_notify(editor, CHANGE_WAY);
}
