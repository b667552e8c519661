from collections import deque


def path(x):
    arr = []
    for _ in range(dist[x]):
        arr.append(x)
        x = move[x]
    print(' '.join(map(str, arr)))


def bfs():
    q = deque([N])
    while q:
        x = q.popleft()
        if x == K:
            print(dist[x])
            path(x)
            return
        for i in (x + 1, x - 1, 2 * x):
            if 0 <= i <= 100000 and dist[i] == 0 and i != N:
                q.append(i)
                dist[i] = dist[x] + 1
                move[i] = x


N, K = map(int, input().split())
dist = [0] * 100001
move = [0] * 100001
bfs()
