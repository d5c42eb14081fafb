/* The ground in view is cut by each node on the way down, so that a cell arrives as a polygon and a
 * subtree that is out of view as nothing. */
#include "polygon_list.h"

#include "dedale/geom/clip.h"

/* What is further than these is left out, so that a vast level can still be flown over. */
enum { MOST_POLYGONS = 30000, MOST_NODES = 200000 };

/* In heights of a wall: past this the backdrop is the floor. */
#define GROUND_MARGIN 40.0

/* A side of a node that is waiting to be entered; or with no ground, the node's own borders. */
typedef struct {
    BspCell place;
    GArray *ground;
} Errand;

typedef struct {
    const Sight *sight;
    const World *world;
    PolygonList out;
    GArray *errands;
    GHashTable *borders, *flats; /* those that show; NULL if that is not known */
    GHashTable *things;          /* a GSList of indices for each cell; or NULL */
} Lister;

static void add_polygon(Lister *lister, Polygon polygon)
{
    polygon.corner_count = lister->out.corners->len - polygon.first_corner;
    g_array_append_val(lister->out.polygons, polygon);
}

static void add_corner(Lister *lister, Vec at, double z)
{
    g_array_append_vals(lister->out.corners, &(Corner){at, z}, 1);
}

static void add_flat(Lister *lister, const Space *space, bool is_ceiling, const GArray *ground)
{
    const Sight *sight = lister->sight;
    int index = is_ceiling ? space->ceiling.flat : space->floor.flat;
    const Flat *flat = world_flat(lister->world, index);
    Plane plane = stage_plane(&sight->stage, index);
    bool is_above = plane_at(plane, sight->camera.pose.at) > sight->camera.z;
    if (flat->is_sky || is_above != is_ceiling ||
        (is_ceiling && space->is_top && sight->is_cutaway) ||
        (lister->flats && !g_hash_table_contains(lister->flats, GINT_TO_POINTER(index))))
        return;
    guint first = lister->out.corners->len;
    for (guint i = 0; i < ground->len; i++)
        add_corner(lister, g_array_index(ground, Vec, i),
                   plane_at(plane, g_array_index(ground, Vec, i)));
    add_polygon(lister,
                (Polygon){POLYGON_FLAT, index, first, 0, flat->material, plane.slope, flat->light});
}

static void add_things(Lister *lister, int cell, int stack, const Space *space)
{
    const Stage *stage = &lister->sight->stage;
    const GSList *each =
        lister->things ? g_hash_table_lookup(lister->things, GINT_TO_POINTER(cell)) : NULL;
    for (; each; each = each->next) {
        const Figure *figure =
            &g_array_index(lister->sight->figures, Figure, GPOINTER_TO_INT(each->data));
        double foot = stage_foot(stage, figure);
        Vec normal = vec_from_heading(figure->heading);
        if (stage_space_at(stage, stack, figure->at, foot + figure->size.y / 2) != space ||
            (figure->is_hung &&
             vec_dot(vec_sub(lister->sight->camera.pose.at, figure->at), normal) <= 0))
            continue;
        guint first = lister->out.corners->len;
        Vec half = vec_scale(vec_left(normal), figure->is_hung ? figure->size.x / 2 : 0);
        add_corner(lister, vec_sub(figure->at, half), foot);
        add_corner(lister, vec_add(figure->at, half), foot);
        add_corner(lister, vec_sub(figure->at, half), foot + figure->size.y);
        add_polygon(lister,
                    (Polygon){POLYGON_SPRITE, GPOINTER_TO_INT(each->data), .first_corner = first});
    }
}

/* Floors that are seen are under the eye, so the highest is nearest; and the reverse for ceilings.
 */
static void add_cell(Lister *lister, BspCell cell, const GArray *ground)
{
    const World *world = lister->world;
    int count, number = bsp_cell_number(cell);
    int stack = world->borders ? world->cell_stacks[number] : STACK_PLAIN;
    const Space *spaces = world_spaces(world, stack, &count);
    for (int i = 0; i < count; i++) {
        add_things(lister, number, stack, &spaces[count - 1 - i]);
        if (!world->borders)
            return;
        add_flat(lister, &spaces[count - 1 - i], false, ground);
        add_flat(lister, &spaces[i], true, ground);
    }
}

static void add_tier(Lister *lister, const Border *border, const Tier *tier, Plane top,
                     Plane bottom, Side side)
{
    const Stage *stage = &lister->sight->stage;
    const Vec ends[] = {border->from, border->to};
    double tops[2], bottoms[2];
    for (int i = 0; i < 2; i++) {
        tops[i] = tier->kind == TIER_SKY ? lister->world->highest
                                         : MIN(plane_at(top, ends[i]), tier->face.top);
        bottoms[i] = tier->kind == TIER_SKY ? plane_at(bottom, ends[i])
                                            : MAX(plane_at(bottom, ends[i]), tier->face.bottom);
    }
    if (tops[0] <= bottoms[0] && tops[1] <= bottoms[1])
        return;
    guint first = lister->out.corners->len;
    for (int i = 0; i < 4; i++)
        add_corner(lister, ends[i / 2],
                   i == 1 || i == 2 ? tops[i / 2] : MIN(bottoms[i / 2], tops[i / 2]));
    const Segment *line =
        &lister->world->tree->nodes[lister->world->tree->fragments[border->fragment].node].line;
    const Space *near = stage_space_at(stage, border->stacks[side == SIDE_BACK], ends[0],
                                       (tops[0] + bottoms[0]) / 2);
    PolygonKind kind = tier->kind == TIER_FACE
                           ? POLYGON_FACE
                           : (tier->kind == TIER_VEIL ? POLYGON_VEIL : POLYGON_SKY);
    add_polygon(lister, (Polygon){kind, border->fragment, first, 0,
                                  tier->kind == TIER_SKY ? (Material){0} : tier->face.material,
                                  vec_scale(vec_left(vec_unit(segment_vector(line))), side),
                                  world_flat(lister->world, near->floor.flat)->light});
}

