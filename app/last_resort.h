/* What the command does when it cannot go on: wgpu-native aborts if the device fails at certain
 * moments, and nothing can stop a shader that never ends. */
#ifndef APP_LAST_RESORT_H
#define APP_LAST_RESORT_H

/* From now on an abort is reported under this name, even while drivers are muted. */
void last_resort_listen(const char *name);

/* It runs once, after the report and before the end. The main thread is then stuck in a call to the
 * GPU, so it must make none. NULL takes it back. */
typedef void last_act(void *user);
void last_resort_plan(last_act *planned, void *user);

/* Gives up on the GPU unless this is called again within so many seconds. 0 sets no limit. */
void last_resort_allow(int seconds);

/* For a last act. Replaces this process with a new run of the command, with this option ahead of
 * the others. `words` is as in app_options. Returns only if it fails. */
void last_resort_restart(char **words, const char *option);

#endif
