// What testlib needs of <windows.h>, to colour a message that only the judge reads.
#include <stdint.h>
#define WORD uint16_t
#define HANDLE int
#define GetStdHandle(which) 0
#define SetConsoleTextAttribute(handle, colour) (void)(handle)
