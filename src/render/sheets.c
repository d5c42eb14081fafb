/* What can be read off a sight's sheets without drawing their textures. */
#include "dedale/render/textured.h"

#define GLOW_RATE 30.0
#define CAPTION_REACH 1.6 /* in heights of a wall */

static void fill_spans(Frame frame, const Sheet *sheet, uint32_t value)
{
    for (int i = 0; i < STRIP; i++) {
        uint32_t *column = &frame.pixels[sheet->strip * STRIP + i];
        for (ptrdiff_t y = sheet->spans.top[i]; y < sheet->spans.bottom[i]; y++)
            column[y * frame.stride] = value;
    }
}

static void draw_numbers(Frame frame, const World *world, const Sight *sight, const GArray *sheets)
{
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheet_at(sheets, i);
        if (sheet->kind == SHEET_WALL) {
            int fragment = sight_trapezoid(sight, sheet->index)->fragment;
            fill_spans(frame, sheet, (uint32_t)world_wall_number(world, fragment));
        } else if (sheet->kind != SHEET_SPRITE) {
            fill_spans(frame, sheet, 0);
        }
    }
}

void textured_draw_numbers(Frame frame, const World *world, const Sight *sight)
{
    draw_numbers(frame, world, sight, sight->solids);
    draw_numbers(frame, world, sight, sight->veils);
}

const char *sight_caption(const Sight *sight)
{
    const char *caption = NULL;
    int least = sight->camera.width / 5;
    for (guint i = 0; i < sight->veils->len; i++) {
        const Sheet *sheet = sheet_at(sight->veils, i);
        const Figure *figure =
            sheet->kind == SHEET_SPRITE ? &sight_sprite(sight, sheet->index)->figure : NULL;
        int aside = ABS(sheet->strip * STRIP - sight->camera.width / 2);
        if (figure && figure->caption && aside < least &&
            vec_distance(figure->at, sight->camera.pose.at) <
                CAPTION_REACH * MAX(sight->stage.world->scale.height, figure->size.x)) {
            caption = figure->caption;
            least = aside;
        }
    }
    return caption;
}

static const Asset *asset_of(const World *world, const Sight *sight, const Sheet *sheet)
{
    switch (sheet->kind) {
    case SHEET_WALL:
        return sight_trapezoid(sight, sheet->index)->face.material.asset;
    case SHEET_SPRITE:
        return sight_sprite(sight, sheet->index)->figure.is_still
                   ? NULL
                   : sight_sprite(sight, sheet->index)->figure.asset;
    case SHEET_FLAT:
        return world_flat(world, sheet->index)->material.asset;
    default:
        return level_asset(world->level, world->level->looks[LOOK_SKY].image);
    }
}

double textured_frame_rate(const World *world, const Sight *sight, bool sprites_only)
{
    double rate = 0;
    for (guint i = 0; i < sight->solids->len + sight->veils->len; i++) {
        const Sheet *sheet = i < sight->veils->len ? sheet_at(sight->veils, i)
                                                   : sheet_at(sight->solids, i - sight->veils->len);
        const Asset *asset =
            sprites_only && sheet->kind != SHEET_SPRITE ? NULL : asset_of(world, sight, sheet);
        if (asset && asset_image(asset)->frames > 1)
            rate = MAX(rate, asset_frames_per_second(asset));
        int lit_as = sheet->kind == SHEET_FLAT ? sheet->index : sheet->lit_as;
        if (world_flat(world, lit_as)->light.glow != GLOW_STEADY)
            rate = MAX(rate, GLOW_RATE);
    }
    return rate;
}
