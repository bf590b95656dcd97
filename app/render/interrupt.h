/* Leaving nothing behind when SIGINT, SIGTERM or SIGHUP ends the command. It still ends by that
 * signal, and at once, even in the middle of a slow frame or a blocked write. */
#ifndef APP_RENDER_INTERRUPT_H
#define APP_RENDER_INTERRUPT_H

/* A signal that was ignored, as under nohup, stays so. */
void interrupt_listen(void);

/* Between these calls, which must not nest, a signal waits. Any thread may make them. */
void interrupt_defer(void);
void interrupt_allow(void);

/* What a signal must kill and remove: 0 and NULL for nothing. Call it while signals are deferred.
 */
void interrupt_cleans(long child, const char *file);

#endif
