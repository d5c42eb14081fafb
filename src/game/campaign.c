#include "dedale/game/campaign.h"

static void visit_free(void *data)
{
    Visit *visit = data;
    game_clear(&visit->state);
    atlas_free(visit->atlas);
    g_free(visit->name);
    g_free(visit);
}

Campaign campaign_new(uint64_t seed)
{
    return (Campaign){g_ptr_array_new_with_free_func(visit_free), NULL, seed};
}

void campaign_clear(Campaign *campaign)
{
    g_clear_pointer(&campaign->visits, g_ptr_array_unref);
    campaign->now = NULL;
}

static Visit *find_visit(const Campaign *campaign, const char *name)
{
    for (guint i = 0; name && i < campaign->visits->len; i++) {
        if (g_str_equal(((Visit *)campaign->visits->pdata[i])->name, name))
            return campaign->visits->pdata[i];
    }
    return NULL;
}

/* One comes out of the exit that leads back, if there is one, facing as that does. */
static void arrive(Campaign *campaign, Visit *visit)
{
    const Visit *from = campaign->now;
    const World *world = visit->atlas->world;
    GameState *state = &visit->state;
    Stage stage = machinery_stage(&state->machinery, world, 0);
    Player *player = &state->players[0];
    unsigned keys = player->keys;
    campaign->now = visit;
    state->outcome = OUTCOME_NONE;
    if (!from)
        return;
    Player before = from->state.players[0];
    game_join(state, 0);
    player->keys = keys;
    player->score = before.score;
    player->lives = before.lives;
    for (int i = 0; i < level_thing_count(world->level); i++) {
        const Thing *exit = level_thing(world->level, i);
        const Visit *beyond = exit->kind == THING_EXIT ? find_visit(campaign, exit->text) : NULL;
        const Figure *figure = world_figure(world, i);
        state->done[i] |= beyond != NULL;
        if (beyond == from)
            player->walker = walker_standing(&stage, (Pose){figure->at, figure->heading},
                                             stage_foot(&stage, figure));
    }
}

void campaign_enter(Campaign *campaign, const char *name, Atlas *atlas)
{
    Visit *visit = g_new(Visit, 1);
    *visit = (Visit){g_strdup(name), atlas, game_begin(atlas, RULES_HUNT, campaign->seed)};
    g_ptr_array_add(campaign->visits, visit);
    arrive(campaign, visit);
}

const char *campaign_follow_exit(Campaign *campaign)
{
    const Visit *now = campaign->now;
    if (now->state.outcome != OUTCOME_LEFT)
        return NULL;
    const char *name = level_thing(now->atlas->world->level, now->state.exit)->text;
    Visit *next = find_visit(campaign, name);
    if (next)
        arrive(campaign, next);
    return next ? NULL : name;
}

int64_t campaign_ticks(const Campaign *campaign)
{
    int64_t ticks = 0;
    for (guint i = 0; i < campaign->visits->len; i++)
        ticks += ((const Visit *)campaign->visits->pdata[i])->state.clock;
    return ticks;
}
