#include <cstdio>
#include <cstring>
#include <queue>
int prv[10001];
char how[10001];
void print(int a, int x) {
    if (x == a) return;
    print(a, prv[x]);
    putchar(how[x]);
}
int main() {
    int tc;
    scanf("%d", &tc);
    for (int t = 0; t < tc; t++) {
        int a, b;
        scanf("%d %d", &a, &b);
        memset(prv, -1, sizeof prv);
        std::queue<int> q;
        q.push(a);
        prv[a] = a;
        while (!q.empty() && prv[b] < 0) {
            int x = q.front();
            q.pop();
            int y = x * 2;
            if (y > 10000) y %= 10000;
            if (prv[y] < 0) prv[y] = x, how[y] = 'D', q.push(y);
            y = (x + 9999) % 10000;
            if (prv[y] < 0) prv[y] = x, how[y] = 'S', q.push(y);
            y = x % 1000 * 10 + x / 1000;
            if (prv[y] < 0) prv[y] = x, how[y] = 'L', q.push(y);
            y = x % 10 * 100 + x / 10;
            if (prv[y] < 0) prv[y] = x, how[y] = 'R', q.push(y);
        }
        print(a, b);
        puts("");
    }
}
