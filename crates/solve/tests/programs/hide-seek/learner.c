#include <stdio.h>

int dist[100001], visited[100001], queue[100001]; // @size
int head, tail;

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k); // @input
    queue[tail++] = n; // @start
    visited[n] = 1; // @start
    while (head < tail) { // @queue
        int x = queue[head++]; // @queue
        if (x == k) break; // @goal
        int next[3] = {x - 1, x + 1, x * 2}; // @move
        for (int i = 0; i < 3; i++) { // @move
            int y = next[i];
            if (y < 0 || y > 100000) continue; // @range
            if (visited[y] == 1) continue; // @visited
            visited[y] = 1; // @visited
            dist[y] = dist[x] + 1; // @count
            queue[tail++] = y; // @queue
        }
    }
    printf("%d\n", dist[k]); // @output
    return 0;
}
