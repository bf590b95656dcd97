/* What the command asks about the adapter in use. */
#ifndef APP_ADAPTER_H
#define APP_ADAPTER_H

#include <string.h>
#include <wick/wick.h>

static inline bool is_software(const wick_context *ctx) {
    return strcmp(wick_get_device_info(ctx).adapter_info.kind, "software") == 0;
}

#endif
