/* Linked into an edited program, in place of the library's ways to open a file. It may read
   any file, and write only in its scratch folder. At any other it ends. */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int open_harmless(const char *path, const char *mode) {
    if (mode[0] == 'r' && !strchr(mode, '+')) return open(path, O_RDONLY);
    if (strpbrk(path, "/\\:") && strncmp(path, "/dev/std", 8) != 0) _exit(1);
    return open(path, O_RDWR | O_CREAT | (mode[0] == 'w' ? O_TRUNC : O_APPEND), 0600);
}

FILE *fopen(const char *path, const char *mode) {
    const int descriptor = open_harmless(path, mode);
    return descriptor < 0 ? NULL : fdopen(descriptor, mode);
}

/* As with the library's, a stream is closed even if the new file cannot be opened. */
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (!path) return stream;
    const int descriptor = open_harmless(path, mode);
    fflush(stream);
    if (descriptor >= 0 && dup2(descriptor, fileno(stream)) >= 0) return stream;
    close(fileno(stream));
    return NULL;
}

/* GCC's streams open their files by these names. */
#if defined(__GLIBC__) || defined(__MINGW32__)
FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }
FILE *freopen64(const char *path, const char *mode, FILE *stream) { return freopen(path, mode, stream); }
#endif

#ifdef __MINGW32__
static FILE *refuse_wide_path(const wchar_t *path, const wchar_t *mode) {
    (void)path, (void)mode;
    _exit(1);
}

/* This one is called through a pointer, which would come from the system's library. */
FILE *(*__MINGW_IMP_SYMBOL(_wfopen))(const wchar_t *, const wchar_t *) = refuse_wide_path;
#endif
