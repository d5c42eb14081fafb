#include "link.h"

enum { PATIENCE_MS = 6000 };

ENetHost *link_open(const ENetAddress *address, int peers)
{
    ENetHost *host = enet_initialize() == 0
                         ? enet_host_create(address, (size_t)peers, LINK_CHANNELS, 0, 0)
                         : NULL;
    if (!host)
        return NULL;
    host->checksum = enet_crc32;
    host->maximumPacketSize = 2 * NET_PIECE_SIZE; /* either way */
    host->maximumWaitingData = (address ? 1 : 64) * host->maximumPacketSize;
    return host;
}

/* ENet would answer a varying delay by dropping packets itself. */
void link_set_patience(ENetPeer *peer)
{
    enet_peer_timeout(peer, 0, PATIENCE_MS, PATIENCE_MS);
    if (peer->state == ENET_PEER_STATE_CONNECTED)
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

/* The level has a channel of its own, so that nothing waits behind it. */
ENetPacket *link_send(ENetPeer *peer, Message *message)
{
    bool is_fleeting = message->kind == MESSAGE_ORDERS || message->kind == MESSAGE_SNAPSHOT;
    g_autoptr(GByteArray) bytes = message_encode(message);
    ENetPacket *packet =
        enet_packet_create(bytes->data, bytes->len, is_fleeting ? 0 : ENET_PACKET_FLAG_RELIABLE);
    if (enet_peer_send(peer, is_fleeting ? 2 : message->kind == MESSAGE_PIECE, packet) == 0)
        return packet;
    enet_packet_destroy(packet);
    return NULL;
}
