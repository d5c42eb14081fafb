#include "dedale/editor/things.h"

#include "dedale/base/words.h"

#define REACH_PIXELS 8.0

const Thing *things_selected(const Editor *editor)
{
    return level_find_thing(editor_level(editor), editor->selection.thing);
}

void things_select(Editor *editor, int id)
{
    selection_set(&editor->selection, (Spot){0});
    editor->selection.thing = id;
    editor_notify(editor, CHANGE_SELECTION);
}

/* From far out, they are not drawn and would only be in the way of the walls. */
const Thing *things_find(const Editor *editor, Pointer pointer)
{
    const Level *level = editor_level(editor);
    const Thing *found = NULL;
    double nearest = MIN(REACH_PIXELS * pointer.pixel, editor->scale.height / 2);
    for (int i = 0; i < level_thing_count(level); i++) {
        double distance = vec_distance(point_to_vec(level_thing(level, i)->at), pointer.at);
        found = distance <= nearest ? level_thing(level, i) : found;
        nearest = MIN(nearest, distance);
    }
    return found;
}

bool things_add(Editor *editor, Thing thing, GError **error)
{
    if (level_thing_count(editor_level(editor)) == LEVEL_THING_LIMIT)
        return error_set(error, DEDALE_ERROR_LIMIT, "A level holds %s things at most.",
                         text_count(LEVEL_THING_LIMIT).text);
    Stage stage = stage_at_rest(editor->world);
    Vec at = vec_step(point_to_vec(thing.at), vec_from_heading(coord_to_units(thing.heading)),
                      editor->scale.radius / 100);
    thing.lift =
        stage_lift_to(&stage, point_from_vec(at),
                      body_standing(&stage, at, observer_walker(&editor->observer)->body.z).z);
    Level *level = level_copy(editor_level(editor));
    int id = level_add_thing(level, thing);
    if (editor_commit(editor, level, N_("Place a Thing")))
        things_select(editor, id);
    return true;
}

bool things_change(Editor *editor, Thing thing, const char *name, GError **error)
{
    if (thing.kind == THING_EXIT && thing.text && !thing_may_lead_to(thing.text))
        return error_set(error, DEDALE_ERROR_INPUT,
                         "Give the name alone of a level in the same folder.");
    if (thing.height < 0 || (thing.text && strlen(thing.text) > THING_LONGEST_TEXT))
        return error_set(error, DEDALE_ERROR_INPUT,
                         "The height cannot be negative, nor the text longer than %d bytes.",
                         THING_LONGEST_TEXT);
    gesture_cancel(editor);
    Level *level = level_copy(editor_level(editor));
    thing.key = thing.kind == THING_KEY ? MAX(thing.key, KEY_RED) : KEY_NONE;
    if (thing.kind == THING_EXIT && thing.text && !strchr(thing.text, '.')) {
        g_autofree char *file = g_strconcat(thing.text, ".maze", NULL);
        thing.text = g_intern_string(file);
    }
    if (thing.habit == HABIT_WANDER)
        thing.stop_count = 0;
    level_set_thing(level, thing);
    return editor_commit(editor, level, name);
}

void things_delete_selected(Editor *editor)
{
    if (!things_selected(editor))
        return;
    gesture_cancel(editor);
    Level *level = level_copy(editor_level(editor));
    level_remove_thing(level, editor->selection.thing);
    editor_commit(editor, level, N_("Delete a Thing"));
}

bool things_add_stop(Editor *editor, Point stop, GError **error)
{
    Thing robot = *things_selected(editor);
    if (robot.stop_count + 1 == THING_MOST_STOPS)
        return error_set(error, DEDALE_ERROR_LIMIT, "A round has %d stops at most.",
                         THING_MOST_STOPS);
    Level *level = level_copy(editor_level(editor));
    g_autoptr(GArray) stops = level_copy_stops(level, &robot);
    g_array_append_val(stops, stop);
    level_set_stops(level, &robot, (const void *)stops->data, (int)stops->len);
    robot.habit = MAX(robot.habit, HABIT_PATROL);
    level_set_thing(level, robot);
    return editor_commit(editor, level, N_("Add a Stop"));
}

void things_clear_stops(Editor *editor)
{
    if (!things_selected(editor))
        return;
    Thing robot = *things_selected(editor);
    robot.stop_count = 0;
    things_change(editor, robot, N_("Clear the Round"), NULL);
}
