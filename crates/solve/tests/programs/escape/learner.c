#include <stdio.h>

int dist[100000], visited[100000], queue[100000]; // @size
int head, tail;

static int press_b(int x) {
    int y = x * 2; // @move
    if (y > 99999) return -1; // @move
    if (y == 0) return 0; // @move
    int unit = 1; // @move
    while (unit * 10 <= y) unit *= 10; // @move
    return y - unit; // @move
}

int main(void) {
    int n, t, g;
    scanf("%d %d %d", &n, &t, &g); // @input
    queue[tail++] = n; // @start
    visited[n] = 1; // @start
    while (head < tail) { // @queue
        int x = queue[head++]; // @queue
        if (dist[x] > t) break; // @limit
        if (x == g) { // @goal
            printf("%d\n", dist[x]); // @output
            return 0; // @output @goal
        }
        int next[2] = {x + 1, press_b(x)}; // @move
        for (int i = 0; i < 2; i++) { // @move
            int y = next[i];
            if (y < 0 || y > 99999) continue; // @range
            if (visited[y] == 1) continue; // @visited
            visited[y] = 1; // @visited
            dist[y] = dist[x] + 1; // @count
            queue[tail++] = y; // @queue
        }
    }
    printf("ANG\n"); // @output
    return 0;
}
