#include <cstdio>
#include <queue>
#include <vector>

int lower(int x) {
    int unit = 1;
    while (unit * 10 <= x) unit *= 10;
    return x - unit;
}

int main() {
    int n, t, g;
    if (std::scanf("%d %d %d", &n, &t, &g) != 3) return 1;
    std::vector<int> dist(200000, -1);
    std::queue<int> queue;
    auto visit = [&](int from, int to) {
        if (to > 99999 || dist[to] != -1) return;
        dist[to] = dist[from] + 1;
        queue.push(to);
    };
    dist[n] = 0;
    queue.push(n);
    while (!queue.empty()) {
        int x = queue.front();
        queue.pop();
        if (dist[x] > t) break;
        if (x == g) {
            std::printf("%d\n", dist[x]);
            return 0;
        }
        visit(x, x + 1);
        if (x > 0 && 2 * x <= 99999) visit(x, lower(2 * x));
    }
    std::puts("ANG");
}
