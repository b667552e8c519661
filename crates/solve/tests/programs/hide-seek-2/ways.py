from collections import deque

n, k = map(int, input().split())
time, ways = [-1] * 100001, [0] * 100001
time[n], ways[n] = 0, 1
queue = deque([n])
while (x := queue.popleft()) != k:
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000:
            if time[y] == -1:
                time[y], ways[y] = time[x] + 1, ways[x]
                queue.append(y)
            elif time[y] == time[x] + 1:
                ways[y] += ways[x]
print(time[k])
print(ways[k])
