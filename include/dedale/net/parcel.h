/* A level as it is sent: its text without comments or names of files, and the pixels of the images
 * that it uses. Neither side opens a file for it, and the receiver runs no image decoder. */
#pragma once

#include "dedale/base/error.h"
#include "dedale/base/progress.h"
#include "dedale/level/level.h"

GBytes *parcel_pack(const Level *level);
Level *parcel_unpack(GBytes *parcel, Progress *progress, GError **error);

/* With zlib. The second refuses what would grow past the limit. */
GBytes *parcel_squeeze(GBytes *parcel, GError **error);
GBytes *parcel_swell(GBytes *squeezed, GError **error);
