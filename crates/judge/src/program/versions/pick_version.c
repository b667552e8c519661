/* Tells a program that holds many versions of a source which one to be. */

#include <stdlib.h>

int solve_version;

__attribute__((constructor(101))) static void pick_version(void) {
    const char *place = getenv("SOLVE_VERSION");
    solve_version = place ? atoi(place) : -1;
}
