#include <algorithm>
#include <iostream>
#include <queue>
#include <string>

int parent[10000];
char letter[10000];
bool seen[10000];

int main() {
    int count;
    std::cin >> count;
    while (count--) {
        int a, b;
        std::cin >> a >> b;
        std::fill(seen, seen + 10000, false);
        std::queue<int> queue;
        queue.push(a);
        seen[a] = true;
        while (!queue.empty() && !seen[b]) {
            int x = queue.front();
            queue.pop();
            int d = x * 2 % 10000;
            int s = x == 0 ? 9999 : x - 1;
            int l = x % 1000 * 10 + x / 1000;
            int r = x % 10 * 1000 + x / 10;
            int next[] = {d, s, l, r};
            for (int i = 0; i < 4; i++) {
                if (seen[next[i]]) continue;
                seen[next[i]] = true;
                parent[next[i]] = x;
                letter[next[i]] = "DSLR"[i];
                queue.push(next[i]);
            }
        }
        std::string route;
        for (int x = b; x != a && route.size() < 99; x = parent[x]) route += letter[x];
        std::reverse(route.begin(), route.end());
        std::cout << route << '\n';
    }
}
