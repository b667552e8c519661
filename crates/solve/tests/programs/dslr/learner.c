#include <stdio.h>
#include <string.h>

int parent[10000], visited[10000], queue[10000]; // @size
char letter[10000], route[10000]; // @size

int main(void) {
    int count, a, b, head = 0, tail = 0;
    scanf("%d", &count); // @queries
    for (int query = 0; query < count; query++) { // @queries
        scanf("%d %d", &a, &b); // @input
        memset(visited, 0, sizeof visited); // @reset
        head = tail = 0; // @reset @start
        queue[tail++] = a; // @start
        visited[a] = 1; // @start
        while (head < tail) { // @queue
            int x = queue[head++]; // @queue
            if (x == b) break; // @goal
            int d = x * 2 % 10000; // @move
            int s = x == 0 ? 9999 : x - 1; // @move
            int l = x % 1000 * 10 + x / 1000; // @move
            int r = x % 10 * 1000 + x / 10; // @move
            int next[4] = {d, s, l, r}; // @move
            for (int i = 0; i < 4; i++) { // @move
                int y = next[i];
                if (visited[y] == 1) continue; // @visited
                visited[y] = 1; // @visited
                parent[y] = x; // @route
                letter[y] = "DSLR"[i]; // @route
                queue[tail++] = y; // @queue
            }
        }
        int length = 0; // @route
        for (int x = b; x != a; x = parent[x]) route[length++] = letter[x]; // @route
        while (length > 0) putchar(route[--length]); // @output @route
        putchar('\n'); // @output
    }
    return 0;
}
