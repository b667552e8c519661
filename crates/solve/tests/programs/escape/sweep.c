#include <math.h>
#include <stdio.h>

static int rank[100000], queue[100000], tail;

static void visit(int to, int value) {
    if (to <= 99999 && !rank[to]) {
        rank[to] = value;
        queue[tail++] = to;
    }
}

int main(void) {
    int n, t, g;
    if (scanf("%d %d %d", &n, &t, &g) != 3) return 1;
    visit(n, 1);
    for (int head = 0; head < tail; head++) {
        int x = queue[head];
        if (x > 0 && x < 50000) visit(2 * x - (int)lround(pow(10, floor(log10(2 * x + 0.5)))), rank[x] + 1);
        visit(x + 1, rank[x] + 1);
    }
    if (rank[g] && rank[g] - 1 <= t) printf("%d", rank[g] - 1);
    else printf("ANG \r\n");
    return 0;
}
