#include <cstdio>
#include <vector>
using namespace std;
vector<int> adj[100000];
int parent[100000];
void dfs(int v) {
    for (int w : adj[v]) {
        if (w == parent[v]) continue;
        parent[w] = v;
        dfs(w);
    }
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    dfs(1);
    for (int i = 2; i <= n; i++) printf("%d\n", parent[i]);
}
