#include <stdio.h>

static int least(int a, int b) { return a < b ? a : b; }

static int fewest(int n, int k) {
    if (n >= k) return n - k;
    if (k == 1) return 1;
    if (k % 2) return 1 + least(fewest(n, k - 1), fewest(n, k + 1));
    return least(k - n, 1 + fewest(n, k / 2));
}

int main(void) {
    int n, k;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    printf("%d\n", fewest(n, k));
    return 0;
}
