#include <bits/stdc++.h>
using namespace std;
int N, T, G, d[100000];
int B(int x) {
    x *= 2;
    int p = 1;
    while (p * 10 < x) p *= 10;
    return x - p;
}
int main() {
    cin >> N >> T >> G;
    memset(d, -1, sizeof(d));
    queue<int> q;
    q.push(N);
    d[N] = 0;
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        if (x + 1 <= 99999 && d[x + 1] == -1) {
            d[x + 1] = d[x] + 1;
            q.push(x + 1);
        }
        if (x != 0 && x * 2 <= 99999 && d[B(x)] == -1) {
            d[B(x)] = d[x] + 1;
            q.push(B(x));
        }
    }
    if (d[G] != -1 && d[G] < T) cout << d[G];
    else cout << "ANG";
}
