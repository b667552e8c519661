#include <iostream>
#include <queue>
using namespace std;
int box[1000][1000];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
int main() {
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> box[i][j];
            if (box[i][j] == 1) q.push({i, j});
        }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (box[nx][ny] != 0) continue;
            box[nx][ny] = box[x][y] + 1;
            q.push({nx, ny});
        }
    }
    int days = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (box[i][j] == 0) {
                cout << -1;
                return 0;
            }
            days = max(days, box[i][j]);
        }
    cout << days - 1;
}
