/* Doom's lines as walls, with their textures hung as it hangs them. */
#include "doom.h"

enum { IS_BLOCKING = 1, UPPER_UNPEGGED = 8, LOWER_UNPEGGED = 16 };

static int height_of(Doom *doom, AssetId image)
{
    return image != ASSET_NONE ? (int)(reader_asset(doom->reader, image)->shape.height / COORD_UNIT)
                               : 0;
}

/* Where the top of a part's texture is, before the side's own shift. */
static int hang(const Linedef *line, const Sector *near, const Sector *far, WallPart part,
                int height)
{
    if (part == PART_UPPER)
        return line->flags & UPPER_UNPEGGED ? near->ceiling : far->ceiling + height;
    if (part == PART_LOWER)
        return line->flags & LOWER_UNPEGGED ? near->ceiling : far->floor;
    return line->flags & LOWER_UNPEGGED ? MAX(near->floor, far->floor) + height
                                        : MIN(near->ceiling, far->ceiling);
}

/* A grate hangs once, and does not repeat up or down. */
static void hang_grate(const Linedef *line, int top, int height, WallDetail *detail)
{
    const Sector *a = line->sides[0].sector, *b = line->sides[1].sector;
    int bottom = MAX(top - height, MAX(a->floor, b->floor));
    top = MIN(top, MIN(a->ceiling, b->ceiling));
    if (detail->kind != WALL_TRIM || top <= bottom)
        return;
    detail->kind = line->flags & IS_BLOCKING ? WALL_SOLID : WALL_CURTAIN;
    detail->bottom = maybe_units(bottom);
    detail->top = maybe_units(top);
}

static bool dress_side(Doom *doom, const Linedef *line, int index, Wall *wall, WallDetail *detail)
{
    const Sidedef *side = &line->sides[index];
    const Sector *far = line->sides[!index].sector;
    SideDetail *own = &detail->sides[index];
    AssetId *const images[WALL_PARTS] = {index == 0 ? &wall->front : &wall->back, &own->lower,
                                         &own->upper};
    for (WallPart part = 0; side->sector && part < (far ? WALL_PARTS : PART_BODY + 1); part++) {
        Look look;
        if (!doom_look(doom, part == PART_BODY && far ? "grate" : "wall", side->textures[part].text,
                       &look))
            return false;
        if (look.image == ASSET_NONE)
            continue;
        int height = height_of(doom, look.image);
        int top = hang(line, side->sector, far ? far : side->sector, part, height) + side->shift_y;
        Vec left_end = point_to_vec(index == 0 ? line->ends.b : line->ends.a);
        Vec right = vec_scale(vec_unit(segment_vector(&line->ends)), index == 0 ? -1 : 1);
        *images[part] = look.image;
        wall->colour = wall->colour != COLOUR_UNSAID ? wall->colour : look.colour;
        own->lifts[part] = (top - DOOM_HEIGHT) * COORD_UNIT;
        own->shift =
            coord_from_units(round(100 * (vec_dot(left_end, right) - side->shift_x)) / 100);
        if (part == PART_BODY && far)
            hang_grate(line, top, height, detail);
    }
    return true;
}

static bool add_wall(Doom *doom, const Linedef *line)
{
    Wall wall = {0};
    WallDetail detail = {.kind = line->sides[0].sector && line->sides[1].sector ? WALL_TRIM
                                                                                : WALL_SOLID};
    if (!dress_side(doom, line, 0, &wall, &detail) || !dress_side(doom, line, 1, &wall, &detail))
        return false;
    /* A wall has two sides, where one of Doom's may have a single one. */
    for (int i = 0; i < 2 && detail.kind != WALL_TRIM; i++) {
        AssetId *own = i == 0 ? &wall.front : &wall.back;
        if (*own == ASSET_NONE) {
            *own = i == 0 ? wall.back : wall.front;
            detail.sides[i].lifts[PART_BODY] = detail.sides[!i].lifts[PART_BODY];
        }
    }
    wall.colour = wall.colour != COLOUR_UNSAID ? wall.colour : COLOUR_GREY;
    wall.detail = level_add_detail(doom->reader->level, &detail);
    return reader_add_wall(doom->reader, line->ends, wall, 1);
}

bool doom_add_walls(Doom *doom)
{
    for (guint i = 0; i < doom->lines->len; i++) {
        const Linedef *line = &g_array_index(doom->lines, Linedef, i);
        if (point_equal(line->ends.a, line->ends.b))
            reader_notice(doom->reader, NOTICE_ZERO_LENGTH);
        else if (!add_wall(doom, line))
            return false;
    }
    return true;
}
