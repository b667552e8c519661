#include <cstdio>
#include <queue>

bool visited[100001];

int main() {
    int n, k, best = -1, ways = 0;
    std::scanf("%d %d", &n, &k);
    std::queue<std::pair<int, int>> queue;
    queue.push({n, 0});
    while (!queue.empty()) {
        auto [x, time] = queue.front();
        queue.pop();
        visited[x] = true;
        if (best != -1 && time > best) break;
        if (x == k) {
            best = time;
            ways++;
        }
        for (int y : {x - 1, x + 1, x * 2}) {
            if (y >= 0 && y <= 100000 && !visited[y]) {
                queue.push({y, time + 1});
            }
        }
    }
    std::printf("%d\n%d\n", best, ways);
}
