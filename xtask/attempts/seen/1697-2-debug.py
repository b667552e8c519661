from collections import deque

n, k = map(int, input("n k: ").split())
visited = [False] * 100001
queue = deque([[n, 0]])
while queue:
    x, cnt = queue.popleft()
    print(x, cnt)  # 확인용
    if x == k:
        print(cnt)
        break
    for nx in [x + 1, x - 1, x * 2]:
        if nx < 0 or nx > 100000:
            continue
        if not visited[nx]:
            visited[nx] = True
            queue.append([nx, cnt + 1])
