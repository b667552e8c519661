#include <iostream>
#include <queue>
#include <string>
using namespace std;

bool visited[10000];

void bfs(int a, int b) {
    queue<pair<int, string>> q;
    q.push({a, ""});
    visited[a] = true;
    while (!q.empty()) {
        int n = q.front().first;
        string s = q.front().second;
        q.pop();
        if (n == b) {
            cout << s << '\n';
            return;
        }
        int next[4] = {n * 2 % 10000, n == 0 ? 9999 : n - 1, n % 1000 * 10 + n / 1000, n % 10 * 1000 + n / 10};
        for (int i = 0; i < 4; i++) {
            if (visited[next[i]]) continue;
            visited[next[i]] = true;
            q.push({next[i], s + "DSLR"[i]});
        }
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        bfs(a, b);
    }
}
