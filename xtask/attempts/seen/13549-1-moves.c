#include <stdio.h>
#include <string.h>
#define SIZE 100001
int q[SIZE * 2], t[SIZE];
int head = SIZE, tail = SIZE;

void back(int x, int v) { if (x >= 0 && x < SIZE && t[x] < 0) { t[x] = v; q[tail++] = x; } }
void front(int x, int v) { if (x >= 0 && x < SIZE && t[x] < 0) { t[x] = v; q[--head] = x; } }

int main(void)
{
    int n, k;
    scanf("%d %d", &n, &k);
    memset(t, -1, sizeof(t));
    back(n, 0);
    while (head < tail)
    {
        int x = q[head++];
        back(x - 1, t[x] + 1);
        back(x + 1, t[x] + 1);
        front(x * 2, t[x]);
    }
    printf("%d\n", t[k]);
    return 0;
}
