/* A game in real time, alone or with others, from its loading to its last screen. No toolkit. */
#pragma once

#include "dedale/editor/job.h"
#include "dedale/game/bot.h"
#include "dedale/game/campaign.h"
#include "dedale/net/client.h"
#include "dedale/play/records.h"
#include "dedale/play/trail.h"
#include "dedale/render/view.h"

/* With others, the game goes on during a pause. */
typedef enum {
    PLAY_LOADING,
    PLAY_READY,
    PLAY_RUNNING,
    PLAY_PAUSED,
    PLAY_OVER,
    PLAY_FAILED
} PlayPhase;

typedef enum { GUIDE_NONE, GUIDE_SHOWS, GUIDE_WALKS } Guide;
typedef enum { CHART_CORNER, CHART_WHOLE, CHART_MINDS, CHART_KINDS } Chart;

/* A level to play alone. */
typedef struct {
    Level *level;
    LevelScale scale;
    char *name;
    char *folder; /* of the levels beside it: a path, or resource:/// and that of a resource */
    char *records_path;
    uint64_t seed;
} Venue;

/* Where to meet others. With a level to host, the place is the address to listen on. */
typedef struct {
    Level *level;
    char *place, *code, *name;
    int port;
} Meeting;

typedef struct Party Party;

typedef struct {
    PlayPhase phase;
    char *failure;
    Job *job;
    double lag;
    Chart chart;
    Guide guide;
    Bot bot;
    GHashTable *trails; /* by world */

    Venue venue; /* these are for a game alone */
    Campaign campaign;
    Walker before;
    char *records_key;
    Records records;
    bool was_walked; /* by the guide, so that its time does not count */

    Party *party; /* and these for one with others */
    Client *client;
    bool is_guest;
    char *invitation; /* what others need to join, if this is the host */
} Play;

/* These take what their argument holds. */
Play *play_alone(Venue venue);
Play *play_together(Meeting meeting);
void play_free(Play *play);

/* The same level from its beginning; with what was scattered, perhaps, in other places. */
Play *play_again(const Play *play, bool scatters);

/* NULL while there is none. */
const GameState *play_state(const Play *play);
int play_self(const Play *play);
double play_fraction(const Play *play);

/* Returns how many ticks there were. */
int play_advance(Play *play, GameCommand command, double seconds);

void play_turn(Play *play, Vec degrees);
void play_set_paused(Play *play, bool paused);
void play_next_guide(Play *play);

Trail *play_trail(const Play *play);

/* What its player now sees, which goes on the trail. `camera` gives the size and the field. */
Sight *play_look(Play *play, Camera camera, ViewMode mode);
