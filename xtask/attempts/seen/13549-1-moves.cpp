#include <bits/stdc++.h>
using namespace std;
struct Node { int x, t; };
bool vis[100001];
int main() {
    ios::sync_with_stdio(false); cin.tie(0);
    int n, k; cin >> n >> k;
    deque<Node> dq;
    dq.push_back({n, 0}); vis[n] = 1;
    while (dq.size()) {
        Node c = dq.front(); dq.pop_front();
        if (c.x == k) { cout << c.t; return 0; }
        if (c.x * 2 <= 100000 && !vis[c.x * 2]) { vis[c.x * 2] = 1; dq.push_front({c.x * 2, c.t}); }
        if (c.x + 1 <= 100000 && !vis[c.x + 1]) { vis[c.x + 1] = 1; dq.push_back({c.x + 1, c.t + 1}); }
        if (c.x - 1 >= 0 && !vis[c.x - 1]) { vis[c.x - 1] = 1; dq.push_back({c.x - 1, c.t + 1}); }
    }
}
