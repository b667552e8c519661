from collections import deque
n, k = map(int, input().split())
dist = [-1] * 100001
dist[n] = 0
q = deque([n])
best = -1
count = 0
while q:
    x = q.popleft()
    if x == k:
        if best == -1:
            best = dist[x]
            count += 1
        if dist[x] == best:
            count += 1
        continue
    if best != -1:
        continue
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= 100000 and (dist[y] == -1 or dist[y] == dist[x] + 1):
            dist[y] = dist[x] + 1
            q.append(y)
print(best)
print(count)