static void add_borders(Lister *lister, const BspNode *node, Side side)
{
    const Sight *sight = lister->sight;
    for (int i = world_first_border(lister->world, node); i < world_end_border(lister->world, node);
         i++) {
        Border border = world_border(lister->world, i);
        bool shows = !lister->borders || g_hash_table_contains(lister->borders, GINT_TO_POINTER(i));
        if (!shows && !border.is_step)
            continue;
        Tier tiers[STAGE_MOST_TIERS];
        int count = stage_tiers(&sight->stage, &border, side, sight->is_cutaway, tiers);
        for (int k = 0; k < count; k++) {
            if (tiers[k].kind == TIER_SKY || (shows && tiers[k].kind != TIER_AIR))
                add_tier(lister, &border, &tiers[k],
                         k > 0 ? tiers[k - 1].bottom : (Plane){.z = INFINITY},
                         k < count - 1 ? tiers[k].bottom : (Plane){.z = -INFINITY}, side);
        }
    }
}

/* Takes the ground. The errands are a stack, so the far side goes on first. */
static void divide(Lister *lister, int index, GArray *ground)
{
    const BspNode *node = &lister->world->tree->nodes[index];
    Side side = segment_side(&node->line, point_from_vec(lister->sight->camera.pose.at));
    Side near = side == SIDE_BACK ? SIDE_BACK : SIDE_FRONT;
    Errand errands[] = {{{index, side_opposite(near)}, g_array_copy(ground)},
                        {{index, side}, NULL},
                        {{index, near}, ground}};
    for (int i = 0; i < 3; i += 2)
        clip_polygon(errands[i].ground, point_to_vec(node->line.a),
                     vec_scale(segment_vector(&node->line), errands[i].place.side), 0);
    g_array_append_vals(lister->errands, errands, 3);
}

static GArray *ground_in_view(const Sight *sight)
{
    const World *world = sight->stage.world;
    const Camera *camera = &sight->camera;
    Box box = box_union(world->tree->nodes[0].bounds, box_around(camera->pose.at, 0));
    GArray *ground = clip_polygon_new(box_grow(box, GROUND_MARGIN * world->scale.height));
    if (!camera->tilts) {
        clip_polygon(ground, camera->pose.at, camera_ray(camera, camera->width + 2), 0);
        clip_polygon(ground, camera->pose.at, vec_scale(camera_ray(camera, -2), -1), 0);
    }
    return ground;
}

static void learn_from_sight(Lister *lister)
{
    const Sight *sight = lister->sight;
    lister->borders = g_hash_table_new(NULL, NULL);
    lister->flats = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < (int)sight->trapezoids->len; i++)
        g_hash_table_add(lister->borders, GINT_TO_POINTER(sight_trapezoid(sight, i)->border));
    for (guint i = 0; i < sight->solids->len; i++) {
        if (sheet_at(sight->solids, i)->kind == SHEET_FLAT)
            g_hash_table_add(lister->flats, GINT_TO_POINTER(sheet_at(sight->solids, i)->index));
    }
}

static void place_things(Lister *lister)
{
    const GArray *figures = lister->sight->figures;
    lister->things = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free);
    for (guint i = 0; i < figures->len; i++) {
        void *cell = GINT_TO_POINTER(bsp_cell_number(bsp_tree_locate(
            lister->world->tree, point_from_vec(g_array_index(figures, Figure, i).at))));
        GSList *list = g_hash_table_lookup(lister->things, cell);
        g_hash_table_steal(lister->things, cell);
        g_hash_table_insert(lister->things, cell, g_slist_prepend(list, GUINT_TO_POINTER(i)));
    }
}

static void run_errands(Lister *lister)
{
    for (int nodes = 0; lister->errands->len > 0;) {
        Errand errand = g_array_index(lister->errands, Errand, --lister->errands->len);
        g_autoptr(GArray) ground = errand.ground;
        const BspNode *node = &lister->world->tree->nodes[errand.place.node];
        int child = bsp_node_child(node, errand.place.side);
        if (lister->out.polygons->len > MOST_POLYGONS || nodes > MOST_NODES ||
            errand.place.side == SIDE_ON || (ground && ground->len < 3))
            continue;
        nodes += ground && child != BSP_NONE;
        if (!ground)
            add_borders(lister, node, errand.place.side);
        else if (child == BSP_NONE)
            add_cell(lister, errand.place, ground);
        else
            divide(lister, child, g_steal_pointer(&ground));
    }
}

PolygonList polygon_list_new(const Sight *sight)
{
    g_autoptr(GArray) errands = g_array_new(FALSE, FALSE, sizeof(Errand));
    Lister lister = {
        sight,
        sight->stage.world,
        {g_array_new(FALSE, FALSE, sizeof(Polygon)), g_array_new(FALSE, FALSE, sizeof(Corner))},
        errands,
        NULL,
        NULL,
        NULL};
    if (lister.world->tree->node_count == 0)
        return lister.out;
    (sight->camera.tilts ? place_things : learn_from_sight)(&lister);
    divide(&lister, 0, ground_in_view(sight));
    run_errands(&lister);
    g_clear_pointer(&lister.borders, g_hash_table_unref);
    g_clear_pointer(&lister.flats, g_hash_table_unref);
    g_clear_pointer(&lister.things, g_hash_table_unref);
    return lister.out;
}

void polygon_list_clear(PolygonList *list)
{
    g_array_unref(list->polygons);
    g_array_unref(list->corners);
}
