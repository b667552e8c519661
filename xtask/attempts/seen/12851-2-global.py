from collections import deque

n, k = map(int, input().split())
visited = [0] * 100001
best, count = 0, 0


def bfs():
    global best
    q = deque([(n, 0)])
    while q:
        x, t = q.popleft()
        visited[x] = 1
        if count and t > best:
            return
        if x == k:
            best = t
            count += 1
        for nx in (x - 1, x + 1, 2 * x):
            if 0 <= nx < 100000 and not visited[nx]:
                q.append((nx, t + 1))


bfs()
print(best)
print(count)
