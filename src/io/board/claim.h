/* The sole right to write a board's file. It is a lock on the file itself, so it holds under every
 * name that the file has, and dies with the process. */
#ifndef WK_IO_BOARD_CLAIM_H
#define WK_IO_BOARD_CLAIM_H

#include <wick/board.h>

typedef struct wk_claim {
    char *path;   /* As given, for messages. */
    char *target; /* Absolute, and past any links. */
    int descriptor;
    bool is_new; /* Claiming made the file. */
} wk_claim;

/* Opens a file or makes an empty one, and locks it. Fails with WICK_BUSY if it is claimed. */
wick_status wk_claim_file(const char *path, wk_claim *out, wick_error *err);
void wk_release_claim(wk_claim *claim);

/* Releases it, and removes the file if claiming made it. */
void wk_abandon_claim(wk_claim *claim);

/* Removes the file, if its name still leads to it. */
void wk_remove_claimed(const wk_claim *claim);

/* Puts a whole, compact file in the claimed one's place, and locks it before it has that name. If
 * it succeeds, `descriptor` is the new file's, and the old one is the caller's to close. */
wick_status wk_rewrite_claimed(const wk_claim *claim, const wick_board *board, int *descriptor,
                               wick_error *err);

/* Waits until the file's name is on the disk, where the file system can say. */
void wk_sync_claimed_name(const wk_claim *claim);

#endif
