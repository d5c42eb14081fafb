/* Of Doom's things, the first player's start and the scenery. */
#include "doom.h"

enum { THING_SIZE = 10, PLAYER_ONE = 1, ONLY_IN_MULTIPLAYER = 16, MOST_HUNG = 2000 };

/* A sprite's name and its frames. One that begins with ^ hangs from the ceiling. */
static const char *sprite_of(int type)
{
    static const struct {
        int type;
        const char *sprite;
    } scenery[] = {
        {2035, "BAR1AB"}, {70, "FCANABC"},  {2028, "COLUA"},   {85, "TLMPABCD"},  {86, "TLP2ABCD"},
        {34, "CANDA"},    {35, "CBRAA"},    {44, "TBLUABCD"},  {45, "TGRNABCD"},  {46, "TREDABCD"},
        {55, "SMBTABCD"}, {56, "SMGTABCD"}, {57, "SMRTABCD"},  {48, "ELECA"},     {30, "COL1A"},
        {31, "COL2A"},    {32, "COL3A"},    {33, "COL4A"},     {36, "COL5AB"},    {37, "COL6A"},
        {41, "CEYEABCB"}, {42, "FSKUABC"},  {43, "TRE1A"},     {54, "TRE2A"},     {47, "SMITA"},
        {25, "POL1A"},    {26, "POL6AB"},   {27, "POL4A"},     {28, "POL2A"},     {29, "POL3AB"},
        {24, "POL5A"},    {10, "PLAYW"},    {12, "PLAYW"},     {15, "PLAYN"},     {18, "POSSL"},
        {19, "SPOSL"},    {20, "TROOM"},    {21, "SARGN"},     {22, "HEADL"},     {79, "POB1A"},
        {80, "POB2A"},    {81, "BRS1A"},    {49, "^GOR1ABCB"}, {63, "^GOR1ABCB"}, {50, "^GOR2A"},
        {59, "^GOR2A"},   {51, "^GOR3A"},   {61, "^GOR3A"},    {52, "^GOR4A"},    {60, "^GOR4A"},
        {53, "^GOR5A"},   {62, "^GOR5A"},   {73, "^HDB1A"},    {74, "^HDB2A"},    {75, "^HDB3A"},
        {76, "^HDB4A"},   {77, "^HDB5A"},   {78, "^HDB6A"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(scenery); i++) {
        if (scenery[i].type == type)
            return scenery[i].sprite;
    }
    return NULL;
}

static Coord headroom_at(const Level *level, Point at)
{
    for (int i = level_region_count(level) - 1; i >= 0; i--) {
        const Region *region = level_region(level, i);
        if (region_contains(region, at))
            return region->ceiling.z.value - region->floor.z.value;
    }
    return 0;
}

bool doom_add_things(Doom *doom)
{
    const Lump *lump = doom->things;
    Level *level = doom->reader->level;
    int hung = 0;
    for (size_t at = 0; at + THING_SIZE <= lump->size; at += THING_SIZE) {
        Thing thing = {
            .at = {lump_i16(lump, at) * COORD_UNIT, lump_i16(lump, at + 2) * COORD_UNIT}};
        const char *sprite =
            lump_u16(lump, at + 8) & ONLY_IN_MULTIPLAYER ? NULL : sprite_of(lump_i16(lump, at + 6));
        Look look;
        if (lump_i16(lump, at + 6) == PLAYER_ONE) {
            level->has_start = true;
            level->start = thing.at;
            level->heading = lump_i16(lump, at + 4) * COORD_UNIT;
        }
        if (!sprite || !wad_find(doom->wad->others, "PLAYPAL"))
            continue;
        if (!doom_look(doom, "sprite", sprite + (sprite[0] == '^'), &look))
            return false;
        thing.image = look.image;
        if (sprite[0] == '^' && hung++ < MOST_HUNG)
            thing.lift = MAX(headroom_at(level, thing.at) -
                                 reader_asset(doom->reader, look.image)->shape.height,
                             0);
        if (!reader_thing(doom->reader, thing))
            return false;
    }
    return true;
}
