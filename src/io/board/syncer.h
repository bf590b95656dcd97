/* A thread that waits for the disk, so that drawing need not. */
#ifndef WK_IO_BOARD_SYNCER_H
#define WK_IO_BOARD_SYNCER_H

typedef struct wk_syncer wk_syncer;

/* NULL if there is no memory or thread for it. */
wk_syncer *wk_syncer_start(int descriptor);

/* Syncs what is left, and frees it. Returns as wk_syncer_failure does. */
int wk_syncer_stop(wk_syncer *syncer);

/* Turns to a file that is on the disk already. The last one may then be closed. */
void wk_syncer_follow(wk_syncer *syncer, int descriptor);

/* These two never wait. */
void wk_syncer_note_write(wk_syncer *syncer);

/* The errno of a sync of this file that failed, or 0. A later one that succeeds proves nothing,
 * since the system may have dropped what it could not write. */
int wk_syncer_failure(wk_syncer *syncer);

#endif
