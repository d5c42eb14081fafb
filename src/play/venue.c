/* Getting the levels of a game alone ready, off the main thread. */
#include "parts.h"

#include "dedale/formats/formats.h"
#include "dedale/game/course.h"

#include <gio/gio.h>

#define RESOURCE "resource://"

typedef struct {
    Atlas *atlas;
    char *name, *key;
} Ready;

static Venue venue_copy(Venue venue)
{
    return (Venue){level_ref(venue.level),       venue.scale,
                   g_strdup(venue.name),         g_strdup(venue.folder),
                   g_strdup(venue.records_path), venue.seed};
}

void venue_clear(Venue *venue)
{
    g_clear_pointer(&venue->level, level_unref);
    g_free(venue->name);
    g_free(venue->folder);
    g_free(venue->records_path);
}

static void venue_free(void *venue)
{
    venue_clear(venue);
    g_free(venue);
}

static void ready_free(void *data)
{
    Ready *ready = data;
    atlas_free(ready->atlas);
    g_free(ready->name);
    g_free(ready->key);
    g_free(ready);
}

static Reading *read_beside(const Venue *venue, Progress *progress, GError **error)
{
    g_autofree char *path = g_strconcat(venue->folder, "/", venue->name, NULL);
    if (!g_str_has_prefix(path, RESOURCE))
        return formats_read(path, (ReadOptions){0}, progress, error);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path + strlen(RESOURCE), 0, NULL);
    if (bytes)
        return formats_parse(venue->name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                             progress, error);
    error_put(error, DEDALE_ERROR_IO, "“%s” is not beside this level, which has not been saved.",
              venue->name);
    return NULL;
}

static void *prepare(void *input, Progress *progress, GError **error)
{
    const Venue *venue = input;
    g_autoptr(Reading) reading = venue->level ? NULL : read_beside(venue, progress, error);
    const Level *level = reading ? reading->level : venue->level;
    Atlas *atlas = level ? course_new(level, reading ? level_scale(level) : venue->scale,
                                      RULES_HUNT, venue->seed, progress, error)
                         : NULL;
    if (!atlas)
        return NULL;
    Ready ready = {atlas, g_strdup(venue->name), reading ? NULL : records_key(level, venue->seed)};
    return g_memdup2(&ready, sizeof ready);
}

static void deliver(void *result, const GError *error, void *owner)
{
    Play *play = owner;
    Ready *ready = result;
    play->job = NULL;
    if (!ready) {
        play_fail(play, error->message);
        return;
    }
    play->phase = ready->key ? PLAY_READY : PLAY_RUNNING;
    if (ready->key) {
        play->records_key = g_steal_pointer(&ready->key);
        play->records = records_read(play->venue.records_path, play->records_key);
    }
    campaign_enter(&play->campaign, ready->name, g_steal_pointer(&ready->atlas));
    play->before = play_state(play)->players->walker;
    ready_free(ready);
}

void venue_load(Play *play, const char *name)
{
    static const JobKind preparing = {prepare, venue_free, ready_free, deliver};
    Venue venue = venue_copy(play->venue);
    if (name) {
        g_clear_pointer(&venue.level, level_unref);
        g_free(venue.name);
        venue.name = g_strdup(name);
    }
    play->phase = PLAY_LOADING;
    play->job = job_start(&preparing, g_memdup2(&venue, sizeof venue), play);
}

Play *play_alone(Venue venue)
{
    Play *play = play_new();
    play->venue = venue;
    play->campaign.seed = venue.seed;
    venue_load(play, NULL);
    return play;
}

Play *play_again(const Play *play, bool scatters)
{
    Venue venue = venue_copy(play->venue);
    venue.seed += scatters && course_is_scattered(venue.level, RULES_HUNT);
    return play_alone(venue);
}
