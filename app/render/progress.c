#include "render/progress.h"

#include <SDL3/SDL_timer.h>
#include <stdio.h>
#include <string.h>

#include "platform.h"
#include "report.h"

enum {
    BAR_WIDTH = 20,
    INTERVAL_MS = 100
};

static void show(const progress_bar *bar, uint64_t now_ms) {
    char filled[BAR_WIDTH + 1] = "";
    memset(filled, '#', bar->done * BAR_WIDTH / bar->total);
    char left[32] = "";
    if (bar->done > 0) {
        uint64_t ms = (now_ms - bar->start_ms) * (bar->total - bar->done) / bar->done;
        unsigned seconds = (unsigned)((ms + 999) / 1000);
        snprintf(left, sizeof left, ", %u:%02u left", seconds / 60, seconds % 60);
    }
    char line[80];
    snprintf(line, sizeof line, "[%-*s] %u/%u frames%s", BAR_WIDTH, filled, bar->done, bar->total,
             left);
    report_status(line);
}

progress_bar progress_start(uint32_t total) {
    progress_bar bar = {.is_shown = total > 1 && platform_is_terminal(stderr),
                        .total = total,
                        .start_ms = SDL_GetTicks()};
    if (bar.is_shown)
        show(&bar, bar.start_ms);
    return bar;
}

void progress_step(progress_bar *bar) {
    uint64_t now = SDL_GetTicks();
    bar->done++;
    if (bar->is_shown && (now >= bar->next_ms || bar->done == bar->total)) {
        show(bar, now);
        bar->next_ms = now + INTERVAL_MS;
    }
}

void progress_end(const progress_bar *bar) {
    if (bar->is_shown)
        report_status("");
}
