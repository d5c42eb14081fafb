/* Walls to text and back, for cutting, copying and pasting. */
#include "dedale/editor/edits.h"

#include "dedale/base/words.h"
#include "dedale/formats/formats.h"
#include "dedale/level/reshape.h"

enum { MOST_SHIFTS = 100 };

/* Images are named from here, since the clipboard does not say which level it came from. */
#define FOLDER "/"

static AssetId carry_image(Level *to, const Level *from, AssetId image, AssetId *carried)
{
    if (image != ASSET_NONE && carried[image] == ASSET_NONE)
        carried[image] = level_adopt_asset(to, level_asset(from, image));
    return carried[image];
}

/* `carried` holds the ids in `to` of the images of `from` that have been brought over. */
static void carry_wall(Level *to, const Level *from, Wall wall, AssetId *carried)
{
    wall.front = carry_image(to, from, wall.front, carried);
    wall.back = carry_image(to, from, wall.back, carried);
    WallDetail detail = *wall_detail(from, &wall);
    for (int i = 0; i < 2; i++) {
        detail.sides[i].lower = carry_image(to, from, detail.sides[i].lower, carried);
        detail.sides[i].upper = carry_image(to, from, detail.sides[i].upper, carried);
    }
    wall.detail = wall.detail != 0 ? level_add_detail(to, &detail) : 0;
    level_add_wall_like(to, wall.segment, wall);
}

static Level *selection_as_level(const Editor *editor)
{
    Level *copy = level_new();
    const Level *level = document_committed(editor->document);
    AssetId carried[LEVEL_ASSET_LIMIT + 1] = {0};
    for (int i = 0; i < selection_count(&editor->selection); i++)
        carry_wall(copy, level, *level_find(level, selection_wall(&editor->selection, i)), carried);
    return copy;
}

typedef struct {
    const Level *walls;
    GString *text;
} Copying;

static bool write_walls(void *data, G_GNUC_UNUSED GError **error)
{
    Copying *copying = data;
    copying->text = level_has_looks(copying->walls) || level_has_relief(copying->walls)
                        ? formats_maze_text(copying->walls, FOLDER)
                        : formats_rows_text(copying->walls);
    return true;
}

char *edit_copy(const Editor *editor)
{
    g_autoptr(Level) walls = selection_as_level(editor);
    Copying copying = {walls, NULL};
    chore_run(editor, (Chore){N_("Copying"), write_walls, &copying}, NULL);
    return g_string_free(copying.text, FALSE);
}

static bool has_wall(const Level *level, const Segment *segment)
{
    for (WallCursor at = level_walls_near(level, segment_box(segment)); wall_cursor_next(&at);) {
        if (segment_equal(&at.wall->segment, segment))
            return true;
    }
    return false;
}

/* Far enough that the copy does not hide under its original or under the last copy. */
static Transform shift_to_show(const Editor *editor, const Level *walls)
{
    Segment first = level_wall(walls, 0)->segment;
    Transform step = transform_shift((Point){editor_grid(editor), -editor_grid(editor)}),
              total = transform_shift((Point){0, 0});
    for (int i = 0; i < MOST_SHIFTS && has_wall(editor_level(editor), &first) &&
                    transform_segment(&step, &first);
         i++)
        total.shift = point_add(total.shift, step.shift);
    return total;
}

typedef struct {
    Level *level;
    const Level *walls;
    Transform shift;
} Adding;

static bool carry_walls(void *data, GError **error)
{
    const Adding *adding = data;
    AssetId carried[LEVEL_ASSET_LIMIT + 1] = {0};
    for (WallCursor at = level_walls(adding->walls); wall_cursor_next(&at);) {
        Wall wall = *at.wall;
        if (!transform_segment(&adding->shift, &wall.segment))
            return error_set(error, DEDALE_ERROR_LIMIT,
                             "The copy would pass the limit of ±10,000,000.");
        carry_wall(adding->level, adding->walls, wall, carried);
    }
    return true;
}

static bool add_walls(Editor *editor, const Level *walls, const char *name, GError **error)
{
    if (walls->wall_count == 0)
        return error_set(error, DEDALE_ERROR_INPUT, "There are no walls to add.");
    gesture_set_tool(editor, TOOL_SELECT);

    g_autoptr(Level) level = level_copy(editor_level(editor));
    WallId first_new = level->next_id;
    Adding adding = {level, walls, shift_to_show(editor, walls)};
    if (!chore_run_for_step(editor, (Chore){N_("Copying"), carry_walls, &adding}, error))
        return false;
    if (editor_commit(editor, g_steal_pointer(&level), name)) {
        editor_select_from(editor, first_new, false);
        editor_show(editor, selection_bounds(&editor->selection, editor_level(editor)));
    }
    return true;
}

typedef struct {
    const char *text;
    Reading *reading;
} Pasting;

static bool read_walls(void *data, GError **error)
{
    Pasting *pasting = data;
    pasting->reading = formats_parse_as("clipboard", (Span){pasting->text, strlen(pasting->text)},
                                        (ReadOptions){.folder = FOLDER}, NULL, error);
    return pasting->reading != NULL;
}

bool edit_paste(Editor *editor, const char *text, GError **error)
{
    Pasting pasting = {text, NULL};
    chore_run(editor, (Chore){N_("Reading"), read_walls, &pasting}, error);
    g_autoptr(Reading) reading = pasting.reading;
    if (!reading || !add_walls(editor, reading->level, N_("Paste"), error))
        return false;
    for (guint i = 0; i < reading->notes->len; i++)
        editor_tell(editor, reading->notes->pdata[i]);
    return true;
}

bool edit_duplicate(Editor *editor, GError **error)
{
    g_autoptr(Level) copy = selection_as_level(editor);
    return add_walls(editor, copy, N_("Duplicate"), error);
}
