#include "rebuild.h"

#include "dedale/base/words.h"
#include "dedale/physics/start.h"

/* A quick build is left to finish, or a drag would never show one. A slow one is not worth it. */
#define PATIENCE_SECONDS 0.25

typedef struct {
    Level *level;
    LevelScale scale;
    BspOptions options;
    bool find_start;
} Order;

typedef struct {
    World *world;
    Pose start; /* if it was asked for */
} Product;

static void request_free(void *order)
{
    level_unref(((Order *)order)->level);
    g_free(order);
}

static void product_free(void *product)
{
    world_unref(((Product *)product)->world);
    g_free(product);
}

static void *compile(void *input, Progress *progress, GError **error)
{
    Order *order = input;
    order->options.progress = progress;
    World *world = world_compile(order->level, order->scale, order->options, error);
    if (!world)
        return NULL;
    Product product = {world, order->find_start ? start_pose(world) : (Pose){.heading = 0}};
    return g_memdup2(&product, sizeof product);
}

/* Whether more than a sliver of the view is wall. */
static bool has_good_view(const World *world, Pose pose)
{
    enum { COLUMNS = 32 };
    g_autoptr(Sight) sight = sight_new(world, camera_standing(world, pose, COLUMNS, COLUMNS));
    int filled = 0;
    for (int column = 0; column < COLUMNS; column++)
        filled += sight->columns[column] >= 0;
    return filled >= 2;
}

/* A first wall must show at once, wherever it was drawn. */
static Pose face_first_wall(const World *world, Pose pose)
{
    if (has_good_view(world, pose))
        return pose;
    pose.heading =
        vec_heading(vec_sub(segment_middle(&level_wall(world->level, 0)->segment), pose.at));
    return has_good_view(world, pose) ? pose : start_find_view(world);
}

static unsigned adopt(Editor *editor, Product *product)
{
    bool was_empty = editor->world->level->wall_count == 0, was_placed = editor->observer_placed;
    world_unref(editor->world);
    const World *world = editor->world = g_steal_pointer(&product->world);
    const Walker *player = observer_walker(&editor->observer);
    Pose pose = was_placed ? walker_pose(player) : product->start;
    if (was_placed && was_empty && world->level->wall_count > 0)
        pose = face_first_wall(world, pose);
    observer_place(&editor->observer, world, pose,
                   was_placed ? player->body.z : start_height(world, pose.at));
    editor->observer_placed = true;
    return CHANGE_WORLD | CHANGE_OBSERVER | (was_placed ? 0 : CHANGE_PLACED);
}

static void deliver(void *product, const GError *error, void *owner)
{
    Editor *editor = owner;
    unsigned changes = CHANGE_BUILD;
    editor->build = NULL;
    if (product) {
        changes |= adopt(editor, product);
        product_free(product);
    } else if (editor->world->level == editor_level(editor) && !editor->build_again) {
        editor->options = editor->world->options; /* the old tree still stands */
        editor->build_error =
            error->code == DEDALE_ERROR_CANCELLED ? NULL : g_strdup(error->message);
    } else {
        editor->build_error = g_strdup(error->message);
    }
    if (editor->build_again)
        rebuild_request(editor);
    else if (!editor->build_error && editor->world->level != editor_level(editor))
        editor->build_error = g_strdup(_("the build was cancelled"));
    editor_notify(editor, changes);
    if (!editor->build)
        lesson_return_to_pin(editor);
}

static const JobKind BUILD = {compile, request_free, product_free, deliver};

void rebuild_request(Editor *editor)
{
    g_clear_pointer(&editor->build_error, g_free);
    editor->build_again = editor->build != NULL;
    if (!editor->build) {
        Order order = {level_ref(editor_level(editor)), editor->scale, editor->options,
                       !editor->observer_placed};
        editor->build = job_start(&BUILD, g_memdup2(&order, sizeof order), editor);
    } else if (job_seconds(editor->build) > PATIENCE_SECONDS) {
        job_cancel(editor->build);
    }
}

void rebuild_from_scratch(Editor *editor)
{
    g_autoptr(Level) nothing = level_new();
    g_clear_pointer(&editor->build, job_abandon);
    world_unref(editor->world);
    editor->world = world_compile(nothing, editor->scale, editor->options, NULL);
    editor->observer_placed = false;
    *observer_walker(&editor->observer) = (Walker){0};
    observer_place(&editor->observer, editor->world, start_pose(editor->world), 0);
    rebuild_request(editor);
}

void editor_set_options(Editor *editor, BspOptions options)
{
    editor->options = options;
    g_clear_pointer(&editor->build, job_abandon);
    rebuild_request(editor);
    editor_notify(editor, CHANGE_BUILD);
}

void editor_cancel_build(Editor *editor)
{
    editor->build_again = false;
    if (editor->build)
        job_cancel(editor->build);
}
