/* What the server and the client both do with ENet. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/net/messages.h"

#include <enet/enet.h>

/* Why a connection ends, as the server tells it. */
typedef enum {
    PARTING_UNSAID,
    PARTING_CODE,
    PARTING_VERSION,
    PARTING_FULL,
    PARTING_BUSY,
    PARTING_QUIT,
    PARTING_NONSENSE
} Parting;

enum { LINK_CHANNELS = 3 };

/* `address` is NULL for a client. NULL if it cannot listen there. */
ENetHost *link_open(const ENetAddress *address, int peers);

/* Gives up on a peer that has not answered for some seconds. */
void link_set_patience(ENetPeer *peer);

/* Returns the packet while ENet has it, or NULL. */
ENetPacket *link_send(ENetPeer *peer, Message *message);
