/* Compiled once for each instruction set. A tile is done in square blocks of LANES pixels a side.
 *
 * Nothing is gathered. Mipmaps keep a step to a texel or less, so the texels of LANES pixels in a
 * line are in a small window: it is loaded whole, and permuted. */
#include "kernel.h"

#include "dedale/base/pixel_lanes.h"

/* A vector whose lanes are wanted one by one. */
typedef union {
    Words all;
    uint32_t at[LANES];
} Table;

/* Keeps it in memory, where a lane costs a load; taking one from a register costs shuffles. */
ALWAYS_INLINE void table_set(Table *table, Words values)
{
    table->all = values;
    __asm__("" : "+m"(*table));
}

ALWAYS_INLINE Words light(Words texels, Words gain, Words glow)
{
    return pixels_add(pixels_scale(texels, gain), glow);
}

ALWAYS_INLINE Words blend(Words under, Words texels, Words gain, Words glow)
{
    Words alpha = (texels >> 24) * 0x01010101;
    return pixels_add(light(texels, gain, pixels_scale(glow, alpha)),
                      under - pixels_scale(under, alpha));
}

/* The part of a tile that is being filled. */
typedef struct {
    uint32_t *pixels;
    int stride, y;
    bool whole;
    Ints top, bottom;
} Block;

ALWAYS_INLINE Block block_of(const Tile *tile, int left, int top, bool whole)
{
    Block block = {
        tile->pixels + top * tile->stride + left, tile->stride, tile->y + top, whole, {0}, {0}};
    if (!whole) {
        block.top = ints_widen(&tile->spans->top[left]);
        block.bottom = ints_widen(&tile->spans->bottom[left]);
    }
    return block;
}

ALWAYS_INLINE Mask block_mask(const Block *block, int row)
{
    return mask_between(block->top, block->y + row, block->bottom);
}

ALWAYS_INLINE void block_store(const Block *block, int row, Words pixels)
{

    if (block->whole)
        words_store(block->pixels + row * block->stride, pixels);
    else
        words_store_where(block->pixels + row * block->stride, block_mask(block, row), pixels);
}

/* Each column is one window of texels. Turning the square over makes rows of them. */
ALWAYS_INLINE void fill_upright(Block block, const Upright *upright, int left, bool see_through)
{
    const Track *track = &upright->v;
    Words v = words_load(&track->origin[left]) + words_load(&track->step[left]) * (uint32_t)block.y;
    Table window, within;
    table_set(&window, words_load(&upright->start[left]) +
                           (v >> KERNEL_FRACTION & words_load(&track->wrap[left])));
    table_set(&within, v & (KERNEL_ONE - 1));
    Words square[LANES];
    UNROLLED for (int column = 0; column < LANES; column++)
    {
        Words places = within.at[column] + LANE_NUMBERS * track->step[left + column];
        square[column] = words_pick(upright->texels + window.at[column], places >> KERNEL_FRACTION);
    }
    words_transpose(square);

    Words gain = words_load(&upright->lighting.gain[left]);
    Words glow = words_load(&upright->lighting.glow[left]);
    UNROLLED for (int row = 0; row < LANES; row++)
    {
        if (see_through) {
            Words under =
                words_load_where(block.pixels + row * block.stride, block_mask(&block, row));
            block_store(&block, row, blend(under, square[row], gain, glow));
        } else {
            block_store(&block, row, light(square[row], gain, glow));
        }
    }
}

/* Along one axis of the texture, for each row: returns where its window starts, and sets its first
 * pixel's place `within` that. */
ALWAYS_INLINE Words find_windows(const Track *track, int top, int x, Table *within)
{
    Words step = words_load(&track->step[top]);
    Words back = (step & (Words)((Ints)step >> 31)) * (LANES - 1);
    Words lowest = words_load(&track->origin[top]) + step * (uint32_t)x + back;
    table_set(within, (lowest & (KERNEL_ONE - 1)) - back);
    return lowest >> KERNEL_FRACTION & words_load(&track->wrap[top]);
}

/* Each row crosses a few columns of texels, with a window in each. */
ALWAYS_INLINE void fill_lying(Block block, const Lying *lying, int x, int top, uint32_t columns)
{
    Table window, u, v;
    table_set(&window, words_load(&lying->start[top]) +
                           find_windows(&lying->u, top, x, &u) * words_load(&lying->stride[top]) +
                           find_windows(&lying->v, top, x, &v));
    const uint32_t *texels = lying->texels;
    for (int row = 0; row < LANES; row++) {
        if (!block.whole && !mask_any(block_mask(&block, row)))
            continue;
        Words across = u.at[row] + LANE_NUMBERS * lying->u.step[top + row];
        Words down = v.at[row] + LANE_NUMBERS * lying->v.step[top + row];
        Words picked = words_pick_among(texels + window.at[row], lying->stride[top + row], columns,
                                        across >> KERNEL_FRACTION, down >> KERNEL_FRACTION);
        block_store(&block, row,
                    light(picked, words_all(lying->lighting.gain[top + row]),
                          words_all(lying->lighting.glow[top + row])));
    }
}

enum { BLOCKS_ACROSS = TILE / LANES, BLOCKS = BLOCKS_ACROSS * BLOCKS_ACROSS };

static void draw_upright(const Tile *tile, const Upright *upright)
{
    for (int i = 0; i < BLOCKS; i++) {
        int left = i % BLOCKS_ACROSS * LANES, top = i / BLOCKS_ACROSS * LANES;
        if (tile->spans)
            fill_upright(block_of(tile, left, top, false), upright, left, false);
        else
            fill_upright(block_of(tile, left, top, true), upright, left, false);
    }
}

static void draw_veil(const Tile *tile, const Upright *upright)
{
    for (int i = 0; i < BLOCKS; i++) {
        int left = i % BLOCKS_ACROSS * LANES, top = i / BLOCKS_ACROSS * LANES;
        fill_upright(block_of(tile, left, top, false), upright, left, true);
    }
}

ALWAYS_INLINE void fill_tile_lying(const Tile *tile, const Lying *lying, bool whole,
                                   uint32_t columns)
{
    for (int i = 0; i < BLOCKS; i++) {
        int left = i % BLOCKS_ACROSS * LANES, top = i / BLOCKS_ACROSS * LANES;
        fill_lying(block_of(tile, left, top, whole), lying, tile->x + left, top, columns);
    }
}

/* The usual numbers of columns each get a loop of their own, unrolled. */
static void draw_lying(const Tile *tile, const Lying *lying)
{
    uint32_t columns = (KERNEL_ONE - 1 + lying->widest_step * (LANES - 1)) / KERNEL_ONE + 1;
    if (tile->spans || columns > 4)
        fill_tile_lying(tile, lying, !tile->spans, columns);
    else if (columns == 4)
        fill_tile_lying(tile, lying, true, 4);
    else if (columns == 3)
        fill_tile_lying(tile, lying, true, 3);
    else
        fill_tile_lying(tile, lying, true, 2);
}

const Kernel LANES_NAME(kernel) = {draw_upright, draw_veil, draw_lying};
