from collections import deque

N, K = map(int, input().split())
visited = [-1] * 100001
visited[N] = 0
cnt = 0
q = deque([N])
while q:
    cur = q.popleft()
    if cur == K:
        cnt += 1
        continue
    if visited[K] != -1 and visited[cur] >= visited[K]:
        continue
    for nx in (cur * 2, cur + 1, cur - 1):
        if 0 <= nx <= 100000 and visited[nx] == -1 or visited[nx] == visited[cur] + 1:
            visited[nx] = visited[cur] + 1
            q.append(nx)
print(visited[K])
print(cnt)
