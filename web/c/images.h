/* The page's images. Their pixels are kept, for the next device. */
#ifndef WEB_IMAGES_H
#define WEB_IMAGES_H

#include "viewer.h"

wick_status images_upload(void);

/* Numbers start at 1, and are never used again. One that is not in use gives a null id. */
wick_image images_find(uint32_t number);

#endif
