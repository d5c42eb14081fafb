/* Doom's sectors as regions, with their doors and lifts. */
#include "doom.h"

/* An open door stops this far under the lowest ceiling beside it. */
enum { DOOR_CLEARANCE = 4 };

static bool is_among(int special, const guint8 *specials)
{
    return special > 0 && special < 256 && strchr((const char *)specials, special);
}

/* What a line does to the sectors that have its tag, or else to the one behind it. */
static Moves moves_of(int special, bool *is_by_hand)
{
    static const guint8 by_hand[] = {1, 26, 27, 28, 31, 32, 33, 34, 117, 118, 0};
    static const guint8 doors[] = {2,   4,   29,  46,  61,  63,  86,  90,  99,  103, 105, 106,
                                   108, 109, 111, 112, 114, 115, 133, 134, 135, 136, 137, 0};
    /* Those from 19 on lower a floor for good, and may be the only way on. */
    static const guint8 lifts[] = {10, 21, 53, 62, 87, 88, 120, 121, 122, 123, 19,  23, 36,
                                   37, 38, 45, 60, 70, 71, 82,  83,  84,  98,  102, 0};
    *is_by_hand = is_among(special, by_hand);
    if (*is_by_hand || is_among(special, doors))
        return MOVES_DOOR;
    return is_among(special, lifts) ? MOVES_LIFT : MOVES_NOT;
}

static void meet_neighbour(Sector *sector, const Sector *other, const Segment *edge)
{
    if (!sector || sector == other || point_equal(edge->a, edge->b))
        return;
    g_array_append_vals(sector->edges, edge, 1);
    if (other)
        sector->lowest_floor = MIN(sector->lowest_floor, other->floor);
    if (other && other->ceiling > other->floor)
        sector->lowest_ceiling = MIN(sector->lowest_ceiling, other->ceiling);
}

static void find_movers(Doom *doom)
{
    g_autofree guint8 *by_tag = g_new0(guint8, 1 << 16);
    for (guint i = 0; i < doom->lines->len; i++) {
        const Linedef *line = &g_array_index(doom->lines, Linedef, i);
        meet_neighbour(line->sides[0].sector, line->sides[1].sector, &line->ends);
        meet_neighbour(line->sides[1].sector, line->sides[0].sector, &line->ends);
        bool is_by_hand;
        Moves moves = moves_of(line->special, &is_by_hand);
        if (is_by_hand && line->sides[1].sector)
            line->sides[1].sector->moves = moves;
        else if (moves != MOVES_NOT && line->tag != 0)
            by_tag[(guint16)line->tag] = (guint8)moves;
    }
    for (guint i = 0; i < doom->sectors->len; i++) {
        Sector *sector = &g_array_index(doom->sectors, Sector, i);
        Moves moves = sector->moves != MOVES_NOT ? sector->moves : by_tag[(guint16)sector->tag];
        bool opens = moves == MOVES_DOOR && sector->ceiling <= sector->floor &&
                     sector->lowest_ceiling < G_MAXINT16 &&
                     sector->lowest_ceiling - DOOR_CLEARANCE > sector->floor;
        sector->moves = opens || (moves == MOVES_LIFT && sector->lowest_floor < sector->floor)
                            ? moves
                            : MOVES_NOT;
        sector->ceiling = opens ? sector->lowest_ceiling - DOOR_CLEARANCE : sector->ceiling;
    }
}

static Glow glow_of(int special)
{
    static const guint8 flickering[] = {1, 2, 3, 4, 12, 13, 17, 0};
    if (special == 8)
        return GLOW_PULSE;
    return is_among(special, flickering) ? GLOW_FLICKER : GLOW_STEADY;
}

static bool add_region(Doom *doom, const Sector *sector)
{
    g_autoptr(GArray) edges = edges_chain(sector->edges);
    bool is_open = g_str_equal(sector->ceiling_flat.text, "F_SKY1");
    double light = MIN(1.35 * pow(MAX(sector->light, 0) / 255.0, 1.2), 1); /* as at a few paces */
    Region region = {.edges = edges,
                     .floor.z = maybe_units(sector->floor),
                     .ceiling.z = maybe_units(MAX(sector->ceiling, sector->floor)),
                     .roof = is_open ? ROOF_OPEN : ROOF_CLOSED,
                     .light = maybe_units(round(100 * light) / 100),
                     .glow = glow_of(sector->special),
                     .moves = sector->moves,
                     .travel = sector->moves == MOVES_LIFT
                                   ? (sector->lowest_floor - sector->floor) * COORD_UNIT
                                   : 0};
    if (edges->len < 3)
        return true;
    if (!doom_look(doom, "flat", sector->floor_flat.text, &region.floor.look) ||
        !doom_look(doom, "flat", is_open ? "-" : sector->ceiling_flat.text, &region.ceiling.look))
        return false;
    level_add_region(doom->reader->level, region);
    return true;
}

bool doom_add_regions(Doom *doom)
{
    find_movers(doom);
    for (guint i = 0; i < doom->sectors->len; i++) {
        if (!add_region(doom, &g_array_index(doom->sectors, Sector, i)))
            return false;
    }
    return true;
}
