#include <bits/stdc++.h>
using namespace std;
int dist[100001], from[100001];
int main() {
    int n, k;
    cin >> n >> k;
    fill(dist, dist + 100001, -1);
    queue<int> q;
    q.push(n);
    dist[n] = 0;
    from[n] = -1;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        for (int nx : {x + 1, x - 1, x * 2}) {
            if (nx < 0 || nx > 100000 || dist[nx] != -1) continue;
            dist[nx] = dist[x] + 1;
            from[nx] = x;
            q.push(nx);
        }
    }
    cout << dist[k] << '\n';
    stack<int> st;
    for (int x = k; x > 0; x = from[x]) st.push(x);
    while (!st.empty()) {
        cout << st.top() << ' ';
        st.pop();
    }
}
