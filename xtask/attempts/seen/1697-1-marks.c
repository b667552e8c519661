#include <stdio.h>

int queue[1000000];
int step[100001];
int visit[100001];
int front, rear;

void push(int x, int t) {
    if (x < 0 || x > 100000) return;
    if (visit[x] == 0) {
        queue[rear++] = x;
        step[x] = t;
    }
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    push(n, 0);
    while (front < rear) {
        int x = queue[front++];
        if (x == k) break;
        push(x - 1, step[x] + 1);
        push(x + 1, step[x] + 1);
        push(x * 2, step[x] + 1);
    }
    printf("%d", step[k]);
    return 0;
}
