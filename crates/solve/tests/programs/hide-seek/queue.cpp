#include <deque>
#include <iostream>
#include <vector>

int main() {
    int n, k;
    std::cin >> n >> k;
    std::vector<int> dist(100001, -1);
    std::deque<int> queue{n};
    dist.at(n) = 0;
    while (!queue.empty()) {
        int x = queue.front();
        queue.pop_front();
        if (x == k) break;
        for (int y : {2 * x, x - 1, x + 1}) {
            if (y < 0 || y > 100000 || dist.at(y) != -1) continue;
            dist.at(y) = dist.at(x) + 1;
            queue.push_back(y);
        }
    }
    std::cout << dist.at(k) << '\n';
}
