from collections import deque

n, k = map(int, input().split())
seen = [False] * 100001
q = deque([[n]])
while True:
    route = q.popleft()
    if route[-1] == k:
        break
    for y in (route[-1] * 2, route[-1] + 1, route[-1] - 1):
        if 0 <= y <= 100000 and not seen[y]:
            seen[y] = True
            q.append(route + [y])
print(len(route) - 1)
print(*route)
