from collections import deque
n, k = map(int, input().split())
dist = [-1] * 100001
dist[n] = 0
q = deque([n])
while q:
    x = q.pop()
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= 100000 and dist[y] == -1:
            dist[y] = dist[x] + 1
            q.append(y)
print(dist[k])
