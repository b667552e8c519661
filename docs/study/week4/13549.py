"""A wrong program for hide-and-seek 3, written for the manual."""

from collections import deque

n, k = map(int, input().split())
seconds = [-1] * 100001
seconds[n] = 0
queue = deque([n])
while seconds[k] < 0:
    x = queue.popleft()
    for y, cost in ((2 * x, 0), (x - 1, 1), (x + 1, 1)):
        if seconds[y] < 0 and 0 <= y <= 100000:
            seconds[y] = seconds[x] + cost
            queue.append(y)
print(seconds[k])
