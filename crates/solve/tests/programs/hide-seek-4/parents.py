from collections import deque

n, k = map(int, input().split())
parent = {n: n}
queue = deque([n])
while k not in parent:
    x = queue.popleft()
    for y in (x + 1, x - 1, x * 2):
        if 0 <= y <= 100000 and y not in parent:
            parent[y] = x
            queue.append(y)
route = [k]
while route[-1] != n:
    route.append(parent[route[-1]])
print(len(route) - 1)
print(*route[::-1])
