/* Preloaded, it fails every pwrite for as long as the current folder has a file called "full".
 * A limit on the size of files will not do: lavapipe keeps its memory in one. */
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
ssize_t pwrite(int descriptor, const void *data, size_t size, off_t offset) {
    if (access("full", F_OK) != 0)
        return syscall(SYS_pwrite64, descriptor, data, size, offset);
    errno = ENOSPC;
    return -1;
}
