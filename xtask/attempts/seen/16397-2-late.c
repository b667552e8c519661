#include <stdio.h>
int seen[100000], q[100000];
int main() {
    int n, t, g, f = 0, r = 0;
    scanf("%d %d %d", &n, &t, &g);
    q[r++] = n;
    seen[n] = 1;
    while (f < r) {
        int x = q[f++];
        if (x == g && seen[x] - 1 <= t) {
            printf("%d\n", seen[x] - 1);
        }
        if (x < 99999 && !seen[x + 1]) {
            seen[x + 1] = seen[x] + 1;
            q[r++] = x + 1;
        }
        int y = x * 2, unit = 100000;
        if (y == 0 || y > 100000) continue;
        while (y / unit == 0) unit /= 10;
        y -= unit;
        if (!seen[y]) {
            seen[y] = seen[x] + 1;
            q[r++] = y;
        }
    }
    printf("ANG\n");
    return 0;
}
