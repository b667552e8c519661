#include <cstdio>
int tree[1000000];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d", &tree[i]);
    int low = 0, high = 1000000000;
    while (low <= high) {
        int mid = low + (high - low) / 2;
        int sum = 0;
        for (int i = 0; i < n; i++)
            if (tree[i] > mid) sum += tree[i] - mid;
        if (sum >= m) low = mid + 1;
        else high = mid - 1;
    }
    printf("%d\n", high);
}
