"""A right hide-and-seek program, written for the manual."""

from collections import deque

n, k = map(int, input().split())
seconds = {n: 0}
queue = deque([n])
while k not in seconds:
    x = queue.popleft()
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= 100000 and y not in seconds:
            seconds[y] = seconds[x] + 1
            queue.append(y)
print(seconds[k])
