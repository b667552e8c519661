#include <cstdio>
#include <queue>
using namespace std;
bool chk[100001];
int main() {
    int n, k, best = -1, ways = 0;
    scanf("%d %d", &n, &k);
    queue<pair<int, int>> q;
    q.push({n, 0});
    chk[n] = true;
    while (!q.empty()) {
        int cur = q.front().first, t = q.front().second;
        q.pop();
        if (best != -1 && t > best) break;
        if (cur == k) {
            best = t;
            ways++;
            continue;
        }
        if (cur > 0 && !chk[cur - 1]) {
            chk[cur - 1] = true;
            q.push({cur - 1, t + 1});
        }
        if (cur < 100000 && !chk[cur + 1]) {
            chk[cur + 1] = true;
            q.push({cur + 1, t + 1});
        }
        if (cur * 2 <= 100000 && !chk[cur * 2]) {
            chk[cur * 2] = true;
            q.push({cur * 2, t + 1});
        }
    }
    printf("%d\n%d\n", best, ways);
}
