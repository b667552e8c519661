#include <cstdio>

int parent[100001], queue[100001], route[100002];
bool visited[100001];

int main() {
    int n, k, head = 0, tail = 0, length = 0;
    std::scanf("%d %d", &n, &k);
    queue[tail++] = n;
    visited[n] = true;
    while (!visited[k]) {
        int x = queue[head++], next[] = {x * 2, x + 1, x - 1};
        for (int y : next) {
            if (y < 0 || y > 100000 || visited[y]) continue;
            visited[y] = true;
            parent[y] = x;
            queue[tail++] = y;
        }
    }
    for (int x = k; x != n; x = parent[x]) route[length++] = x;
    route[length] = n;
    std::printf("%d\n", length);
    for (int i = length; i >= 0; i--) std::printf("%d ", route[i]);
}
