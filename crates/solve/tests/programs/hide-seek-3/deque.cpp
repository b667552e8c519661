#include <cstdio>
#include <deque>

int best[100001];

int main() {
    int n, k;
    std::scanf("%d %d", &n, &k);
    for (int &time : best) time = 1000000;
    std::deque<int> queue{n};
    best[n] = 0;
    while (!queue.empty()) {
        int x = queue.front();
        queue.pop_front();
        int next[] = {x + 1, x - 1, x * 2}, cost[] = {1, 1, 0};
        for (int i = 0; i < 3; i++) {
            int y = next[i];
            if (y < 0 || y > 100000 || best[y] <= best[x] + cost[i]) continue;
            best[y] = best[x] + cost[i];
            if (cost[i] == 0) queue.push_front(y);
            else queue.push_back(y);
        }
    }
    std::printf("%d\n", best[k]);
}
