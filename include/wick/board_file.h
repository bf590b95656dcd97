/* wick-io: boards in .wickboard files. Paths are UTF-8. A file that is damaged, of another kind or
 * of a newer version gives WICK_BAD_FILE, and no call here ever changes it. */
#ifndef WICK_BOARD_FILE_H
#define WICK_BOARD_FILE_H

#include <wick/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Reads a board, even while another program draws on it. It never writes. */
wick_status wick_board_load(const char *path, wick_board **out, wick_error *err);

/* Writes a whole file, in place of any board of that name, and waits for the disk. If it fails, a
 * file that was there stays as it was. WICK_BUSY: the file is open for writing. */
wick_status wick_board_save(const char *path, const wick_board *board, wick_error *err);

/* A board, and the file that follows it. It belongs to one thread at a time. */
typedef struct wick_board_file wick_board_file;

/* Opens a file for writing, or creates it. WICK_BUSY: it is open for writing already.
 * A NULL path means an unnamed board in the user's data folder: the latest that is not open, or
 * else a new one. */
wick_status wick_board_file_open(const char *path, wick_board_file **out, wick_error *err);

typedef struct wick_board_file_info {
    wick_board *board; /* It is the file's, and the same until that is closed. */
    const char *path;  /* Valid until wick_board_file_save_as. */
    bool is_unnamed;
    bool is_new;          /* There was no such file before it was opened. */
    size_t dropped_bytes; /* Of an unfinished record, which opening cut from the end. */
    const char *warning;  /* Why a later unnamed board could not be opened, or NULL. */
} wick_board_file_info;

wick_board_file_info wick_board_file_describe(const wick_board_file *file);

/* Appends the board's changes, which then outlive the process. Call it after each change, or every
 * frame: with nothing to write it only checks the file, and a thread does the waiting for the disk.
 * Only a file that was removed, or that failed to sync, is written again whole. If it fails, as on
 * a full disk, the board keeps the changes and the next call tries again. */
wick_status wick_board_file_save(wick_board_file *file, wick_error *err);

/* As wick_board_save, and goes on in the new file. An unnamed board's old file is removed, and a
 * named one's stays. If it fails, the old file is still in use. */
wick_status wick_board_file_save_as(wick_board_file *file, const char *path, wick_error *err);

/* Rewrites the file without what can be neither seen, undone nor redone, and waits for the disk.
 * Closing does so when it is worthwhile. */
wick_status wick_board_file_compact(wick_board_file *file, wick_error *err);

/* Saves, waits for the disk, and frees the file and its board, even if it fails: to keep changes
 * that may not fit, call wick_board_file_save first. Accepts NULL. */
wick_status wick_board_file_close(wick_board_file *file, wick_error *err);

#ifdef __cplusplus
}
#endif

#endif
