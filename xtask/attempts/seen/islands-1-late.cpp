#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int n;
char a[27][27];
bool v[27][27];
int bfs(int sy, int sx) {
    int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1}, size = 0;
    queue<pair<int, int>> q;
    q.push({sy, sx});
    while (q.size()) {
        auto [y, x] = q.front();
        q.pop();
        size++;
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (a[ny][nx] != '1' || v[ny][nx]) continue;
            v[ny][nx] = true;
            q.push({ny, nx});
        }
    }
    return size;
}
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) cin >> a[i][j];
    vector<int> ans;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (a[i][j] == '1' && !v[i][j]) ans.push_back(bfs(i, j));
    sort(ans.begin(), ans.end());
    cout << ans.size() << "\n";
    for (int s : ans) cout << s << "\n";
}
