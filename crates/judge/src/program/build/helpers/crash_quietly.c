/* Linked into each C or C++ program on Windows. A crash then ends the program at once,
   where Windows would hold it for a report until it had run out of time. */

#include <signal.h>

#ifdef __cplusplus
extern "C" {
#endif
/* From <windows.h>, which takes longer to compile than most programs. */
__attribute__((stdcall)) unsigned SetErrorMode(unsigned mode);
__attribute__((stdcall)) void ExitProcess(unsigned code);
#ifdef __cplusplus
}
#endif

/* The older C runtime exits with 3 on `abort`, which a program could also do itself. */
static void exit_as_aborted(int number) {
    (void)number;
    ExitProcess(0xC0000409u);
}

__attribute__((constructor(101))) static void crash_quietly(void) {
    const unsigned no_critical_error_box = 1, no_crash_box = 2;
    SetErrorMode(no_critical_error_box | no_crash_box);
    signal(SIGABRT, exit_as_aborted);
}
