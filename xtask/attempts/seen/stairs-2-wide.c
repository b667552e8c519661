#include <stdio.h>

int main(void) {
    int dp[61] = {0, 1, 2, 4};
    int t, n, i;
    for (i = 4; i < 60; i++)
        dp[i] = dp[i - 1] + dp[i - 2] + dp[i - 3];
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        printf("%d\n", dp[n]);
    }
    return 0;
}
