#include "generators.h"

#include "dedale/base/words.h"

static const struct {
    const char *name;
    Generator *generate;
} KINDS[GENERATE_KIND_COUNT] = {
    [GENERATE_MAZE] = {N_("maze"), generate_maze},
    [GENERATE_ROOMS] = {N_("rooms"), generate_rooms},
    [GENERATE_CIRCULAR] = {N_("circular"), generate_circular},
    [GENERATE_SCATTER] = {N_("scatter"), generate_scatter},
    [GENERATE_POLYGON] = {N_("polygon"), generate_polygon},
};

const char *generate_kind_name(GenerateKind kind)
{
    return KINDS[kind].name;
}

bool generate_kind_find(const char *name, GenerateKind *kind)
{
    for (*kind = 0; *kind < GENERATE_KIND_COUNT; (*kind)++) {
        if (g_str_equal(name, KINDS[*kind].name))
            return true;
    }
    return false;
}

Level *generate_level(GenerateOptions options)
{
    Level *level = level_new();
    KINDS[options.kind].generate(level, options, &(Random){options.seed});
    return level;
}

void generate_wall(Level *level, Vec from, Vec to)
{
    level_add_wall(level, (Segment){point_from_vec(from), point_from_vec(to)}, COLOUR_UNSAID);
}

void generate_start(Level *level, Vec at, double heading, double height)
{
    level->has_start = true;
    level->start = point_from_vec(at);
    level->heading = coord_from_units(heading);
    level->height = coord_from_units(height);
}

/* The radius grows with the sides, so that rounding to millionths leaves it convex. */
void generate_polygon(Level *level, GenerateOptions options, G_GNUC_UNUSED Random *random)
{
    double sides = options.walls,
           radius = CLAMP(MAX(sides / 4, ceil(sides * sides * 1e-6)), 5, 1e7);
    for (int i = 0; i < options.walls; i++)
        generate_wall(level, vec_scale(vec_from_heading(360 * i / sides), radius),
                      vec_scale(vec_from_heading(360 * ((i + 1) % options.walls) / sides), radius));
    generate_start(level, (Vec){0, 0}, 90, radius / 2);
}
