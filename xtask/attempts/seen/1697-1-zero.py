import sys
from collections import deque

input = sys.stdin.readline
MAX = 10 ** 5


def bfs(start, end):
    q = deque()
    q.append(start)
    while q:
        now = q.popleft()
        if now == end:
            return dist[now]
        for nxt in (now - 1, now + 1, now * 2):
            if 0 < nxt <= MAX and not dist[nxt]:
                dist[nxt] = dist[now] + 1
                q.append(nxt)


N, K = map(int, input().split())
dist = [0] * (MAX + 1)
print(bfs(N, K))
