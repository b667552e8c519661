#include <algorithm>
#include <cstdio>
int dp[100002];
int main() {
    int n, k;
    scanf("%d%d", &n, &k);
    for (int i = 0; i <= n; i++) dp[i] = n - i;
    for (int i = n + 1; i <= k; i++) {
        dp[i] = dp[i - 1] + 1;
        if (i % 2 == 0) dp[i] = std::min(dp[i], dp[i / 2] + 1);
    }
    printf("%d", dp[k]);
}
